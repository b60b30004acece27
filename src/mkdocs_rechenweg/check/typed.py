"""Finds numbers that were typed into a page where they should have come from code."""

import ast
import builtins
import re
from collections.abc import Callable, Collection, Iterator

from mkdocs_rechenweg.jobs import PARCEL, Value
from mkdocs_rechenweg.pages.fences import Prose
from mkdocs_rechenweg.pages.scan import Piece, Tex, scan
from mkdocs_rechenweg.pages.source import Source

_ATTRIBUTE = r"""[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>{}]+)"""
# The closed list of what may hold a number. Code and generated references never get here.
_EXEMPT = {
    "stand-in for Material's list of tags": r"^#+ \S+:\d+-\d+/name .*",
    "icon": r":[a-z]+(?:-[a-z\d]+)+:",
    "heading number": r"^[ \t>]*#+ +\d+(?:[.-]\d+)*\.?(?= |$)",
    "part of the course": r"\b(?:Sitzung|Kapitel|Aufgabe)\s\d+(?:-\d+)?(?![.,]?\d)",
    "address": r"\]\([^()\s]*|\bhttps?://\S+|^\[[^\]]+\]: \S+|\[\^\w+\]|\b10\.\d{4,}/\S+",
    "attributes": r"\{:? *(?:[#.][a-zA-Z]|[a-z-]{2,}=)[^{}\n]*\}|&#?\w+;",
    "stored output": PARCEL.pattern,
    "HTML tag": rf"</?[a-zA-Z][\w-]*(?:\s+(?:{_ATTRIBUTE}|[a-z][\w:-]*))*\s*/?>",
}
_IN_PROSE = re.compile("|".join(_EXEMPT.values()), re.MULTILINE)
_EXEMPT_IN_TEX = {
    "gap": r"(?:\\\\\[|\\[hv]space\{)-?[\d.]+ ?[a-z]{2}[\]}]",
    "two digits, as in N(0,1)": r"(?:(?<=[A-Z])|(?<=[A-Z]\}))\(\d,\d\)|_\{\d,\d\}",
    "command": r"\\\w?frac\d\d|\\[a-zA-Z]+",
}
_IN_TEX = re.compile("|".join(_EXEMPT_IN_TEX.values()))
_NUMBER = re.compile(
    r"(?<![^\W_])(?:\d+(?:(?:[.,]|\{[.,]\})\d+|(?:\\,|\s)\d{3}\b|e-?\d+)+|\d{2,}|(?<!\S)[.,]\d+)"
)
_LIST_NUMBER = re.compile(r"^[ \t>]*\d+\. ", re.MULTILINE)
_ARTICLE = r"\b(?:[Dd](?:er|ie|as|e[mns])|[Ee]ine?[mnrs]?|[IiVvZz][ou]?[mr])\s"
# After a comma, „die“ may begin a clause about a person.
_NOUN = re.compile(rf"(?<!,\s){_ARTICLE}([A-ZÄÖÜ]\w+)(?![\w-])")
_CITATION = re.compile(
    rf"(?P<article>{_ARTICLE}(?:[a-zäöü]\w+en?\s)?)?"
    r"(?P<partner>[A-ZÄÖÜ]\w+\s(?:und|&)\s)?(?P<name>[A-ZÄÖÜ][^\W\d]+)(?P<others>\s+et\s+al\.|,)?"
    r"\s(?P<bracket>\()?(?P<year>(?:1[5-9]|20)\d\d)"
    r"(?P<place>[a-z]?(?:(?::|,\s+S\.)\s*\d+(?:[-–]\d+|\s?ff?\.)?)?)(?=\)|;\s+[A-ZÄÖÜ])"
)


class Literature:
    """Tells „Galton (1886)“ from „Miete (1850)“, by what the whole course says of the word."""

    def __init__(self, sources: Collection[Source]) -> None:
        self._nouns = {noun for source in sources for noun in _NOUN.findall(source.text)}
        self._entries: list[str] = []
        for source in sources:
            if _is_exempt(source):  # Such as the list of sources.
                self._entries += re.split(r"\n\n|\n[-*] ", source.text)
            else:
                mentions = _CITATION.finditer(source.text)
                self._entries += [each[0] for each in mentions if self._shows_by_its_form(each)]

    def has(self, mention: re.Match[str]) -> bool:
        found = (mention["name"] in each and mention["year"] in each for each in self._entries)
        return self._shows_by_its_form(mention) or any(found)

    def _shows_by_its_form(self, mention: re.Match[str]) -> bool:
        if mention["others"] or mention["place"]:
            return True
        is_noun = mention["article"] or mention["name"] in self._nouns
        return not is_noun and bool(mention["bracket"] or mention["partner"])


def _is_exempt(source: Source) -> bool:
    return source.meta.get("feste_zahlen") is True


def typed_numbers(source: Source, literature: Literature) -> Iterator[str]:
    if _is_exempt(source):
        return
    list_items = _list_items(source)

    def prose(text: str, line: int) -> str:
        def list_number(match: re.Match[str]) -> str:
            is_item = line + text.count("\n", 0, match.start()) in list_items
            return _masked(match) if is_item else match[0]

        return _IN_PROSE.sub(_masked, _CITATION.sub(citation, _LIST_NUMBER.sub(list_number, text)))

    def citation(match: re.Match[str]) -> str:
        return _masked(match) if literature.has(match) else match[0]

    for line, number in _numbers(scan(source.text), prose):
        yield (
            f"{source.place(line)}: Die Zahl {number} ist eingetippt. Lassen Sie sie vom Code "
            f"ausgeben. Eine echte Konstante schreiben Sie als {{= {number} =}}, oder Sie setzen "
            "für die ganze Seite feste_zahlen: true."
        )


def _numbers(pieces: list[Piece], mask: Callable[[str, int], str]) -> Iterator[tuple[int, str]]:
    """`mask` hides what is exempt in a text that begins in the given line."""
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if isinstance(piece, Tex):
            yield from _numbers(piece.pieces, lambda text, _: _IN_TEX.sub(_masked, text))
        elif isinstance(piece, Value):
            yield from ((piece.line, number) for number in _constants(piece))
        elif isinstance(piece, Prose):
            # After a value or a formula the line goes on, so no heading or list begins there.
            text = mask(("•" if isinstance(before, Value | Tex) else "") + piece.text, piece.line)
            for number in _NUMBER.finditer(text):
                yield piece.line + text.count("\n", 0, number.start()), number[0]


def _masked(match: re.Match[str]) -> str:
    return re.sub(".", "•", match[0])


def _list_items(source: Source) -> set[int]:
    """The lines in which a number with a full stop belongs to a list, and not to a sentence."""
    found, may_begin, list_margin = set(), True, None
    for number, line in enumerate(source.text.split("\n"), 1):
        text = line.lstrip(" \t>")
        may_begin |= source.is_notebook and text.startswith("1. ")  # As Jupyter allows.
        if re.match(r"(\d+\.|[-+*])\s", text) and (may_begin or list_margin is not None):
            found.add(number)
            list_margin = len(line) - len(text)
        elif may_begin and text and len(line) - len(text) <= (list_margin or 0):
            list_margin = None
        may_begin = not text or text.startswith(("#", "!!!", "???", "===", "<", "```"))
    return found


def _constants(value: Value) -> list[str]:
    """The numbers in braces that use nothing of the page's code."""
    nodes = list(ast.walk(ast.parse(value.split_format()[0].strip())))
    if any(isinstance(node, ast.Name) and not hasattr(builtins, node.id) for node in nodes):
        return []
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    return [number for each in constants for number in _NUMBER.findall(str(each))]
