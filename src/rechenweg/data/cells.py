"""The one parser: from text to cells, kept as positions in its bytes and found by numpy."""

import math
import re
from typing import NamedTuple

import numpy as np

from rechenweg.data.exact import Array
from rechenweg.data.table import check_cells, check_rows

Row = list[str]
SPACE, SPACES = " ", "  "  # as separators: any gap, or one that no two words of a name have
_QUOTE, _NEWLINE, _BLANK = b'"\n '
_BLOCK = 2**18  # bytes, which then stay in the processor's cache
_BESIDE = 1000  # rows that a file may have beyond those of the longest table
WIDEST = 96  # bytes; no number that we accept is longer


class Spans(NamedTuple):
    """Some cells, such as those of a column."""

    content: bytes
    starts: Array
    ends: Array

    def take(self, rows: Array | slice) -> "Spans":
        return Spans(self.content, self.starts[rows], self.ends[rows])

    def texts(self) -> list[str]:
        spans = zip(self.starts.tolist(), self.ends.tolist(), strict=True)
        return [self.content[start:end].decode().replace('""', '"').strip() for start, end in spans]

    def letters(self) -> Array:
        """A matrix with each cell's bytes as a row, cut at WIDEST, with zeros up to whole words."""
        lengths = np.minimum(self.ends - self.starts, WIDEST)
        width = 8 * math.ceil(lengths.max(initial=1) / 8)
        windows: Array = np.ndarray(len(self.content) - width, f"V{width}", self.content, 0, (1,))
        letters = windows[self.starts].view(np.uint8).reshape(-1, width)
        within = np.tri(width + 1, width, -1, dtype=np.uint8)
        return np.asarray(letters * within.take(lengths, axis=0))


class Cells:
    """The rows of a text with `\\n` line ends. Padding and outer quotes are no part of a cell."""

    def __init__(self, content: bytes, separator: str) -> None:
        self.separator, self.is_spaced = separator, separator in (SPACE, SPACES)
        if self.is_spaced:
            gap = re.compile(rb"\s+" if separator == SPACE else rb"\s{2,}|\t")
            separator = SPACE if separator == SPACE else "\t"
            lines = (gap.sub(separator.encode(), line.strip()) for line in content.split(b"\n"))
            content = b"\n".join(lines)
        # The zeros let `Spans.letters` look past the last cell.
        self._content = content + b"\n".ljust(WIDEST + 2, b"\0")
        self._bytes = np.frombuffer(self._content, np.uint8)
        borders = self._positions(ord(separator), _NEWLINE)
        check_cells(len(borders))
        starts, ends = np.insert(borders[:-1] + 1, 0, 0), borders
        if b" " in content and not self.is_spaced:
            starts, ends = self._trimmed(starts, ends)
        self.unclosed_line = 0  # where a quote opens that does not close with a cell
        if b'"' in content:
            starts, ends, borders = self._unquoted(starts, ends, borders)
        self._starts, self._ends = starts, ends
        lasts = np.flatnonzero(self._bytes[borders] == _NEWLINE)
        check_rows(len(lasts) - _BESIDE)
        self.widths = np.diff(lasts, prepend=-1)
        self._firsts = lasts + 1 - self.widths
        self._filled_before = np.cumsum(np.insert(ends > starts, 0, False), dtype=np.int32)

    def _positions(self, *letters: int) -> Array:
        found = []
        for start in range(0, len(self._bytes), _BLOCK):
            block = self._bytes[start : start + _BLOCK]
            hits = np.logical_or.reduce([block == letter for letter in letters])
            found.append(np.flatnonzero(hits).astype(np.int32) + start)
        return np.concatenate(found)

    def _trimmed(self, starts: Array, ends: Array) -> tuple[Array, Array]:
        edges = np.flatnonzero(np.diff(self._bytes == _BLANK, prepend=False))
        gap_starts, gap_ends = edges[::2], edges[1::2]
        starts, ends = starts.copy(), ends.copy()
        padded = self._bytes[starts] == _BLANK
        starts[padded] = gap_ends[np.searchsorted(gap_starts, starts[padded])]
        padded = self._bytes[ends - 1] == _BLANK
        ends[padded] = gap_starts[np.searchsorted(gap_ends, ends[padded])]
        return starts, np.maximum(starts, ends)

    def _unquoted(self, starts: Array, ends: Array, borders: Array) -> tuple[Array, Array, Array]:
        """Join the pieces of each quoted cell that holds a separator or a line break."""
        quotes_so_far = np.searchsorted(self._positions(_QUOTE), borders)
        odd = np.diff(quotes_so_far, prepend=0) % 2 == 1
        # Only a piece with an odd number of quotes matters. If it begins with one, it opens a
        # cell or closes the open one. If not, as in `5" Zoll`, no cell is open after it.
        leading = self._bytes[starts] == _QUOTE
        switches = np.cumsum(odd & leading)
        at_last_close = np.maximum.accumulate(np.where(odd & ~leading, switches, 0))
        closed = (switches - at_last_close) % 2 == 0
        lasts = np.flatnonzero(np.append(closed[:-1], True))
        firsts = np.concatenate([[0], lasts[:-1] + 1])
        starts, ends, borders = starts[firsts], ends[lasts], borders[lasts]
        quoted = leading[firsts] & (self._bytes[ends - 1] == _QUOTE) & closed[lasts]
        if (unclosed := ~closed[firsts] & ~quoted).any():
            before = borders[: unclosed.argmax()]
            self.unclosed_line = 1 + int((self._bytes[before] == _NEWLINE).sum())
        return starts + quoted, ends - quoted, borders

    def __len__(self) -> int:
        return len(self.widths)

    def row(self, index: int) -> Row:
        cells = slice(self._firsts[index], self._firsts[index] + self.widths[index])
        return Spans(self._content, self._starts[cells], self._ends[cells]).texts()

    def column(self, position: int, rows: Array) -> Spans:
        """Where a row is too short, its cell is empty."""
        cells = self._firsts[rows] + position
        starts, ends = self._starts.take(cells, mode="clip"), self._ends.take(cells, mode="clip")
        return Spans(self._content, starts, np.where(position < self.widths[rows], ends, starts))

    def filled(self, position: int = 0) -> Array:
        """For each row, whether it holds anything at this position or to the right of it."""
        first, stop = self._firsts + position, self._firsts + self.widths
        return np.asarray(self._filled_before[stop] > self._filled_before[np.minimum(first, stop)])

    def begins_with(self, letter: str) -> Array:
        return np.asarray(self._bytes[self._starts[self._firsts]] == ord(letter))

    def begins_quoted(self, index: int) -> bool:
        return bool(self._bytes[self._starts[self._firsts[index]] - 1] == _QUOTE)
