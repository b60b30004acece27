"""A printed table, and the one rule by which a long one is shortened."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from rechenweg.document.inline import Phrase, as_markdown, inlines, plain

GAP = "⋮"  # stands for the rows that a shortened table leaves out
CREDIT = "Daten: "  # begins the line that names the source
LONGEST_GRID = 40
TERMINAL_WIDTH = 88


def shown_rows(count: int, limit: int = LONGEST_GRID) -> list[int | None]:
    """All rows, or past the limit up to five from the start and three from the end."""
    if count <= limit:
        return list(range(count))
    first = min(5, limit - 1)
    last = min(3, limit - first)
    return [*range(first), None, *range(count - last, count)]


def width(text: str) -> int:
    # The bar of x̄ and the hat of x̂ are characters that take no room.
    return len(text) - text.count("\u0304") - text.count("\u0302")


@dataclass(frozen=True)
class Grid:
    """Eine gedruckte Tabelle: `foot` ist ihre Summenzeile, `source` die Quelle ihrer Daten."""

    head: Sequence[Phrase]
    rows: Sequence[Sequence[Phrase]]
    foot: Sequence[Phrase] = ()
    source: str = ""
    note: Phrase = ""  # how to read it; without `Math`, which Markdown would not set there
    ruled: bool = False  # APA's three rules, which must survive pasting into a word processor

    def is_text(self, column: int) -> bool:
        """Text columns are set flush left, numbers flush right."""
        content = (inline for row in self.rows for inline in inlines(row[column]))
        return not any(isinstance(inline, int | float) for inline in content)

    @property
    def remarks(self) -> dict[str, Phrase]:
        """The paragraphs under the table, by their class in HTML."""
        remarks = {"rw-note": self.note} if self.note else {}
        if self.source:
            remarks["rw-source"] = CREDIT + self.source
        return remarks

    def __str__(self) -> str:
        rows = [[plain(cell) for cell in row] for row in (self.head, *self.rows, self.foot) if row]
        widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(_flush_right, row, widths)) for row in rows]
        rule = "─" * width(lines[0])
        if self.foot:
            lines.insert(-1, rule)
        remarks = (textwrap.fill(plain(remark), TERMINAL_WIDTH) for remark in self.remarks.values())
        return "\n".join([lines[0], rule, *lines[1:], *remarks])

    def _repr_markdown_(self) -> str:
        rows = [[as_markdown(cell) for cell in row] for row in (self.head, *self.rows)]
        if self.foot:
            rows.append([f"**{cell}**" if cell else "" for cell in map(as_markdown, self.foot)])
        rows.insert(1, [":--" if self.is_text(index) else "--:" for index in range(len(self.head))])
        table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
        return table + "".join(
            f'\n<p class="{name}">{as_markdown(remark)}</p>\n'
            for name, remark in self.remarks.items()
        )


def _flush_right(cell: str, room: int) -> str:
    return " " * (room - width(cell)) + cell
