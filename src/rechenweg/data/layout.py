"""Where the table stands in its file: below titles and a head, above footnotes."""

import re
from typing import NamedTuple

import numpy as np

from rechenweg.data.cells import Cells, Row
from rechenweg.data.exact import Array
from rechenweg.data.head import NO_NAMES, Head, Top, is_word
from rechenweg.data.numerals import looks_numeric
from rechenweg.errors import Answer, Question, RechenwegError

SAMPLE = 200  # rows at either end, within which titles and footnotes are looked for
MAX_COLUMNS = 2000
_SOURCE = r"©|(?:(?:Daten)?quellen?|Sources?|Stand|Anmerkung(?:en)?|Hinweise?|Notes?|Fußnoten?)\s*:"
_FOOTNOTE = re.compile(rf"[*¹²³]|_{{3}}|-{{3}}|\(?\d\) |\[\d\] |{_SOURCE}", re.I)


class Layout(NamedTuple):
    head: Head
    rows: Array  # counted from 0
    comments: list[int]  # rows that look like observations, behind a #


def find(cells: Cells, header: int | None) -> Layout:
    """`header` is the line of the names, 0 if there is none, or None to look for it."""
    rows = np.flatnonzero(cells.filled())
    if not len(rows):
        raise RechenwegError("Die Datei ist leer.")
    if header and header - 1 not in rows:
        raise RechenwegError(f"Zeile {header} ist leer.")
    if cells.widths.max() > MAX_COLUMNS:
        raise RechenwegError(f"Die Tabelle hat mehr als {MAX_COLUMNS} Spalten.")
    top = Top(cells, rows[rows >= (header or 0) - 1][:SAMPLE].tolist())
    if header == 0:
        head = top.without_names()
    else:
        head = top.around(header - 1 if header else top.row_of_names())
    rows, width, has_labels = rows[rows >= head.end], len(head.names), 0 not in top.numeric

    marked = {index: cells.row(index) for index in rows[cells.begins_with("#")[rows]].tolist()}
    comments = {index: row for index, row in marked.items() if _is_comment(row, has_labels)}
    rows = rows[~np.isin(rows, list(comments))]
    tail = [cells.row(index) for index in rows[-SAMPLE:]]
    end = len(rows) - _count_footnotes(tail, width, has_labels, cells.is_spaced)
    like_data = [
        index
        for index, row in comments.items()
        if len(row) >= width and any(map(looks_numeric, row[1:]))
    ]
    return Layout(head, rows[:end], like_data)


def _is_comment(row: Row, has_labels: bool) -> bool:
    """`#1` and `# 1` may be labels, and `#DIV/0!` or `####` a broken number."""
    if looks_numeric(row[0].lstrip("# ")) and len(row) > 1:
        return not has_labels
    return len(row) == 1 or row[0] == "#" or row[0].lstrip("#").startswith(" ")


def _count_footnotes(rows: list[Row], width: int, has_labels: bool, is_spaced: bool) -> int:
    """How many of the last rows are notes. A row with a number is one only if marked as such."""
    count = 0
    for seen, row in enumerate(reversed(rows), 1):
        first, filled = next(filter(None, row), ""), sum(map(bool, row))
        numbers = sum(map(looks_numeric, row))
        first = " ".join(row) if is_spaced else first
        if is_spaced and len(row) != width and numbers < len(row) / 2:
            count = seen
        elif _FOOTNOTE.match(first) and numbers < 2:
            # "* Jena;4" and "3) Gera;4" are observations.
            if numbers and len(row) == width and has_labels and not re.match(_SOURCE, first, re.I):
                break
            count = seen
        elif numbers:
            break
        elif filled == 1 and is_word(first) and (len(row) < width or " " in first):
            count = seen
    return count


def check_widths(cells: Cells, rows: Array, head: Head) -> None:
    width = len(head.names)
    # Between gaps, nothing shows which cell is missing.
    misfits = cells.widths != width if cells.is_spaced else cells.filled(width)
    lines = (rows[misfits[rows]] + 1).tolist()
    if not lines:
        return
    problem = (
        f"Zeile {lines[0]} hat {cells.widths[lines[0] - 1]} Zellen, die Tabelle aber {width} "
        "Spalten. Fehlt ein Name oder ein Wert, oder steht das Trennzeichen in einer Zelle ohne "
        "Anführungszeichen?"
    )
    if len(lines) <= 20 and len(lines) < len(rows):
        raise Question(problem, [Answer("weglassen", {"skip": lines})])
    raise RechenwegError(problem) if head.row is None else Question(problem, [NO_NAMES])
