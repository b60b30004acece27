"""The Markdown extension: puts values, formulas, captions and what code printed into a text."""

import html
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from lxml.html import HtmlElement
from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.jobs import PARCEL, Output, PageError, Request, Value, unpack
from mkdocs_rechenweg.pages import captions, jupyter
from mkdocs_rechenweg.pages.fences import VALUE_IN_CODE, Fence, Prose, Verbatim
from mkdocs_rechenweg.pages.scan import (
    Exempt,
    Label,
    Piece,
    Reference,
    Tex,
    requests,
    scan,
    scan_printed,
)
from mkdocs_rechenweg.pages.source import CELL
from mkdocs_rechenweg.pages.stash import Stash
from mkdocs_rechenweg.pages.svg import Pictures
from rechenweg.document import fenced
from rechenweg.errors import RechenwegError
from rechenweg.export.mathml import typeset

REFERENCE = '<a class="rw-reference" href="@{}"></a>'  # Filled in once all pages are known.
Outputs = Callable[[list[Request]], list[Output]]

_AFTER_SNIPPETS = 31.5  # pymdownx.snippets has 32, and the first to look at fences 31.05.
_WHOLE = "<!-- rechenweg: Ende -->"
_DONE = "<!-- rechenweg: schon umgewandelt -->"
_LANGUAGE_NAMES = {"python": "Python", "py": "Python", "r": "R"}
_OPERATOR = re.compile(r"([-+−·*/]|\\(cdot|times|div|pm|mp))(\s|~|\\[,;:! ])*$")
_AWAITS_ARGUMENT = re.compile(r"([\]}^_]|\\[a-zA-Z]+)$|([\^_]|frac(\{.*\})?|sqrt|binom)\s+$")


class RechenwegExtension(Extension):
    """For text that another plugin converts, such as the excerpts of a blog."""

    def __init__(self, outputs: Outputs) -> None:
        super().__init__()
        self._outputs = outputs

    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(_Finish(Conversion(md, self._outputs)), "rechenweg", -100)


class _Finish(Postprocessor):
    def __init__(self, conversion: "Conversion") -> None:
        self._conversion = conversion

    def run(self, text: str) -> str:
        if _WHOLE not in text:  # The toc extension sends each heading through here.
            return text
        tree = self._conversion.finish(text)
        if faults := self._conversion.faults:
            raise RechenwegError(faults[0].message)
        return markup.write(tree)


class _Waiting(NamedTuple):
    token: str
    tex: str
    line: int
    frame: str


class Conversion(Preprocessor):
    """Before Markdown is parsed, tokens take the place of all that is ours. `finish` ends it.

    Where code has failed, its outputs are missing, and the rest is still examined.
    """

    def __init__(self, md: Markdown, outputs: Outputs, chapter: object = None) -> None:
        super().__init__(md)
        self._outputs_of, self._chapter = outputs, chapter
        self._reset()
        md.preprocessors.register(self, "rechenweg", _AFTER_SNIPPETS)

    def _reset(self) -> None:
        self.stash, self._pictures = Stash(), Pictures()
        self.faults: list[PageError] = []
        self.references: list[Reference] = []
        self.captions: list[captions.Caption] = []
        self.printed: dict[int, str] = {}  # By the line of the block, to trace a link to it.
        self.unlisted: set[str] = set()  # Headings that are to stay out of the contents.
        self._formulas: list[_Waiting] = []
        self._is_complete = True

    def included(self, text: str) -> str:
        """The text as it reaches this extension."""
        lines = text.split("\n")
        for earlier in self.md.preprocessors:
            if earlier is self:
                break
            lines = earlier.run(lines)
        return "\n".join(lines)

    def run(self, lines: list[str]) -> list[str]:
        if _DONE in lines:
            return lines[:1]
        self._reset()
        pieces = scan("\n".join(lines))
        self._outputs = iter(self._outputs_of(list(requests(pieces))))
        text, *cells = CELL.split(self._markdown(pieces))
        self._typeset()
        while cells:
            _number, is_jupyter, cell, *cells = cells
            text += jupyter.converted(cell, self.stash, self._highlight) if is_jupyter else cell
        return [*text.split("\n"), "", _WHOLE]

    def finish(self, converted: str) -> HtmlElement:
        tree = markup.parse(self.stash.restore(converted.replace(_WHOLE, "")))
        self.unlisted = captions.unlisted_headings(tree)
        self.captions, faults = captions.attach(tree, self._chapter)
        if self._is_complete:  # Or else a caption may only lack what failed to be printed.
            self.faults += faults
        return tree

    def _output(self) -> Output:
        output = next(self._outputs, None)
        self._is_complete &= output is not None
        return output or Output("", "")

    def _markdown(self, pieces: list[Piece]) -> str:
        return "".join(map(self._piece, pieces))

    def _piece(self, piece: Piece) -> str:
        match piece:
            case Prose():
                return PARCEL.sub(self._parcel, piece.text)
            case Verbatim() if piece.values:
                return VALUE_IN_CODE.sub(self._value_in_code, piece.text)
            case Verbatim():
                return piece.text
            case Exempt():
                return self._markdown(piece.pieces)
            case Reference():
                self.references.append(piece)
                return self.stash.put(REFERENCE.format(piece.label))
            case Label():
                return self.stash.put(captions.ending(piece))
            case Value():
                output = self._output()
                if output.is_tex:
                    return self._await_typesetting(output.text, piece.line)
                return self.stash.put(html.escape(output.text))
            case Tex():
                return self._formula(piece)
            case Fence():
                return self._fence(piece)
            case PageError():
                self.faults.append(piece)
                return ""

    def _value_in_code(self, _: re.Match[str]) -> str:
        return " ".join(self._output().text.splitlines())  # A line of its own might end the block.

    def _formula(self, formula: Tex) -> str:
        tex = ""
        for (text, is_value), (following, _) in pairwise([*self._tex(formula.pieces), ("", False)]):
            tex += _fitted(text, tex, following) if is_value else text
        if formula.margin is None:
            return self._await_typesetting(tex, formula.line, "span" if formula.display else "")
        token = self._await_typesetting(tex, formula.line, "div")
        return f"\n{formula.margin}{token}\n{formula.margin}"

    def _tex(self, pieces: list[Piece]) -> Iterator[tuple[str, bool]]:
        """The TeX of each piece, and whether it is a value."""
        for piece in pieces:
            if isinstance(piece, Exempt):
                for tex, is_value in self._tex(piece.pieces):
                    yield _as_in_prose(tex), is_value
            elif isinstance(piece, Value):
                yield self._output().text or "{}", True
            else:
                yield self._piece(piece), False

    def _await_typesetting(self, tex: str, line: int, frame: str = "") -> str:
        """A formula may refer to one further down. A displayed one names the tag of its frame."""
        token = self.stash.put("", alone=frame == "div")
        self._formulas.append(_Waiting(token, tex.strip(), line, frame))
        return token

    def _typeset(self) -> None:
        results = typeset([(formula.tex, bool(formula.frame)) for formula in self._formulas])
        for (token, _, line, frame), result in zip(self._formulas, results, strict=True):
            if isinstance(result, RechenwegError):
                self.faults.append(PageError(str(result), line))
                result = "<math></math>"
            if result and frame:
                result = f'<{frame} class="rw-scroll">{result}</{frame}>'
            self.stash.html[token] = result

    def _fence(self, fence: Fence) -> str:
        block, text = fence.block, self._pictures.inline_saved(self._output().text)
        self.printed[block.line] = PARCEL.sub(lambda each: unpack(each[1]).get("html", ""), text)
        text = PARCEL.sub(self._parcel, self._markdown(scan_printed(text, block.line)))
        text = text.strip("\n") + self._fold(fence)
        if not text.strip():
            return "\n"
        in_contents = "updatetoc" not in block.options or block.has("updatetoc")
        edges = captions.edges(in_contents)
        begin, end = (self.stash.put(edge, alone=True) for edge in edges)
        rows = f"\n{begin}\n\n{text}\n\n{end}\n".split("\n")
        return "".join(f"{fence.margin}{row}\n" for row in rows)

    def _fold(self, fence: Fence) -> str:
        names = [_LANGUAGE_NAMES.get(language, language) for language in fence.folded]
        text = f'??? rw-code "Code in {" und ".join(names)}"\n'
        for name, (language, shown) in zip(names, fence.folded.items(), strict=True):
            title = f' title="{name}"' if len(names) > 1 else ""
            code = re.sub(r"(?m)^.*markdown-exec: hide.*\n?", "", self._piece(shown))
            text += "\n" + fenced(code, language + title)
        return "\n\n" + text.replace("\n", "\n    ") if names else ""

    def _parcel(self, match: re.Match[str]) -> str:
        content = unpack(match[1])
        if "svg" in content:
            shown = self._pictures.inline(content["svg"], content["description"])
        else:
            shown = self._pictures.inline_saved(content.get("html", "")).strip()
        if shown.startswith(("<svg", "<img")):
            shown = f'<figure class="rw-figure">{shown}</figure>'
        return self.stash.put(shown, alone=True) if shown else ""

    def _highlight(self, code: str, language: str) -> str:
        """Code in a notebook's text looks like all other code of the site."""
        fences = self.md.preprocessors["fenced_code_block"]
        language = language if re.fullmatch(r"[\w#.+-]+", language) else "text"
        placeholder = "\n".join(fences.run(fenced(code.rstrip("\n"), language).split("\n")))
        return self.md.postprocessors["raw_html"].run(placeholder)


def stand_in(title: str) -> str:
    """For a page that is converted already: Markdown from which MkDocs takes the title."""
    escaped = re.sub(r"[\\`*_{\[]", lambda sign: f"&#{ord(sign[0])};", title)
    return f"# {escaped}\n{_DONE}"


def _as_in_prose(tex: str) -> str:
    """In a constant, `0,5 %` needs no TeX."""
    tex = re.sub(r"(?<=\d),(?=\d)", "{,}", tex)
    tex = re.sub(r"(?<=\d) %", r"\\,%", tex)
    return re.sub(r"(?<!\\)%", r"\\%", tex)


def _fitted(value: str, before: str, after: str) -> str:
    """Brackets where the value would be misread, braces where TeX would take its first digit."""
    is_base = re.match(r"\s*\}?\s*\^" if before.rstrip().endswith("{") else r"\s*\^", after)
    is_negative, is_power = value.startswith("-"), "10^" in value
    if (is_base and (is_negative or is_power)) or (is_negative and _OPERATOR.search(before)):
        value = f"({value})"
    return f"{{{value}}}" if _AWAITS_ARGUMENT.search(before) else value
