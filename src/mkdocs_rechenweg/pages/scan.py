"""Finds formulas, inline values, references and constants in a page, each with its line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from mkdocs_rechenweg.jobs import PageError, Request, Value
from mkdocs_rechenweg.pages import jupyter
from mkdocs_rechenweg.pages.fences import Fence, Prose, Verbatim, code_spans, cut, split
from mkdocs_rechenweg.pages.source import CELL

WORDS = {"gl": "Gleichung", "abb": "Abbildung", "tab": "Tabelle"}  # By the prefix of a label.
_PREFIX = f"(?:{'|'.join(WORDS)})-"
_ANY = r"(?:[^\n]|\n(?![ \t]*\n))"  # Any character, up to the end of the paragraph.
_TEX = rf"(?:\\text\w*\{{[^{{}}\n]*\}}|\\.|(?![$\\`]){_ANY})++"  # Up to the next dollar.
# The name of the group that matches says what was found. Earlier groups go first.
_CODE = (
    rf"(?P<code><!--.*?-->|<(?P<tag>pre|code|script|style|textarea|svg|math)\b.*?</(?P=tag)>"
    rf"|(?<!`)(?P<ticks>`++){_ANY}+?(?<!`)(?P=ticks)(?!`)|\\[\\`{{])"
)
_FORMULAS = (
    r"(?P<dollar>\\\$)"
    rf"|\$\$(?P<display>{_ANY}+?)\$\$|\\\[(?P<bracket>{_ANY}+?)\\\]|\\\((?P<round>{_ANY}+?)\\\)"
    r"|(?P<environment>\\begin\{(?P<name>\w+\*?)\}.*?\\end\{(?P=name)\})"
    r"|(?P<tex_reference>\\(?:eq)?ref\{[^{}]+\})"
    rf"|(?P<open>\$\$)|\$(?!\s)(?P<inline>{_TEX})(?<![^\\]\s)\$(?!\d)"
    # With a space inside, a dollar is money unless what follows looks like TeX.
    r"|(?<!\d )\$(?P<spaced>[^$`\n\\^_=]*[\\^_=][^$`\n]*)(?<!\\)\$(?!\w)"
    rf"|(?<![\w/@])@(?P<reference>{_PREFIX}[\w-]*\w)"
    r"|\{ ?#(?P<label>[^{}\s]*) ?\}(?=[ \t]*(?:\n|$))"
    # TeX that no formula has taken in.
    r"|(?P<bare>\$\\[a-z]{2,}|(?<!\w)\$[a-zA-Z]\d?(?:[_^]| ?[=<>+])|\\begin\{\w+\*?\})"
)
_IN_JUPYTER_ONLY = (
    rf"\\\\\[(?P<escaped_bracket>{_ANY}+?)\\\\\]|\\\\\((?P<escaped_round>{_ANY}+?)\\\\\)"
    rf"|(?P<escaped_dollar>\\\\\$)|\$(?P<loose>{_TEX})\$(?!\d)"
)
_VALUES = (
    rf"\{{\{{\s(?P<value>(?:(?!\{{\{{\s){_ANY})+?)\s\}}\}}|\{{=\s(?P<constant>{_ANY}+?)\s=\}}"
    r"|(?P<lopsided>\{\{ [^{}\n]*[^\s{}]\}\}|\{\{[a-z_][\w.]*(?::[.\w%]+)? \}\}|\{= "
    # Double braces are good TeX, unless they hold what only Python would.
    r"|\{\{[a-z_]\w*(?:\.[a-z_]|:\.\d)[^{}\s]*\}\}|(?:(?<== )|(?<=approx ))\{\{[a-z_]\w*\}\})"
)
_HALF = r"(?P<half>\{\{ .|\{\{[^\W\d][^{}\n]*\}\})"
_START = r"(?s)(?=[<`\\$@{])"  # Lets the search skip plain text quickly.
_IN_PAGE = re.compile(rf"{_START}(?:{_CODE}|{_VALUES}|{_FORMULAS}|{_HALF})")
_IN_CELL = re.compile(rf"{_START}(?:{_IN_JUPYTER_ONLY}|{_CODE}|{_VALUES}|{_FORMULAS})")
_IN_PRINTED = re.compile(rf"{_START}(?:{_CODE}|{_FORMULAS})")
_IN_FORMULA = re.compile(_VALUES, re.DOTALL)
_IN_CELL_FORMULA = re.compile(r"\{=\s(?P<constant>.+?)\s=\}")
_CAPTION = re.compile(rf"(?m)^[ \t>]*({'|'.join(WORDS.values())}):\s")
STRAY_LABEL = "Eine Beschriftung ist ein eigener Absatz wie „Tabelle: … {#tab-a}“."


@dataclass
class Exempt:
    """The text of a `{= … =}`, which may hold typed numbers."""

    pieces: list["Piece"]


@dataclass
class Tex:
    pieces: list["Piece"]
    display: bool
    line: int
    margin: str | None  # None within a line of text.


@dataclass
class Reference:
    label: str
    line: int


@dataclass
class Label:
    """The `{#tab-a}` at the end of a caption."""

    name: str
    line: int


Piece = Prose | Verbatim | Fence | Value | Exempt | Tex | Reference | Label | PageError


def scan(text: str, line: int = 1) -> list[Piece]:
    """A fault is a piece too, so that one build finds them all."""
    pieces: list[Piece] = []
    for start, end in pairwise([0, *(cell.start() for cell in CELL.finditer(text)), len(text)]):
        section = text[start:end]
        cell = CELL.match(section)
        if cell and cell["jupyter"]:
            pieces += _within(cut(section, line, jupyter.code_spans(section)), _IN_CELL)
        else:
            pieces += _within(split(section, line), _IN_CELL if cell else _IN_PAGE)
        line += section.count("\n")
    return pieces


def scan_printed(text: str, line: int) -> list[Piece]:
    """What the block in the given line has printed. Nothing in it runs."""
    pieces = list(_within(cut(text, line, code_spans(text, line)), _IN_PRINTED))
    for piece in pieces:
        if isinstance(piece, Tex | Reference | Label | PageError):
            piece.line = line
        if isinstance(piece, PageError):
            piece.message = f"In der Ausgabe: {piece.message}"
    return pieces


def requests(pieces: Iterable[Piece]) -> Iterator[Request]:
    for piece in pieces:
        match piece:
            case Value():
                yield piece
            case Fence():
                yield piece.block
                yield from requests(piece.folded.values())
            case Verbatim():
                yield from piece.values
            case Exempt() | Tex():
                yield from requests(piece.pieces)


def _within(pieces: Iterable[Piece], pattern: re.Pattern[str]) -> Iterator[Piece]:
    """The same pieces, with their prose cut up further."""
    try:
        for piece in pieces:
            if isinstance(piece, Prose):
                yield from _scan(piece.text, piece.line, pattern)
            else:
                yield piece
    except PageError as error:
        yield error


def _scan(text: str, line: int, pattern: re.Pattern[str]) -> Iterator[Piece]:
    position, counted, match_line = 0, 0, line
    for match in pattern.finditer(text):
        match_line += text.count("\n", counted, match.start())
        counted = match.start()
        if piece := _piece(match, match_line, pattern):
            yield Prose(text[position : match.start()], line)
            yield piece
            position, line = match.end(), match_line + match[0].count("\n")
    yield Prose(text[position:], line)


def _piece(match: re.Match[str], line: int, pattern: re.Pattern[str]) -> Piece | None:
    """None for what turns out to be prose."""
    kind = match.lastgroup or ""
    content = match[kind]
    match kind:
        case "code":
            return Verbatim(content, line)
        case "dollar" | "escaped_dollar":
            return Verbatim("$", line)
        case "reference":
            return Reference(content, line)
        case "label":
            return _label(match, line)
        case "value" if pattern is _IN_CELL:
            advice = "Lassen Sie eine Zelle den Satz ausgeben."
            return PageError(f"Jupyter kennt kein {{{{ … }}}}. {advice}", line)
        case "value":
            return Value(content.strip(), pattern is _IN_FORMULA, line)
        case "constant":
            return Exempt(list(_scan(content, line, pattern)))
        case "open":
            return PageError("Zu dieser Formel fehlt im selben Absatz das schließende $$.", line)
        case "bare":
            advice = "Fehlt das Ende der Formel? Ein Dollarzeichen schreiben Sie als \\$."
            return PageError(f"„{content}“ ist TeX und gehört zwischen $…$. {advice}", line)
        case "lopsided" | "half":
            forms = "{{ wert }} oder {= Zahl =}, mit Leerzeichen innen"
            return PageError(f"„{content.strip()}“ ist unvollständig. Richtig ist {forms}.", line)
    return _formula(match, line, pattern)


def _label(match: re.Match[str], line: int) -> Piece | None:
    paragraph = match.string[: match.start()].rpartition("\n\n")[2]
    if paragraph.rpartition("\n")[2].lstrip(" \t>").startswith("#"):
        return None  # A heading's anchor.
    if _CAPTION.search(paragraph):
        return Label(match["label"], line)
    is_ours = re.match(_PREFIX, match["label"]) and paragraph[-1:].isspace()
    return PageError(STRAY_LABEL, line) if is_ours else None


def _formula(match: re.Match[str], line: int, pattern: re.Pattern[str]) -> Tex | None:
    kind, text = match.lastgroup or "", match.string
    tex, display = match[kind], kind in ("display", "bracket", "escaped_bracket", "environment")
    margin = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
    after = text[match.end() : match.end() + 80].partition("\n")[0]
    alone = display and not margin.strip(" \t>") and not after.strip()
    if kind == "bracket" and not alone and not re.search(r"[\\^_=+{]", tex):
        return None  # Markdown's way to write [1].
    if margin.lstrip().startswith(">"):  # In a quotation.
        tex = re.sub(r"\n[ \t>]*", "\n", tex)
    inside = _IN_FORMULA if pattern is _IN_PAGE else _IN_CELL_FORMULA
    return Tex(list(_scan(tex, line, inside)), display, line, margin if alone else None)
