"""A document as readable text for a terminal."""

import textwrap

from rechenweg.document import model
from rechenweg.numbers import german

_WIDTH = 88


def line(content: model.Line) -> str:
    return "".join(_inline(part) for part in model.inlines(content))


def _inline(part: model.Inline) -> str:
    if isinstance(part, model.Math):
        return part.text
    return part if isinstance(part, str) else german(part)


def _grid(grid: model.Grid) -> str:
    rows = [[line(cell) for cell in row] for row in (grid.head, *grid.rows, grid.foot) if row]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            " " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]
    rule = "─" * _width(lines[0])
    if grid.foot:
        lines.insert(-1, rule)
    return "\n".join([lines[0], rule, *lines[1:]])


def _width(cell: str) -> int:
    # The bar of x̄ and the hat of x̂ are characters that take no room.
    return len(cell) - cell.count("\u0304") - cell.count("\u0302")


def _block(block: model.Block) -> str:
    match block:
        case model.Heading():
            return f"{line(block.line)}\n{'-' * _width(line(block.line))}"
        case model.Paragraph():
            return textwrap.fill(line(block.line), _WIDTH, break_long_words=False)
        case model.Math():
            return textwrap.indent(block.text, "    ")
        case model.Preformatted():
            return block.text
        case model.Grid():
            return _grid(block)
        case model.Picture():
            return textwrap.fill(f"[Abbildung: {block.get_label()}]", _WIDTH)
    raise TypeError(block)


def render(shown: model.Shown) -> str:
    title = shown.title if isinstance(shown, model.Document) else ""
    head = [f"{title}\n{'=' * _width(title)}"] if title else []
    return "\n\n".join(head + [_block(block) for block in model.parts(shown)])
