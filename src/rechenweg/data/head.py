"""The head of a table: which row names the columns, and what the rows around it add.

The commonest pattern of numbers among the first rows shows the numeric columns. The names are the
row that has the most different words above them.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from unicodedata import normalize

from rechenweg.data.cells import Cells, Row
from rechenweg.data.numerals import DASHES, MISSING, UNIT, looks_numeric
from rechenweg.errors import Answer, Question

NO_NAMES = Answer("die Spalten heißen Spalte1, Spalte2, …", {"header": 0})
_UNIT = re.compile(rf"[(\[].*[)\]]|in .+|\d{{4}} ?= ?100|{UNIT.pattern}")
_PLACEHOLDER = re.compile(r"k\. ?A\.|n[./] ?[av]\.?|nan|null|\W+|#[A-Z/0!?]+", re.I)
_YEAR = re.compile(r"(?:19|20)\d\d|1\D?000")  # or the unit „1 000“
_REMARK = re.compile(r"#+(?: |$)|%(?: |$)")


@dataclass
class Head:
    """Rows are counted from 0."""

    row: int | None  # of the names
    end: int  # the first row below the head
    names: Row = field(default_factory=list)
    units: Row = field(default_factory=list)
    wordy: list[int] = field(default_factory=list)  # rows of it that begin like an observation
    is_doubtful: bool = False  # whether row `end` may still belong to it


def is_word(cell: str) -> bool:
    return not (cell in MISSING or looks_numeric(cell) or _PLACEHOLDER.fullmatch(cell))


def _numbers(row: Row) -> frozenset[int]:
    return frozenset(position for position, cell in enumerate(row) if looks_numeric(cell))


def _is_units(row: Row) -> bool:
    return any(row[1:]) and all(_UNIT.fullmatch(cell) for cell in row if cell not in ("", *DASHES))


def _is_numbering(row: Row) -> bool:
    """Whether the row begins with no number, and goes on with years or with 1, 2, 3."""
    numbers = [cell.strip("()") for cell in row if looks_numeric(cell.strip("()"))]
    if not numbers or looks_numeric(row[0]):
        return False
    counts = numbers == [str(number + 1) for number in range(len(numbers))]
    return all(map(_YEAR.fullmatch, numbers)) or (counts and len(numbers) > (3 if row[0] else 1))


class Top:
    """The first rows of a file that are not empty."""

    def __init__(self, cells: Cells, indexes: list[int]) -> None:
        self._cells = cells
        self._rows = rows = {index: cells.row(index) for index in indexes}
        patterns = {
            index: (numbers, len(row) if cells.is_spaced else 0)
            for index, row in rows.items()
            if (numbers := _numbers(row)) and not _REMARK.match(row[0])
        }
        counts = Counter(reversed(patterns.values()))
        typical = max(counts, key=lambda own: counts[own] * len(own[0]), default=(frozenset(), 0))
        self._typical = next((i for i in patterns if patterns[i] == typical), indexes[-1])
        self._body = [row for index, row in rows.items() if index >= self._typical]
        self._width = len(self._body[0])
        self.numeric = set(filter(self._is_numeric, typical[0]))
        alike = (index for index, (_, width) in patterns.items() if width == typical[1])
        self._start = next(filter(self._is_data, alike), self._typical)

    def _is_numeric(self, position: int) -> bool:
        """A few numbers among many words, such as "60" among "18 - 29", are words too."""
        rows = [row for row in self._body if len(row) >= self._width and any(row[1:])]
        cells = [row[position] for row in rows]
        return sum(map(is_word, cells)) <= sum(map(looks_numeric, cells))

    def _over_numbers(self, row: Row) -> Row:
        return [cell for position, cell in enumerate(row) if position in self.numeric]

    def _is_data(self, index: int) -> bool:
        cells = self._over_numbers(self._rows[index])
        return len(_numbers(cells)) >= max(1, sum(map(is_word, cells)))

    def _numbers_the_columns(self, index: int) -> bool:
        if not _is_numbering(self._rows[index]):
            return False
        below = [row for i, row in self._rows.items() if i > index and _numbers(row)][:10]
        return bool(below) and not any(map(_is_numbering, below))

    def _aligned(self, index: int) -> Row:
        """A row of the head with each cell above its column; empty if that cannot be."""
        row, is_spaced = self._rows[index], self._cells.is_spaced
        if is_spaced and (_REMARK.match(row[0]) or row[0].endswith(":")):  # "# x y", "Data: x y"
            return row[1:] if len(row) == self._width + 1 else []
        if len(row) == self._width - 1 and self._has_row_names():
            return ["", *row]
        fits = len(row) == self._width or not is_spaced
        return [row[0].removeprefix("# "), *row[1:]] if fits else []

    def _has_row_names(self) -> bool:
        """R's `write.table` begins each row with a name, and puts nothing above it."""
        names = {row[0] for row in self._body if len(row) == self._width and row[-1]}
        # Without quotes, the extra cell may also come from a decimal comma.
        is_name = 0 not in self.numeric or self._body[0][0] in ("0", "1")
        is_safe = is_name and self._cells.separator not in ",;"
        is_quoted = self._cells.begins_quoted(self._typical)
        return len(names) == len(self._body) and (is_safe or is_quoted)

    def _count_names(self, index: int) -> int:
        """How many different names this row has for the numeric columns."""
        row = self._aligned(index)
        cells = self._over_numbers(row)
        if self._numbers_the_columns(index):
            return len(set(filter(None, cells)))
        words = list(filter(is_word, cells))
        is_title = self._width > 1 and not any(row[1:])
        return 0 if is_title or len(_numbers(cells)) > len(words) else len(set(words))

    def _rank(self, index: int) -> tuple[int, ...]:
        """Among equals the shortest: names beat a title with commas, and a survey's questions."""
        row = self._rows[index]
        return not _is_units(row), self._count_names(index), not _numbers(row), -max(map(len, row))

    def row_of_names(self) -> int:
        """A wrong choice cannot go unnoticed, since the formula's columns are then not found."""
        if not self.numeric:
            return max(self._rows, key=lambda index: sum(map(bool, self._rows[index])))
        above = [index for index in self._rows if index <= self._typical]
        if self._cells.is_spaced:  # any sentence of the right length would do, so only the nearest
            above = [index for index in above if not self._is_data(index)][-2:]
        if candidates := list(filter(self._count_names, above)):
            return max(candidates, key=self._rank)
        line = self._start + 1
        raise Question(
            f"Über den Zahlen, die in Zeile {line} beginnen, fehlt eine Zeile mit einem Namen für "
            "jede Spalte.",
            [NO_NAMES, Answer(f"die Zahlen in Zeile {line} sind Namen", {"header": line})],
        )

    def without_names(self) -> Head:
        return Head(None, self._start, self._distinct([""] * self._width, self._start))

    def around(self, main: int) -> Head:
        """Above the row of names may stand groups of columns, and below it parts and units."""
        head, rows = Head(main, main + 1), [self._aligned(main) or self._rows[main]]
        names = self._over_numbers(rows[0])
        names_suffice = len(set(filter(None, names))) == len(names)
        index = main - 1
        while any(self._rows.get(index, [])[1:]) and not self._cells.is_spaced:
            if self._count_names(index) > 1:
                rows.insert(0, self._rows[index])
            index -= 1
        depth = len(rows) - 1
        for index in (index for index in self._rows if index > main and self.numeric):
            row = self._aligned(index)
            cells, has_label = self._over_numbers(row), any(row[:1])
            if _is_units(row) and not (_numbers(cells) and has_label):
                head.units = [cell.strip("()[]-–") for cell in row]
            elif self._numbers_the_columns(index):
                if names_suffice:
                    is_unlike_data = len(_numbers(row)) > 1 or any(map(_UNIT.fullmatch, row))
                    head.end, head.is_doubtful = index, is_unlike_data or not has_label
                    break
                rows.append(row)
            # After a label, a single word may be an observation's.
            elif not _numbers(cells) and sum(map(is_word, cells)) > (1 if has_label else 0):
                rows.append(row)
                if has_label:
                    head.wordy.append(index)
            else:
                break
            head.end = index + 1
        head.names = self._distinct(_joined(rows, depth), head.end)
        return head

    def _distinct(self, names: Row, start: int) -> Row:
        """Of equal names, the only one above numbers stays. Others are numbered."""
        data = [row for index, row in self._rows.items() if index >= start]
        while len(names) > 1 and not names[-1]:
            if any(any(row[len(names) - 1 :]) for row in data):
                break
            names = names[:-1]  # a separator at the end of each line
        names = [name or f"Spalte{position}" for position, name in enumerate(names, 1)]
        for name in [name for name, count in Counter(names).items() if count > 1]:
            positions = [position for position, other in enumerate(names) if other == name]
            for count, position in enumerate(positions, 1):
                if self.numeric.intersection(positions) != {position}:
                    while name == names[position] or names.count(names[position]) > 1:
                        names[position] += f".{count}"
        return names


def _joined(rows: list[Row], main: int) -> Row:
    """The cells of row `main`. Where they are empty or equal, the other rows complete them."""
    columns: list[Row] = []
    for position in range(max(map(len, rows[main:]))):
        column = [" ".join(row[position].split()) if position < len(row) else "" for row in rows]
        # A merged cell is saved in the first of its columns only.
        empty = next((depth for depth, cell in enumerate(column) if cell), 0)
        columns.append(columns[-1][:empty] + column[empty:] if position > 1 else column)
    counts = Counter(column[main] for column in columns)
    names = []
    for column in columns:
        name = column[main]
        if not name or counts[name] > 1:
            name = " ".join(dict.fromkeys(filter(None, column)))
        names.append(normalize("NFC", name))
    return names
