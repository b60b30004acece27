"""PDF through Typst. Documents and built pages alike get there by way of their HTML."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from rechenweg import palette
from rechenweg.document import Block, Document, Phrase
from rechenweg.errors import RechenwegError
from rechenweg.export import html
from rechenweg.export.pdf.converter import Converter, parse
from rechenweg.export.pdf.syntax import array, call, data, string

__all__ = [
    "Converter",
    "array",
    "call",
    "content",
    "data",
    "line",
    "parse",
    "render",
    "string",
    "typeset",
    "typeset_anyway",
]


def render(document: Document) -> bytes:
    title = string(document.title or "Rechenweg")
    return typeset(call("handout", content(document), title=title))


def content(block: Block) -> str:
    """The Typst expression for a document."""
    return Converter().content(parse(html.fragment(block)))


def line(content: Phrase) -> str:
    return Converter().content(parse(html.line(content)))


def typeset(
    source: str, layouts: str = "", images: Mapping[str, bytes] = {}, *, strict: bool = True
) -> bytes:
    """A tagged PDF of a Typst expression, which may use `style.typ` and further `layouts`.

    `strict` demands PDF/UA. Without it, a box stands in for a sign that the fonts lack.
    """
    project = {"main.typ": f"{_style()}\n{layouts}\n#{source}".encode(), **images}
    with TemporaryDirectory() as folder:
        for name, content in project.items():
            Path(folder, name).write_bytes(content)
        try:
            result, warnings = typst.compile_with_warnings(
                Path(folder, "main.typ"),
                font_paths=fonts(),
                pdf_standards="ua-1" if strict else None,
            )
        except typst.TypstError as error:
            raise RechenwegError(_explained(error.message)) from None
    if strict and warnings:  # Typst merely warns where it leaves something out
        raise RechenwegError(_explained(warnings[0].message))
    assert isinstance(result, bytes)
    return result


def typeset_anyway(source: str, layouts: str, images: Mapping[str, bytes]) -> bytes:
    """For other people's pages: PDF/UA where their content allows it."""
    try:
        return typeset(source, layouts, images)
    except RechenwegError:
        return typeset(source, layouts, images, strict=False)


def _explained(problem: str) -> str:
    if missing := re.search('`"(.+?)"` could not be displayed', problem):
        return f"Die Schriften des PDF haben kein Zeichen „{missing[1]}“."
    return f"Das PDF lässt sich nicht setzen. Typst meldet: {problem}"


def _style() -> str:
    colours = ", ".join(f'{name}: rgb("{colour}")' for name, colour in palette.LIGHT.items())
    return f"#let colour = ({colours})\n{files(__name__).joinpath('style.typ').read_text('utf-8')}"


@cache
def fonts() -> typst.Fonts:
    """Typst's own fonts and those of the figures, so that every machine makes the same file."""
    matplotlib = find_spec("matplotlib")  # found, not imported
    assert matplotlib and matplotlib.origin
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return typst.Fonts(include_system_fonts=False, font_paths=[folder])
