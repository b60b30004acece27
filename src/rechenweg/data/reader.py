"""From a file to a table. Where a guess would change the result, the reader asks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import starmap
from pathlib import Path
from typing import Any

import numpy as np

from rechenweg.data import formats, layout
from rechenweg.data import totals as summaries
from rechenweg.data.cells import SPACE, SPACES, Cells, Row
from rechenweg.data.columns import ColumnReader
from rechenweg.data.exact import Array
from rechenweg.data.numerals import DASHES, MARKS
from rechenweg.data.table import (
    Column,
    LeftOut,
    Table,
    check_cells,
    check_rows,
    line_numbers,
    quoted,
    unknown_column,
)
from rechenweg.errors import Answer, Question, RechenwegError
from rechenweg.numbers import german

OPTION_VALUES = {
    "decimal": {"comma": ",", "point": "."},
    "dash": {"zero": "0", "missing": ""},
    "totals": {"drop": "drop", "keep": "keep"},
    "separator": {
        "comma": ",",
        "semicolon": ";",
        "tab": "\t",
        "bar": "|",
        "space": SPACE,
        "spaces": SPACES,
    },
}
_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SPSS = (b"$FL2", b"$FL3")
_STATA = re.compile(rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01")
_TOTALS = Answer("weglassen", {"totals": "drop"}), Answer("mitrechnen", {"totals": "keep"})

Markers = Iterable[str | float] | float


def read(
    path: str | Path | bytes,
    *,
    name: str = "",
    decimal: str | None = None,
    dash: str | None = None,
    totals: str | None = None,
    missing: Markers = (),
    real: Markers = (),
    header: int | None = None,
    skip: Iterable[int] = (),
    sheet: str | None = None,
    separator: str | None = None,
    progress: Callable[[int], object] = lambda columns: None,
) -> Table:
    """Liest eine Tabelle aus einer Datei, aus Bytes oder, mit `"-"`, aus der Standardeingabe.

    Die Optionen heißen wie beim Befehl: `--decimal comma` ist `decimal="comma"`.
    Mit `name` heißt die Datei in Meldungen anders.
    """
    file = name or ("Eingabe" if isinstance(path, bytes) or path == "-" else str(path))
    mark, dash = _chosen("decimal", decimal), _chosen("dash", dash)
    totals, separator = _chosen("totals", totals), _chosen("separator", separator)
    with _naming(file):
        cells, described = _cells(path, sheet, separator)
        head, rows, comments = layout.find(cells, 1 if described else header)
        first_line = 0 if described else 1  # SPSS and Stata do not count their row of names
        gaps, real_values = _by_column(missing, head.names), _by_column(real, head.names)
        dashes = {} if dash is None else dict.fromkeys(DASHES, dash)
        left_out = [
            LeftOut("Text statt Zahlen unter den Spaltennamen", [row + 1 for row in head.wordy]),
            LeftOut("Kommentar", [row + 1 for row in comments]),
        ]

        def without(mask: Array, reason: str, finding: str = "") -> Array:
            lines = (rows[mask] + first_line).tolist()
            if lines and finding and totals is None:
                raise _question(lines, [cells.row(row) for row in rows[mask][:10]], finding)
            left_out.append(LeftOut(reason, lines))
            return np.asarray(rows[~mask])

        def column(position: int, name: str) -> Column:
            meanings = dashes | dict.fromkeys(gaps[name], "")
            spans, lines = cells.column(position, rows), rows + first_line
            options = cells.separator, mark or MARKS, meanings, real_values[name]
            result = ColumnReader(name, spans, lines, file, *options).read()
            unit = result.unit or "".join(head.units[position : position + 1])
            progress(1)
            return replace(result, unit=unit, **described.get(name, {}))

        rows = without(np.isin(rows + first_line, list(skip)), "auf Wunsch")
        if head.is_doubtful and totals != "keep":
            rows = without(
                rows == head.end, "Teil des Tabellenkopfs", "gehört offenbar zum Tabellenkopf"
            )
        layout.check_widths(cells, rows, head)
        _check_count(rows)
        check_cells(len(rows) * len(head.names))  # short rows are filled up
        columns = list(starmap(column, enumerate(head.names)))
        if totals != "keep" and (found := summaries.find(columns)).any():
            finding = "fasst offenbar andere Zeilen zusammen"
            rows = without(found, "Zusammenfassung anderer Zeilen", finding)
            _check_count(rows)
            # Without „Summe“, a column may hold only numbers.
            columns = list(starmap(column, enumerate(head.names)))
    table = Table(dict(zip(head.names, columns, strict=True)), rows + first_line)
    table.file, table.left_out = file, tuple(part for part in left_out if part.lines)
    table.header = None if head.row is None or described else head.row + 1
    return table


@contextmanager
def _naming(file: str) -> Iterator[None]:
    try:
        yield
    except Question as question:
        raise Question(f"„{file}“: {question.problem}", question.answers) from None
    except RechenwegError as error:
        raise RechenwegError(f"„{file}“: {error}") from None


def _check_count(rows: Array) -> None:
    check_rows(len(rows))
    if not len(rows):
        raise RechenwegError("Unter den Spaltennamen stehen keine Daten.")


def _chosen(option: str, value: str | None) -> str | None:
    meanings = OPTION_VALUES[option]
    if value is not None and value not in meanings:
        raise RechenwegError(f"{option} kann {' oder '.join(map(repr, meanings))} sein.")
    return None if value is None else meanings[value]


def _cells(
    path: str | Path | bytes, sheet: str | None, separator: str | None
) -> tuple[Cells, dict[str, dict[str, Any]]]:
    """The cells, and what the format says of each column. Libraries load only when needed."""
    content = path if isinstance(path, bytes) else formats.content_of(path)
    formats.check_bytes(content)
    if content.startswith(_WORKBOOK):
        from rechenweg.data import workbooks

        return workbooks.read(content, sheet), {}
    if content.startswith(_SPSS) or _STATA.match(content):
        from rechenweg.data import labelled

        return labelled.read(content, is_spss=content.startswith(_SPSS))
    return formats.from_text(content, separator), {}


def _by_column(markers: Markers, names: list[str]) -> dict[str, list[str]]:
    """The markers that hold in each column: "k.A." in all, and "Alter=99" in one."""
    result: dict[str, list[str]] = {name: [] for name in names}
    markers = [markers] if isinstance(markers, str | int | float) else markers
    for marker in (unicodedata.normalize("NFC", str(own)) for own in markers):
        # A column's name may hold a "=" too.
        fitting = [name for name in names if marker.startswith(f"{name}=")]
        fitting = fitting or [n for n in names if marker.lower().startswith(f"{n}=".lower())]
        if fitting:
            name = max(fitting, key=len)
            result[name].append(marker[len(name) + 1 :])
        elif "=" in marker[1:]:
            raise unknown_column(marker.rpartition("=")[0], names)
        else:
            for own in result.values():
                own.append(marker)
    return result


def _question(lines: list[int], first_rows: list[Row], finding: str) -> Question:
    shown: list[object] = list(lines)
    for index, row in enumerate(first_rows):
        if words := [cell for cell in row[:3] if any(map(str.isalpha, cell))]:
            shown[index] = f"{lines[index]} ({quoted(' '.join(words))})"
    subject = f"Jede dieser {german(len(lines))} Zeilen" if len(lines) > 1 else "Diese Zeile"
    return Question(f"{line_numbers(shown)}: {subject} {finding}.", _TOTALS)
