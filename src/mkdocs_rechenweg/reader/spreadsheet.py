"""A printed table as a CSV file that German Excel opens properly."""

import csv
import io
import re
import unicodedata
from itertools import count

from lxml.html import HtmlElement

from mkdocs_rechenweg.markup import text

_NUMBER = re.compile(
    r"(?P<digits>[-−+]?\d+(?:\s\d{3})*(?:,\d+)?(?:[eE][-+]?\d+)?)(?:\s?[·⋅]\s?10(?P<power>⁻?[⁰¹²³⁴-⁹]+))?"
)
_POINTED = re.compile(r"^\s*([-+]?\d*)\.(\d+(?:[eE][-+]?\d+)?)\s*$")
# Excel would run the first kind as a formula, and turn 8.1 or 8-1 into a date.
_MISREAD = re.compile(r"\s*[-=+@]|\d+[-./]\d+$")


def rows(table: HtmlElement) -> list[list[str]]:
    """A cell that spans several leaves the others empty, so that the columns stay aligned."""
    cells: dict[tuple[int, int], str] = {}
    lines = list(table.iter("tr"))
    for row, line in enumerate(lines):
        for cell in line.iterchildren("td", "th"):
            column = next(free for free in count() if (row, free) not in cells)
            down, across = _span(cell, "rowspan"), _span(cell, "colspan")
            cells |= {(row + i, column + j): "" for i in down for j in across}
            cells[row, column] = text(cell)
    width = max((column + 1 for _, column in cells), default=0)
    found = [[cells.get((i, j), "") for j in range(width)] for i in range(len(lines))]
    return _with_commas(found) if "dataframe" in table.classes else found  # from pandas


def rows_of_file(content: bytes) -> list[list[str]]:
    """A data file in UTF-8 with commas and decimal points. Any other gives no rows."""
    try:
        table = list(filter(None, csv.reader(io.StringIO(content.decode("utf-8-sig"), ""))))
    except (UnicodeError, csv.Error):
        return []
    if len({len(row) for row in table}) != 1 or re.search("[;\t]", "".join(table[0])):
        return []
    return _with_commas(table)


def _with_commas(table: list[list[str]]) -> list[list[str]]:
    return [[_POINTED.sub(r"\1,\2", cell) for cell in row] for row in table]


def _span(cell: HtmlElement, name: str) -> range:
    span = cell.get(name, "")
    return range(int(span) if span.isdecimal() else 1)


def is_data(table: list[list[str]]) -> bool:
    cells = [cell for row in table[1:] for cell in row]
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) > len(cells)


def as_csv(table: list[list[str]], notes: list[str]) -> bytes:
    """Semicolons, and a byte order mark for the umlauts."""
    sheet = io.StringIO()
    lines = [*table, [], *([note] for note in notes)]
    csv.writer(sheet, delimiter=";").writerows(map(_stored, line) for line in lines)
    return sheet.getvalue().encode("utf-8-sig")


def _stored(cell: str) -> str:
    if number := _NUMBER.fullmatch(cell):
        plain = number["digits"] + (f"E{number['power']}" if number["power"] else "")
        return re.sub(r"\s", "", unicodedata.normalize("NFKC", plain)).replace("−", "-")
    return "'" + cell if _MISREAD.match(cell) else cell
