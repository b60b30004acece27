"""A document as HTML: a fragment that is also well-formed XML, or a page that stands alone."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape as _escape
from pathlib import Path

from rechenweg import palette
from rechenweg.document import (
    Block,
    Document,
    Folded,
    Grid,
    Heading,
    Inline,
    Italic,
    Math,
    Note,
    Paragraph,
    Phrase,
    Picture,
    Preformatted,
    inlines,
    plain,
)

# Writes a formula from its TeX and whether it is displayed. Learning platforms have their own.
MathWriter = Callable[[str, bool], str]

_FACES = {
    "text": '"STIX Two Text"',
    "text-italic": '"STIX Two Text";font-style:italic',
    "text-bold": '"STIX Two Text";font-weight:600',
    "math": '"STIX Two Math"',
}


def escape(text: str) -> str:
    # XML has no way to write a control character.
    return _escape(re.sub("[\0-\x08\x0b-\x1f\x7f\ufffe\uffff]", " ", text))


def _mathml(tex: str, display: bool) -> str:
    from rechenweg.export.mathml import mathml  # its library does not run in a browser

    return mathml(tex, display)


def line(content: Phrase, math: MathWriter = _mathml) -> str:
    return "".join(_inline(part, math) for part in inlines(content))


def _inline(part: Inline, math: MathWriter) -> str:
    if isinstance(part, Math):
        return math(part.tex, False)
    return f"<i>{escape(part.text)}</i>" if isinstance(part, Italic) else escape(plain(part))


def _head(cell: Phrase, math: MathWriter) -> str:
    """A head that is only a formula gets a name, or checkers of accessibility call it empty."""
    if isinstance(cell, Math):
        return f'<span role="math" aria-label="{escape(cell.text)}">{line(cell, math)}</span>'
    return line(cell, math)


def _table(grid: Grid, math: MathWriter) -> str:
    """Styles are inline, since only those survive pasting elsewhere."""
    sides = ["left" if grid.is_text(column) else "right" for column in range(len(grid.head))]

    def row(cells: Sequence[Phrase], style: str = "", *, is_head: bool = False) -> str:
        written = []
        for cell, side in zip(cells, sides, strict=True):
            styled = f'style="text-align: {side};{style if grid.ruled else ""}"'
            if is_head:
                written.append(f'<th scope="col" {styled}>{_head(cell, math)}</th>')
            else:
                written.append(f"<td {styled}>{line(cell, math)}</td>")
        return f"<tr>{''.join(written)}</tr>"

    below = " border-bottom: 1px solid;"
    head = row(grid.head, f" border-top: 1px solid;{below} font-weight: normal;", is_head=True)
    body = [row(cells) for cells in grid.rows[:-1]]
    body += [row(cells, below) for cells in grid.rows[-1:]]
    foot = f"<tfoot>{row(grid.foot, below)}</tfoot>" if grid.foot else ""
    start = '<table style="border-collapse: collapse;">' if grid.ruled else "<table>"
    return f"{start}<thead>{head}</thead><tbody>{''.join(body)}</tbody>{foot}</table>"


def inline_svg(svg: str, description: str, prefix: str) -> str:
    """An SVG file as part of a page: in its colours, described, and with ids of its own."""
    svg = re.sub(
        r"<(metadata|style)\b.*?</\1>|<!--.*?-->", "", svg[svg.index("<svg") :], flags=re.S
    )
    svg = re.sub(rf'( id="|href="#|url\(#){palette.IN_TAG}', rf"\g<1>{prefix}-", svg)
    # The style element that is gone would have applied to the whole page.
    root = f'<svg role="img" aria-label="{escape(description)}" stroke-linejoin="round" '
    return palette.themed(svg).replace("<svg ", root, 1)


def _scrolling(content: str) -> str:
    return f'<div class="rw-scroll" tabindex="0">{content}</div>'


def can_show(thing: object) -> bool:
    kinds = (Document, Folded, Grid, Heading, Math, Paragraph, Picture, Preformatted)
    return isinstance(thing, kinds) and not isinstance(thing, type)


def _block(block: Block, position: str, math: MathWriter) -> str:
    match block:
        case Heading():
            return f"<h{block.level}>{line(block.phrase, math)}</h{block.level}>"
        case Note():
            return f"<blockquote><p>{line(block.phrase, math)}</p></blockquote>"
        case Paragraph():
            return f"<p>{line(block.phrase, math)}</p>"
        case Math():
            return _scrolling(math(block.tex, True))
        case Preformatted():
            return _scrolling(f"<pre>{escape(block.text)}</pre>")
        case Grid():
            remarks = block.remarks.items()
            below = (f'<p class="{name}">{line(remark, math)}</p>' for name, remark in remarks)
            return _scrolling(_table(block, math)) + "".join(below)
        case Folded():
            content = _blocks(block.content, f"{position}-", math)
            return f"<details><summary>{escape(block.summary)}</summary>{content}</details>"
        case Picture():
            svg = inline_svg(block.svg(), str(block.get_label()), f"bild-{position}")
            return f'<figure class="rw-figure">{svg}</figure>'
    raise TypeError(block)


def _blocks(whole: Block, prefix: str, math: MathWriter) -> str:
    blocks = enumerate(Document(whole).blocks)
    return "\n".join(_block(block, f"{prefix}{index}", math) for index, block in blocks)


def fragment(block: Block, math: MathWriter = _mathml) -> str:
    """The blocks of a document, without its title."""
    return _blocks(block, "", math)


def _font_faces() -> str:
    """STIX Two as CSS. Without a math font a browser would set x̄ much like x."""
    folder = Path(__file__).with_name("fonts")
    return "".join(
        f"@font-face{{font-family:{face};src:url(data:font/woff2;base64,"
        f"{b64encode((folder / f'{name}.woff2').read_bytes()).decode()})}}\n"
        for name, face in _FACES.items()
    )


def page(document: Document) -> str:
    title = escape(document.title or "Rechenweg")
    heading = f"<h1>{title}</h1>" if document.title else ""
    light, dark = map(palette.css_variables, (palette.LIGHT, palette.DARK))
    return f"""<!doctype html>
<html lang="de">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
/* STIX Two, © The STIX Fonts Project Authors, under the SIL Open Font License 1.1 */
{_font_faces()}:root {{{light}}}
@media screen and (prefers-color-scheme: dark) {{:root {{color-scheme:dark;{dark}}}}}
{Path(__file__).with_name("page.css").read_text("utf-8")}</style>
</head>
<body>
<main>
{heading}
{fragment(document)}
</main>
</body>
</html>
"""
