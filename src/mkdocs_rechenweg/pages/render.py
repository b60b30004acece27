"""Puts what the code printed into its page, and converts the whole to HTML."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from markdown import Markdown

from mkdocs_rechenweg.model import PARCEL, Output, PageError, Value, unpack
from mkdocs_rechenweg.pages.captions import Captions, Label
from mkdocs_rechenweg.pages.fences import Code, Fence, Prose
from mkdocs_rechenweg.pages.scan import Constant, Formula, Piece, Reference, scan, steps
from mkdocs_rechenweg.pages.source import Source
from mkdocs_rechenweg.pages.stash import Stash
from mkdocs_rechenweg.pages.svg import Pictures
from rechenweg.errors import RechenwegError
from rechenweg.export.mathml import mathml

_LANGUAGE_NAMES = {"python": "Python", "py": "Python", "r": "R"}
_OPERATOR = re.compile(r"([-+−·*/]|\\(cdot|times|div|pm|mp))(\s|~|\\[,;:! ])*$")
_AWAITS_ARGUMENT = re.compile(r"([\]}^_]|\\[a-zA-Z]+)$|([\^_]|frac(\{.*\})?|sqrt|binom)\s+$")
_MARK = re.compile(r"\s\{ ?#((?:gl|abb|tab)-[\w-]+)")


@dataclass
class Rendered:
    """A page on its own: its links and references are not resolved yet."""

    html: str
    toc: list[Any]
    labels: list[Label]
    anchors: set[str]
    values: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    ledgers: dict[str, dict[str, str]] = field(default_factory=dict)
    printed: dict[int, str] = field(default_factory=dict)  # By line, to trace a link to its block.

    @property
    def title(self) -> str | None:
        return self.toc[0]["name"] if self.toc and self.toc[0]["level"] == 1 else None


def render(
    source: Source, pieces: list[Piece], outputs: list[Output], converter: Callable[[], Markdown]
) -> Rendered:
    assembly = _Assembly(iter(outputs))
    text = assembly.markdown(pieces)
    printed = {
        step.line: PARCEL.sub(lambda packed: unpack(packed[1]).get("html", ""), output.text)
        for step, output in zip(steps(pieces), outputs, strict=True)
    }
    md, stash = converter(), assembly.stash

    def fault(message: str, label: str) -> PageError:
        return PageError(message, line_of(f"#{label}", source, printed))

    captions = Captions(md, stash, source.meta.get("kapitel"), fault)
    page = stash.restore(md.convert(text))
    used = re.findall(r'<(?:h\d|div|figure)\b[^<>]* id="([^"]+)', page)
    if stray := [name for name in assembly.marks if name not in used]:
        raise fault("Eine Beschriftung ist ein eigener Absatz wie „Tabelle: … {#tab-a}“.", stray[0])
    if source.is_notebook:
        name = quote(source.path.rpartition("/")[2])
        link = f'<a class="rw-button" href="{name}.download" download>Notebook herunterladen</a>'
        before, title, after = page.partition("</h1>") if "</h1>" in page else ("", "", page)
        page = f'{before}{title}\n<p class="rw-screen">{link}</p>{after}'
    toc = [_plain_entry(entry, stash) for entry in getattr(md, "toc_tokens", [])]
    anchors = set(re.findall(r"""\s(?:id|name)=["']([^"']+)""", page))
    return Rendered(page, toc, captions.labels, anchors, printed=printed)


def line_of(needle: str, source: Source, printed: dict[int, str]) -> int:
    """Where the text stands in the page, or else the block that printed it."""
    pattern = re.compile(rf"(?<![`/.-]){re.escape(needle)}(?![\w#`/-])")
    if found := pattern.search(source.text):
        return source.first_line + source.text.count("\n", 0, found.start())
    return next((line for line, text in printed.items() if needle in text), source.first_line)


def _plain_entry(entry: dict[str, Any], stash: Stash) -> dict[str, Any]:
    children = [_plain_entry(child, stash) for child in entry["children"]]
    name = stash.plain(entry["name"])
    return {"level": entry["level"], "id": entry["id"], "name": name, "children": children}


class _Assembly:
    def __init__(self, outputs: Iterator[Output]) -> None:
        self.stash, self._outputs, self._pictures = Stash(), outputs, Pictures()
        self.marks: list[str] = []  # Each must turn out to be a caption's.

    def markdown(self, pieces: list[Piece]) -> str:
        return "".join(map(self._piece, pieces))

    def _piece(self, piece: Piece) -> str:
        match piece:
            case Prose() | Code():
                self.marks += _MARK.findall(piece.text) if isinstance(piece, Prose) else []
                return piece.text
            case Constant():
                return self.markdown(piece.pieces)
            case Reference():
                return self.stash.put(f'<a class="rw-reference" href="@{piece.label}"></a>')
            case Value():
                text, is_tex = (output := next(self._outputs)).text, output.is_tex
                markup = _typeset(text, False, piece.line) if is_tex else html.escape(text)
                return self.stash.put(markup)
            case Formula():
                return self._formula(piece)
            case Fence():
                return self._fence(piece)

    def _formula(self, formula: Formula) -> str:
        parts, tex = list(self._tex(formula.pieces)), ""
        for (text, is_value), (following, _) in zip(parts, [*parts[1:], ("", False)], strict=True):
            tex += _fitted(text, tex, following) if is_value else text
        markup = _typeset(tex.strip(), formula.display, formula.line)
        if not formula.display:
            return self.stash.put(markup)
        if formula.margin is None:
            return self.stash.put(f'<span class="rw-scroll">{markup}</span>')
        token = self.stash.put(f'<div class="rw-scroll">{markup}</div>', "gl")
        return f"\n{formula.margin}{token}\n{formula.margin}"

    def _tex(self, pieces: list[Piece]) -> Iterator[tuple[str, bool]]:
        for piece in pieces:
            if isinstance(piece, Constant):  # It reads as it would in prose.
                for text, is_value in self._tex(piece.pieces):
                    text = re.sub(r"(?<=\d),(?=\d)", "{,}", text)
                    yield re.sub(r"(?<!\\)%", r"\\%", re.sub(r"(?<=\d) %", r"\\,%", text)), is_value
            elif isinstance(piece, Prose):
                yield piece.text, False
            else:
                yield next(self._outputs).text or "{}", True

    def _fence(self, fence: Fence) -> str:
        text = self._pictures.tame(next(self._outputs).text)
        try:
            text = self.markdown(scan(text, 0, printed=True))
        except PageError as error:
            raise PageError(f"In der Ausgabe: {error.message}", fence.block.line) from None
        text = PARCEL.sub(self._parcel, text).strip("\n") + _fold(fence.folded)
        if not text.strip():
            return "\n"
        begin, end = self.stash.put("", "begin"), self.stash.put("", "end")
        rows = f"\n{begin}\n\n{text}\n\n{end}\n".split("\n")
        return "".join(f"{fence.margin}{row}\n" for row in rows)

    def _parcel(self, match: re.Match[str]) -> str:
        content = unpack(match[1])
        if "svg" in content:
            svg = self._pictures.inline(content["svg"], content["description"])
            return self.stash.put(svg, "abb")
        if "html" not in content:
            return ""
        markup = self._pictures.tame(content["html"]).strip()
        if markup.startswith(("<svg", "<img")):
            return self.stash.put(markup, "abb")
        if re.match(r"(?s)(<div>\s*<style.*?</style>\s*)?<table", markup):  # As pandas writes it.
            return self.stash.put(f'<div class="rw-scroll">{markup}</div>', "tab")
        return self.stash.put(markup, "block")


def _fitted(value: str, before: str, after: str) -> str:
    """Brackets where the value would be misread, braces where TeX would take its first digit."""
    is_base = re.match(r"\s*\}?\s*\^" if before.rstrip().endswith("{") else r"\s*\^", after)
    if (value[0] == "-" and (is_base or _OPERATOR.search(before))) or (is_base and "10^" in value):
        value = f"({value})"
    return f"{{{value}}}" if _AWAITS_ARGUMENT.search(before) else value


def _typeset(tex: str, display: bool, line: int) -> str:
    try:
        return mathml(tex, display)
    except RechenwegError as error:
        raise PageError(str(error), line) from None


def _fold(folded: list[tuple[str, str]]) -> str:
    if not folded:
        return ""
    from markdown_exec import add_source

    names = [_LANGUAGE_NAMES.get(language, language) for language, _ in folded]
    text = f'??? rw-code "Code in {" und ".join(names)}"\n'
    for name, (language, code) in zip(names, folded, strict=True):
        layout: Any = {"location": "above", "output": "", "tabs": ("", "")}
        layout |= {"title": name} if len(folded) > 1 else {}
        text += "\n" + add_source(source=code, language=language, **layout)
    return "\n\n" + text.replace("\n", "\n    ")
