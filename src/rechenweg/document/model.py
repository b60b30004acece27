"""The small document that every solution and sheet is. Strings in it are always plain text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias, runtime_checkable

from rechenweg.numbers import NARROW_SPACE

GAP = "⋮"  # stands for the rows that a shortened table leaves out


class Shown:
    """Shows itself as text in a terminal and as Markdown on a page or in a notebook."""

    def __str__(self) -> str:
        from rechenweg.document import text

        return text.render(self)

    def _repr_markdown_(self) -> str:
        from rechenweg.document import markdown

        return markdown.render(self)


@dataclass(frozen=True)
class Math(Shown):
    """A formula: inline within a line, displayed as a block of its own."""

    tex: str
    text: str

    def _repr_latex_(self) -> str:
        return f"${self.tex}$"


# A float is printed in German notation; a `Number` keeps its places.
Inline: TypeAlias = str | float | Math
Line: TypeAlias = Inline | Sequence[Inline]


def inlines(line: Line) -> Sequence[Inline]:
    return [line] if isinstance(line, str) or not isinstance(line, Sequence) else line


def amount(value: Inline, unit: str) -> list[Inline]:
    return [value, NARROW_SPACE + unit] if unit else [value]


@dataclass(frozen=True)
class Heading(Shown):
    line: Line
    level: int = 2


class Paragraph(Shown):
    def __init__(self, *line: Inline) -> None:
        self.line = line


class Note(Paragraph):
    """A remark set apart from the text, such as why hand and exact result differ."""


@dataclass(frozen=True)
class Preformatted(Shown):
    text: str


@dataclass(frozen=True)
class Grid(Shown):
    """A printed table. `foot` is its row of sums."""

    head: Sequence[Line]
    rows: Sequence[Sequence[Line]]
    foot: Sequence[Line] = ()

    def is_text(self, column: int) -> bool:
        """Text columns are set flush left, numbers flush right."""
        cells = (part for row in self.rows for part in inlines(row[column]))
        return not any(isinstance(part, int | float) for part in cells)


@runtime_checkable
class Picture(Protocol):
    """A figure, as `rechenweg.figures` draws them. Its label is its description."""

    def svg(self) -> str: ...

    def get_label(self) -> object: ...


Block: TypeAlias = "Heading | Paragraph | Math | Preformatted | Grid | Picture | Document"


class Document(Shown):
    def __init__(self, *blocks: Block, title: str = "") -> None:
        self.title = title
        # Nested documents are flattened here, so that no renderer has to.
        self.blocks: list[Block] = [part for block in blocks for part in parts(block)]


def parts(shown: Shown | Picture) -> list[Block]:
    return shown.blocks if isinstance(shown, Document) else [shown]  # type: ignore[list-item]
