"""Where the table stands in its file: between titles above and footnotes below."""

import re

from rechenweg.data.cells import DASHES, MISSING, Row, looks_numeric
from rechenweg.errors import RechenwegError

_UNIT = re.compile(
    r"[(\[].*[)\]]|in .+|(?:1 ?000 |Tsd\. |Mio\. |Mrd\. |Mill\. )?"
    r"(?:%|‰|€|\$|£|°C|EUR|Euro|Prozent|Anzahl|Jahre|min|[ckm]?m[²³]?|qkm|ha|k?g|h|s|kWh"
    r"|Stück|Personen|\d{4} ?= ?100)(?:/.+)?"
)
_PLACEHOLDER = re.compile(r"k\. ?A\.|n[./] ?[av]\.?|nan|null|\.\.\.|…|/|\?|#[A-Z/0!?]+", re.I)
_FOOTNOTE = re.compile(
    r"#+ |[*©¹²³]|_{3}|-{3}|\(?\d\) |\[\d\] "
    r"|(?:(?:Daten)?quellen?|Sources?|Stand|Anmerkung(?:en)?|Hinweise?|Notes?|Fußnoten?)\s*:",
    re.I,
)
_TOTALS = (
    "(?:gesamt|zwischen)?summen?|(?:ins)?gesamt(?:ergebnis|zahl|wert)?|zusammen|(?:sub)?totals?|sum"
    "|mittelwerte?|durchschnitt|mean|average|median|standardabweichung|Σ|∑|Ø|⌀"
)
# Each of those words holds one of these, which are quicker to look for.
TOTAL_STEMS = ("sum", "sam", "total", "mittel", "durch", "mean", "med", "aver", "abw", *"σ∑ø⌀")
_HEAD_NUMBER = re.compile(r"(?:19|20)\d\d|1\D?000")
_TOTAL = re.compile(rf"(?:{_TOTALS})(?:\W.{{0,30}})?|.{{1,30}}[\s,(](?:{_TOTALS})\W?", re.I)


def is_comment(row: Row) -> bool:
    """`#1` may be a label, and `#DIV/0!` or `####` a broken number."""
    return row[0].startswith("#") and (len(row) == 1 or row[0].lstrip("#").startswith(" "))


def is_total(row: Row) -> bool:
    cells = [cell.strip() for cell in row]
    return any(map(_TOTAL.fullmatch, cells)) and any(map(looks_numeric, cells))


def _is_label(cell: str) -> bool:
    return not (cell in MISSING + DASHES or looks_numeric(cell) or _PLACEHOLDER.fullmatch(cell))


def is_units(row: Row) -> bool:
    cells = ["" if cell in DASHES else cell for cell in row]
    return any(cells[1:]) and all(_UNIT.fullmatch(cell) for cell in cells if cell)


def continues_head(rows: list[Row]) -> bool:
    """Whether the first row, unlike the others, holds only years, "1 000" or column numbers."""

    def only_years(row: Row) -> bool:
        return all(_HEAD_NUMBER.fullmatch(cell) for cell in row if looks_numeric(cell))

    if len(rows) < 3 or not any(map(looks_numeric, rows[0])):
        return False
    counted = [cell.strip("()") for cell in rows[0] if cell]
    if counted[1:] and counted == [str(number + 1) for number in range(len(counted))]:
        return not rows[0][0] and all(row[0] for row in rows[1:])
    return sum(map(bool, rows[0])) > 1 and only_years(rows[0]) and not only_years(rows[1])


def header_index(rows: list[Row]) -> int:
    """The best row of names above the first full row of numbers.

    A wrong choice cannot go unnoticed, since the formula's columns are then not found.
    """
    numbers = [{i for i, cell in enumerate(row) if looks_numeric(cell)} for row in rows]
    data = [index for index, row in enumerate(rows) if numbers[index] and not is_comment(row)]
    if not data:
        return max(range(len(rows)), key=lambda index: sum(map(bool, rows[index])))
    most = max(len(numbers[index]) for index in data)
    first = next(index for index in data if len(numbers[index]) == most)
    used = [index for index, cell in enumerate(rows[first]) if cell]

    def labels(index: int) -> int:
        return sum(_is_label(cell) for i, cell in enumerate(rows[index]) if i in used)

    def rank(index: int) -> tuple[bool, float, int]:
        row = rows[index]
        return not is_units(row), labels(index) - is_comment(row) / 2, index

    if named := [index for index in range(first) if labels(index) >= min(2, len(used))]:
        return max(named, key=rank)
    # Years can be names too: "Land;2020;2021".
    for index in data:
        has_stub = labels(index) or not rows[index][0]
        if index <= first and has_stub and len(numbers[index]) >= most - 1:
            return index
    raise RechenwegError(
        "Über den Zahlen fehlt eine Zeile mit Spaltennamen. Gibt es sie doch, nennen Sie ihre "
        "Nummer mit --header."
    )


def footer_index(rows: list[Row], width: int) -> int:
    """Where the footnotes begin. A row that holds a number is data unless marked as a note."""
    start, has_stub = len(rows), not any(row and looks_numeric(row[0]) for row in rows)
    for index in reversed(range(len(rows))):
        filled = [cell.strip() for cell in rows[index] if cell.strip()]
        if not filled:
            start = index
        elif _FOOTNOTE.match(filled[0]) and sum(map(looks_numeric, filled)) < 2:
            # "* Jena;4" and "3) Gera;4" are observations.
            is_row = len(rows[index]) == width and any(map(looks_numeric, filled))
            if is_row and has_stub and ":" not in filled[0] and filled[0][0] not in "©#":
                break
            start = index
        elif any(map(looks_numeric, filled)):
            break
        elif (
            _is_label(filled[0])
            and len(filled) == 1
            and (len(rows[index]) < width or " " in filled[0])
        ):
            start = index
    return start
