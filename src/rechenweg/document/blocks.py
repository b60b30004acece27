"""The small document that every solution and sheet is.

Each block shows itself as text in a terminal, and as Markdown that reads the same in MkDocs,
Jupyter and a `.md` file.
"""

from __future__ import annotations

import base64
import re
import textwrap
from dataclasses import dataclass
from typing import Protocol, TypeAlias, runtime_checkable

from rechenweg.document.grid import TERMINAL_WIDTH, Grid, width
from rechenweg.document.inline import Inline, Math, Phrase, as_markdown, plain


@dataclass(frozen=True)
class Heading:
    phrase: Phrase
    level: int = 2

    def __str__(self) -> str:
        text = plain(self.phrase)
        return f"{text}\n{('=' if self.level == 1 else '-') * width(text)}"

    def _repr_markdown_(self) -> str:
        return f"{'#' * self.level} {as_markdown(self.phrase)}\n"


class Paragraph:
    def __init__(self, *phrase: Inline) -> None:
        self.phrase = phrase

    def __str__(self) -> str:
        return textwrap.fill(plain(self.phrase), TERMINAL_WIDTH, break_long_words=False)

    def _repr_markdown_(self) -> str:
        return f"{as_markdown(self.phrase)}\n"


class Note(Paragraph):
    """A remark set apart from the text, such as why hand and exact result differ."""

    def _repr_markdown_(self) -> str:
        return f"> {super()._repr_markdown_()}"


@dataclass(frozen=True)
class Preformatted:
    text: str

    def __str__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return fenced(self.text, "text")


def fenced(code: str, head: str) -> str:
    fence = "```" + max(re.findall("`+", code), key=len, default="")
    return f"{fence}{head}\n{code}\n{fence}\n"


class Folded:
    """Blocks that a reader opens at will. Where nothing folds, they follow their summary."""

    def __init__(self, summary: str, *blocks: Block) -> None:
        self.summary, self.content = summary, Document(*blocks)

    def __str__(self) -> str:
        return str(Document(Paragraph(self.summary), self.content))

    def _repr_markdown_(self) -> str:
        summary = f"<summary>{as_markdown(self.summary)}</summary>"
        return f"<details markdown>\n{summary}\n\n{self.content._repr_markdown_()}\n</details>\n"


@runtime_checkable
class Picture(Protocol):
    """A figure, as `rechenweg.figures` draws them. Its label is its description."""

    def svg(self) -> str: ...

    def get_label(self) -> object: ...


Block: TypeAlias = "Heading | Paragraph | Math | Preformatted | Grid | Folded | Picture | Document"


class Document:
    def __init__(self, *blocks: Block, title: str = "") -> None:
        self.title = title
        # Nested documents are flattened here, so that no renderer has to.
        self.blocks: list[Block] = []
        for block in blocks:
            self.blocks += block.blocks if isinstance(block, Document) else [block]

    def _with_title(self) -> list[Block]:
        return [Heading(self.title, 1), *self.blocks] if self.title else self.blocks

    def __str__(self) -> str:
        return "\n\n".join(map(_text, self._with_title()))

    def _repr_markdown_(self) -> str:
        return "\n".join(map(_markdown, self._with_title()))


# Asking for these is many times faster than asking whether a block is a `Picture`.
_PRINTABLE = (Heading, Paragraph, Preformatted, Grid, Folded, Document)


def _text(block: Block) -> str:
    if isinstance(block, Math):
        return textwrap.indent(block.text, "    ")
    if isinstance(block, _PRINTABLE):
        return str(block)
    return str(Paragraph(f"[Abbildung: {block.get_label()}]"))


def _markdown(block: Block) -> str:
    if isinstance(block, Picture):
        image = base64.b64encode(block.svg().encode()).decode()
        return f"![{as_markdown(str(block.get_label()))}](data:image/svg+xml;base64,{image})\n"
    return block._repr_markdown_()
