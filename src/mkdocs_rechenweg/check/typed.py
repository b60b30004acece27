"""Finds numbers that were typed into a page where they should have come from code."""

import re
from collections.abc import Iterator

from mkdocs_rechenweg.model import Value
from mkdocs_rechenweg.pages.fences import Prose
from mkdocs_rechenweg.pages.scan import Formula, Piece, scan
from mkdocs_rechenweg.pages.source import Source

_YEAR = r"(?:1[5-9]|20)\d\d[a-z]?(?:(?::|,\s+S\.)\s*\d+(?:[-–]\d+|\s?ff?\.)?)?"
_NAME = r"[A-ZÄÖÜ][^\W\d]+(?:\s+et\s+al\.)?"
# The closed list of what may hold a number. Code and generated references never get here.
_EXEMPT = {
    "heading number": r"^[ \t>]*#+ +\d+(?:[.-]\d+)*\.?(?= |$)",
    "list number": r"^[ \t>]*\d+\. ",
    "part of the course": r"\b(?:Sitzung|Kapitel|Aufgabe)\s\d+(?:-\d+)?(?![.,]?\d)",
    "citation": rf"{_NAME}\s\({_YEAR}\)|{_NAME},?\s{_YEAR}(?=\)|;\s+[A-ZÄÖÜ])",
    "address": r"\]\([^()\s]*|\bhttps?://\S+|^\[[^\]]+\]: \S+|\[\^\w+\]|\b10\.\d{4,}/\S+",
    "markup": r"\{:? ?(?:[#.][a-zA-Z]|[a-z]+=[\"'])[^{}\n]*\}|&#?\w+;",
    "HTML tag": r"</?[a-zA-Z][\w-]*(?:\s+[a-z][\w:-]*(?:=(?:\"[^\"]*\"|'[^']*'|\w+))?)*\s*/?>",
}
_IN_PROSE = re.compile("|".join(_EXEMPT.values()), re.MULTILINE)
_IN_TEX = re.compile(r"(?:\\\\\[|\\[hv]space\{)-?[\d.]+ ?[a-z]{2}[\]}]|\\\w?frac\d\d|\\[a-zA-Z]+")
_NUMBER = re.compile(
    r"(?<![^\W_])(?:\d+(?:(?:[.,]|\{[.,]\})\d+|(?:\\,|\s)\d{3}\b|e-?\d+)+|\d{2,}|(?<!\S)[.,]\d+)"
)


def typed_numbers(source: Source) -> Iterator[str]:
    if source.meta.get("feste_zahlen") is True:
        return
    for line, number in _numbers(scan(source.text, source.first_line), _IN_PROSE):
        yield (
            f"{source.place(line)}: Die Zahl {number} ist eingetippt. Lassen Sie sie vom Code "
            f"ausgeben, oder schreiben Sie eine echte Konstante als {{= {number} =}}."
        )


def _numbers(pieces: list[Piece], exempt: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if isinstance(piece, Formula):
            yield from _numbers(piece.pieces, _IN_TEX)
        elif isinstance(piece, Value) and re.fullmatch(r"-?[\d.]+(:.*)?", piece.expression):
            yield from _numbers([Prose(piece.expression, piece.line)], re.compile(":.*"))
        elif isinstance(piece, Prose):
            # After a value or a formula the line goes on, so no heading or list begins there.
            text = ("•" if isinstance(before, Value | Formula) else "") + piece.text
            text = exempt.sub(lambda match: re.sub(".", "•", match[0]), text)
            for number in _NUMBER.finditer(text):
                yield piece.line + text.count("\n", 0, number.start()), number[0]
