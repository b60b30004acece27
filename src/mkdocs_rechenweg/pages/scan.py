"""Finds formulas, inline values, references and constants in a page, each with its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mkdocs_rechenweg.model import PageError, Step, Value
from mkdocs_rechenweg.pages.fences import Code, Fence, Prose, split

_RUN = r"(?:[^\n]|\n(?![ \t]*\n))"  # Any character, up to the end of the paragraph.
_CODE = (
    rf"(?P<code><!--.*?-->|<(?P<tag>pre|code|script|style|svg|math)\b.*?</(?P=tag)>"
    rf"|(?<!`)(?P<ticks>`++){_RUN}+?(?<!`)(?P=ticks)(?!`)|\\[\\`{{])"
)
_FORMULAS = (
    r"(?P<dollar>\\\$)"
    rf"|\$\$(?P<display>{_RUN}+?)\$\$|\\\[(?P<bracket>{_RUN}+?)\\\]|\\\((?P<round>{_RUN}+?)\\\)"
    rf"|(?P<open>\$\$)|\$(?!\s)(?P<inline>(?:\\.|(?![$\\`]){_RUN})+?)(?<!\s)\$(?!\d)"
    # With a space inside, a dollar is money unless what follows looks like TeX.
    r"|(?<!\d )\$(?P<spaced>[^$`\n\\^_]*[\\^_][^$`\n]*)(?<!\\)\$(?!\w)"
    r"|(?<![\w/@])@(?P<reference>(?:gl|abb|tab)-[\w-]*\w)"
    r"|(?P<bare>\$\\[a-z]{2,}|\\begin\{\w+\*?\})"
)
_VALUES = (
    rf"\{{\{{\s(?P<value>(?:(?!\{{\{{\s){_RUN})+?)\s\}}\}}|\{{=\s(?P<constant>{_RUN}+?)\s=\}}"
    r"|(?P<lopsided>\{\{ [^{}\n]*[^\s{}]\}\}|\{\{[a-z_][\w.]*(?::[.\w%]+)? \}\}|\{= )"
)
# The lookahead lets the search skip plain text quickly.
_IN_PAGE = re.compile(rf"(?s)(?=[<`\\$@{{])(?:{_CODE}|{_VALUES}|{_FORMULAS}|(?P<half>\{{\{{ .))")
_IN_PRINTED = re.compile(rf"(?=[<`\\$@])(?:{_CODE}|{_FORMULAS})", re.DOTALL)
_IN_FORMULA = re.compile(_VALUES, re.DOTALL)


@dataclass
class Constant:
    """Text that may hold typed numbers."""

    pieces: list["Piece"]


@dataclass
class Formula:
    pieces: list["Piece"]
    display: bool
    line: int
    margin: str | None  # None within a line of text.


@dataclass
class Reference:
    label: str


Piece = Prose | Code | Fence | Value | Constant | Formula | Reference


def scan(text: str, line: int, printed: bool = False) -> list[Piece]:
    pieces: list[Piece] = []
    for part in split(text, line, printed):
        if isinstance(part, Prose):
            pieces += _scan(part.text, part.line, _IN_PRINTED if printed else _IN_PAGE)
        else:
            pieces.append(part)
    return pieces


def steps(pieces: list[Piece]) -> Iterator[Step]:
    for piece in pieces:
        if isinstance(piece, Value):
            yield piece
        elif isinstance(piece, Fence):
            yield piece.block
        elif isinstance(piece, Constant | Formula):
            yield from steps(piece.pieces)


def _scan(text: str, line: int, pattern: re.Pattern[str]) -> Iterator[Piece]:
    position = 0
    for match in pattern.finditer(text):
        yield Prose(text[position : match.start()], line)
        line += text.count("\n", position, match.start())
        yield _piece(match, line, pattern)
        line += match[0].count("\n")
        position = match.end()
    yield Prose(text[position:], line)


def _piece(match: re.Match[str], line: int, pattern: re.Pattern[str]) -> Piece:
    kind = match.lastgroup or ""
    content = match[kind]
    match kind:
        case "code":
            return Code(content)
        case "dollar":
            return Code("$")
        case "reference":
            return Reference(content)
        case "value":
            return Value(content.strip(), pattern is _IN_FORMULA, line)
        case "constant":
            return Constant(list(_scan(content, line, pattern)))
        case "open":
            raise PageError("Zu dieser Formel fehlt im selben Absatz das schließende $$.", line)
        case "bare":
            raise PageError(f"„{content}“ ist TeX und gehört zwischen $…$ oder $$…$$.", line)
        case "lopsided" | "half":
            forms = "{{ wert }} oder {= Zahl =}, mit Leerzeichen innen"
            raise PageError(f"„{content.strip()}“ ist unvollständig. Richtig ist {forms}.", line)
    text, display = match.string, kind in ("display", "bracket")
    margin = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
    after = text[match.end() : match.end() + 80].partition("\n")[0]
    alone = display and not margin.strip(" \t>") and not after.strip()
    content = re.sub(r"\n[ \t>]*", "\n", content) if ">" in margin else content
    pieces = [Prose(content, line)] if pattern is _IN_PRINTED else _scan(content, line, _IN_FORMULA)
    return Formula(list(pieces), display, line, margin if alone else None)
