"""A document as HTML: a fragment that is also well-formed XML, or a page that stands alone."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape as _escape
from importlib.resources import files

from rechenweg import palette
from rechenweg.document import model
from rechenweg.export.mathml import mathml
from rechenweg.numbers import german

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


def line(content: model.Line, math: MathWriter = mathml) -> str:
    return "".join(_inline(part, math) for part in model.inlines(content))


def _inline(part: model.Inline, math: MathWriter) -> str:
    if isinstance(part, model.Math):
        return math(part.tex, False)
    return escape(part) if isinstance(part, str) else german(part)


def _grid(grid: model.Grid, math: MathWriter) -> str:
    sides = ["left" if grid.is_text(column) else "right" for column in range(len(grid.head))]

    def row(cells: Sequence[model.Line], tag: str = "td") -> str:
        scope = ' scope="col"' if tag == "th" else ""
        written = (
            f'<{tag}{scope} style="text-align: {side};">{line(cell, math)}</{tag}>'
            for cell, side in zip(cells, sides, strict=True)
        )
        return f"<tr>{''.join(written)}</tr>"

    foot = f"<tfoot>{row(grid.foot)}</tfoot>" if grid.foot else ""
    body = "".join(map(row, grid.rows))
    return f"<table><thead>{row(grid.head, 'th')}</thead><tbody>{body}</tbody>{foot}</table>"


def inline_svg(svg: str, description: str, prefix: str) -> str:
    """An SVG file as part of a page: in its colours, described, and with ids of its own."""
    svg = re.sub(
        r"<(metadata|style)\b.*?</\1>|<!--.*?-->", "", svg[svg.index("<svg") :], flags=re.S
    )

    def own(tag: re.Match[str]) -> str:
        return palette.themed(re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{prefix}-", tag[0]))

    # The style element that is gone would have applied to the whole page.
    root = f'<svg role="img" aria-label="{escape(description)}" stroke-linejoin="round" '
    return re.sub("<[^>]+>", own, svg).replace("<svg ", root, 1)


def _scrolling(content: str) -> str:
    return f'<div class="rw-scroll" tabindex="0">{content}</div>'


def _block(block: model.Block, position: int, math: MathWriter) -> str:
    match block:
        case model.Heading():
            return f"<h{block.level}>{line(block.line, math)}</h{block.level}>"
        case model.Note():
            return f"<blockquote><p>{line(block.line, math)}</p></blockquote>"
        case model.Paragraph():
            return f"<p>{line(block.line, math)}</p>"
        case model.Math():
            return _scrolling(math(block.tex, True))
        case model.Preformatted():
            return _scrolling(f"<pre>{escape(block.text)}</pre>")
        case model.Grid():
            return _scrolling(_grid(block, math))
        case model.Picture():
            svg = inline_svg(block.svg(), str(block.get_label()), f"bild-{position}")
            return f'<figure class="rw-figure">{svg}</figure>'
    raise TypeError(block)


def fragment(shown: model.Shown, math: MathWriter = mathml) -> str:
    """The blocks of a document, without its title."""
    return "\n".join(_block(block, index, math) for index, block in enumerate(model.parts(shown)))


def font_faces() -> str:
    """STIX Two as CSS. Without a math font a browser would set x̄ much like x."""
    folder = files(__package__) / "fonts"
    return "".join(
        f"@font-face{{font-family:{face};src:url(data:font/woff2;base64,"
        f"{b64encode((folder / f'{name}.woff2').read_bytes()).decode()})}}\n"
        for name, face in _FACES.items()
    )


def page(document: model.Document) -> str:
    title = escape(document.title or "Rechenweg")
    light, dark = map(palette.css_variables, (palette.LIGHT, palette.DARK))
    return f"""<!doctype html>
<html lang="de">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
/* STIX Two, © The STIX Fonts Project Authors, under the SIL Open Font License 1.1 */
{font_faces()}:root {{{light}}}
@media screen and (prefers-color-scheme: dark) {{:root {{color-scheme:dark;{dark}}}}}
{files(__package__).joinpath("page.css").read_text("utf-8")}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{fragment(document)}
</main>
</body>
</html>
"""
