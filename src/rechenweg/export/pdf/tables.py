"""An HTML table as a Typst table."""

import re
from collections.abc import Callable
from itertools import zip_longest

from lxml.html import HtmlElement

from rechenweg.export.pdf.syntax import array, call, data

_SECTIONS = {"head": "thead/tr", "body": "tbody/tr | tr", "foot": "tfoot/tr"}


def tabular(element: HtmlElement, content: Callable[[HtmlElement], str]) -> str:
    """Takes the cells out of the table `element`. `content` converts what is in each."""
    sections = {name: element.xpath(path) for name, path in _SECTIONS.items()}
    filled = {name: _filled_columns(rows) for name, rows in sections.items()}
    count = max(max(columns, default=0) for columns in filled.values())
    if not count:
        return "[]"
    is_long = len(sections["body"]) > 14 or len(_shown_text(element)) > 1200
    layout = {"shrinks": data(_may_overflow(element)), "breakable": data(is_long)}

    def row(element: HtmlElement, columns: int) -> str:
        cells = []
        for cell in element.xpath("td | th"):
            cells.append(_cell(cell, content(cell)))
            cell.drop_tree()
        return array(cells + ["[]"] * (count - columns))  # or the next row would move up

    written = {name: array(map(row, rows, filled[name])) for name, rows in sections.items()}
    return call("tabular", str(count), **layout, **written)


def _cell(cell: HtmlElement, content: str) -> str:
    side = re.search("right|center", cell.get("style", "") + cell.get("align", ""))
    across, down = map(str, _spans(cell))
    align = side[0] if side else "left"
    return call("table.cell", content, align=align, colspan=across, rowspan=down)


def _spans(cell: HtmlElement) -> tuple[int, int]:
    """As in a browser, a cell does not reach beyond the head, body or foot that it is in."""
    across, down = _span(cell.get("colspan", "")), _span(cell.get("rowspan", ""))
    if down > 1:
        down = min(down, 1 + len(cell.xpath("../following-sibling::tr")))
    return across, down


def _span(written: str) -> int:
    return int(written) if re.fullmatch("[1-9][0-9]{,2}", written) else 1


def _filled_columns(rows: list[HtmlElement]) -> list[int]:
    """For each row, how many columns its own cells and those from above take."""
    filled = [0] * len(rows)
    for index, row in enumerate(rows):
        for across, down in map(_spans, row.xpath("td | th")):
            for covered in range(index, index + down):
                filled[covered] += across
    return filled


def _may_overflow(table: HtmlElement) -> bool:
    """Cells wrap at spaces. Where that may not be enough, the table is measured and shrunk."""
    rows = (map(_longest_word, row.iterfind("*")) for row in table.iter("tr"))
    width = sum(max(column) + 2 for column in zip_longest(*rows, fillvalue=0))
    has_sentences = any(len((cell.text or "").split()) > 3 for cell in table.iter("td"))
    return width > (85 if has_sentences else 50)


def _longest_word(cell: HtmlElement) -> int:
    return max(map(len, re.split("[ \n]", _shown_text(cell))))


def _shown_text(element: HtmlElement) -> str:
    return "".join(element.xpath(".//text()[not(parent::annotation | parent::svg)]"))
