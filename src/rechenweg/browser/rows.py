"""A table as homework sheets print it: x in one row, y in the next."""

import re

from rechenweg.data.numerals import with_units_tied
from rechenweg.errors import RechenwegError

_NUMBER = re.compile(r"(?<![^\s;|,:=(\[{])[-+−–]?[.,]?\d")  # not the 2 in x2
_IN_A_NAME = re.compile(
    r"^[^\W\d][^:]*:(?!\d)"  # Jahr 2020: …
    r"|\([^\W\d][^()]*\)"  # Kosten (Stand 2020)
    r"|\b(?:in|je|pro) 1(?:0{0,2}(?:[. ]000)+|00+)\b"  # Umsatz in 1000 €
)
_MOST_ROWS = 6


def _name_and_values(line: str) -> tuple[str, list[str]]:
    """The name ends with the first cell, or before that at the first number."""
    line = line.strip(" |;,)]}")
    separator = next((mark for mark in "\t;|" if mark in line), None)
    first_cell = line.partition(separator)[0] if separator else line
    number = _NUMBER.search(_IN_A_NAME.sub(lambda name: " " * len(name[0]), first_cell))
    end = number.start() if number else len(first_cell) + 1
    name, values = line[:end].strip(" \t;|,:=([{"), line[end:]
    if separator is None:
        values = " ".join(values.split())
        separator = " " if " " in values else ","
        values = with_units_tied(values)
    return name, [cell.strip(" ,") for cell in values.split(separator)]


def as_columns(text: str) -> str | None:
    """The same table turned upright, or None if it already is."""
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    if len(lines) == 1 and _NUMBER.search(lines[0]):
        raise RechenwegError("Tippen Sie die Werte von x in eine Zeile, die von y in die nächste.")
    # A head and two rows are too few observations, so that head only names the cases.
    if len(lines) == 3 and not _NUMBER.search(lines[0]) and not _NUMBER.match(lines[1].strip()):
        del lines[0]
    if not 2 <= len(lines) <= _MOST_ROWS or not all(map(_NUMBER.search, lines)):
        return None
    names, rows = zip(*map(_name_and_values, lines), strict=True)
    # Rows are variables if the table is wider than high. More than two must have names.
    if min(map(len, rows)) <= len(lines) or (len(lines) > 2 and not all(names)):
        return None
    heads = [name or "xy"[index] for index, name in enumerate(names)]
    if len(set(map(len, rows))) > 1:
        counts = (f"„{head}“ hat {len(row)}" for head, row in zip(heads, rows, strict=True))
        raise RechenwegError(f"Die Zeilen haben verschieden viele Werte: {', '.join(counts)}.")
    return "\n".join("\t".join(cells) for cells in (heads, *zip(*rows, strict=True)))
