"""A document as Markdown that reads the same in MkDocs, Jupyter and a `.md` file."""

import base64
import re

from rechenweg.document import model
from rechenweg.numbers import german


def escape(text: str) -> str:
    # Entities, since Markdown dialects disagree on which characters a backslash escapes.
    special = r"[\\`*_{}\[\]<>&|$~^#@!]|^[-+=:/]|(?<=^\d)[.)]|(?<=^\d\d)[.)]"
    return re.sub(special, lambda match: f"&#{ord(match[0])};", re.sub(r"[\r\n\t]+", " ", text))


def _inline(part: model.Inline) -> str:
    if isinstance(part, model.Math):
        return f"${part.tex}$"
    return escape(part) if isinstance(part, str) else german(part)


def _line(content: model.Line) -> str:
    return "".join(_inline(part) for part in model.inlines(content))


def _grid(grid: model.Grid) -> str:
    rows = [[_line(cell) for cell in row] for row in (grid.head, *grid.rows)]
    if grid.foot:
        rows.append([f"**{cell}**" if cell else "" for cell in map(_line, grid.foot)])
    rows.insert(1, [":--" if grid.is_text(index) else "--:" for index in range(len(grid.head))])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _block(block: model.Block) -> str:
    match block:
        case model.Heading():
            return f"{'#' * block.level} {_line(block.line)}"
        case model.Note():
            return f"> {_line(block.line)}"
        case model.Paragraph():
            return _line(block.line)
        case model.Math():
            return f"$$\n{block.tex}\n$$"
        case model.Preformatted():
            fence = "```" + max(re.findall("`+", block.text), key=len, default="")
            return f"{fence}text\n{block.text}\n{fence}"
        case model.Grid():
            return _grid(block)
        case model.Picture():
            image = base64.b64encode(block.svg().encode()).decode()
            return f"![{escape(str(block.get_label()))}](data:image/svg+xml;base64,{image})"
    raise TypeError(block)


def render(shown: model.Shown) -> str:
    title = shown.title if isinstance(shown, model.Document) else ""
    head = [f"# {escape(title)}"] if title else []
    return "\n\n".join(head + [_block(block) for block in model.parts(shown)]) + "\n"
