"""From a column of text to exact numbers.

A million cells have only a few shapes ("99,99", "-9,9"). Each shape is judged once, and the
digits of all cells are then read in one go.
"""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np

from rechenweg.data.exact import Array, from_decimals, integers
from rechenweg.data.table import (
    MAX_DIGITS,
    MAX_EXPONENT,
    NO_NUMBER,
    OUT_OF_RANGE,
    Column,
    place,
    quoted,
)

Row = list[str]
END = "\0"  # between the cells of a column
MISSING = ("", "NA", ".")
DASHES = ("-", "−", "–", "—")
_GROUPING = " \u00a0\u2009\u202f'’"
_SIGNS = str.maketrans(dict.fromkeys(DASHES, "-") | {"E": "e"})
_DIGITS_ONLY = str.maketrans(f"e{END}", "  ", f"NA.,{_GROUPING}")
_NINES = str.maketrans("12345678o", "99999999x")
# In a shape, 9 is any digit and o a leading zero, which no grouped number has.
_NUMBERS = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?[9o])(?:o?9*|9{{1,3}}([{other}{_GROUPING}])999(?:\1(?:999))*)"
        rf"(?:[{mark}](?P<decimals>9*))?(?:e[-+]?9+)?"
    )
    for mark, other in (".,", ",.")
}


def _shapes(text: str) -> list[str]:
    text = END + text.translate(_SIGNS).translate(_NINES)
    for start in (END, f"{END}-", f"{END}+"):
        text = text.replace(f"{start}0", f"{start}o")
    return text.replace("0", "9").split(END)[1:]


@cache
def _places(shape: str, mark: str) -> int | None:
    match = _NUMBERS[mark].fullmatch(shape)
    # "3." is an ordinal, "01.02" a date, and "1.234e5" is never grouped.
    if not match or shape.endswith(mark) or shape.startswith("o9.") or (match[1] and "e" in shape):
        return None
    return len(match["decimals"] or "")


def looks_numeric(cell: str) -> bool:
    (shape,) = _shapes(cell[:100])
    return any(_places(shape, mark) is not None for mark in ".,")


def _whole_numbers(piece: str) -> Array:
    text = piece.translate(_SIGNS).translate(_DIGITS_ONLY).strip()
    values = np.fromstring(text, np.int64, sep=" ")
    # What is too long for a machine integer comes back as the largest one.
    fits = ((values > -(10**18)) & (values < 10**18)).all()
    return values if fits else integers(list(map(int, text.split())))


class RawColumn:
    """The cells of one column, in pieces that are each joined by END."""

    def __init__(self, name: str, pieces: list[str], lines: Array) -> None:
        self._name, self._pieces, self._lines = name, pieces, lines
        codes: dict[str, int] = {}
        self._codes = []
        for piece in pieces:
            shapes = _shapes(piece)
            for shape in dict.fromkeys(shapes):
                codes.setdefault(shape, len(codes))
            self._codes.append(np.fromiter(map(codes.__getitem__, shapes), np.int32, len(shapes)))
        self._shapes = list(codes)
        self._numeric = [shape for shape in codes if shape not in MISSING]
        # The decimal marks under which every cell is a number.
        self.marks = [
            mark
            for mark in ".,"
            if all(_places(shape, mark) is not None for shape in self._numeric)
        ]

    def _cells(self) -> Iterator[str]:
        return (cell for piece in self._pieces for cell in piece.split(END))

    def _by_cell(self, by_shape: list[bool] | list[int]) -> Array:
        return np.asarray(np.array(by_shape)[np.concatenate(self._codes)])

    def column(self, decimal: str | None, evidence: set[str], separator: str) -> Column:
        """`decimal` is the user's choice; `evidence` the marks that other columns surely use."""
        marks = [mark for mark in self.marks if decimal in (None, mark)]
        if not marks:
            return self._not_numeric(decimal)
        doubtful = [_places(shape, ".") != _places(shape, ",") for shape in self._shapes]
        doubtful = [d and s not in MISSING for d, s in zip(doubtful, self._shapes, strict=True)]
        if len(marks) == 2 and any(doubtful):
            # Failing other evidence, the separator vouches for its usual partner, and no other.
            usual = {",": ".", ";": ","}.get(separator)
            written = {"." if "." in s else "," for s in self._numeric if "." in s or "," in s}
            marks = list(evidence or (written if written == {usual} else ()))
            if len(marks) != 1:
                return self._as_text(
                    self._by_cell(doubtful),
                    "{} kann eine Dezimalzahl sein oder Tausender trennen. Nennen Sie das "
                    "Dezimalzeichen: --decimal comma oder --decimal point.",
                )
        return self._as_numbers(marks[0])

    def _not_numeric(self, decimal: str | None) -> Column:
        def strange(marks: str) -> list[bool]:
            return [
                shape not in MISSING and all(_places(shape, mark) is None for mark in marks)
                for shape in self._shapes
            ]

        if not any(bad := strange(".,")):
            rows = min((self._by_cell(strange(mark)) for mark in decimal or ".,"), key=np.sum)
            source = "dem gewählten" if decimal else "dem der übrigen Zellen"
            return self._as_text(rows, f"In {{}} passt das Dezimalzeichen nicht zu {source}.")
        shape, rows = self._shapes[bad.index(True)], self._by_cell(bad)
        if shape == "-":
            return self._as_text(
                rows,
                "{} bedeutet in amtlichen Tabellen 0, anderswo einen fehlenden Wert. Wählen Sie "
                "--dash zero oder --dash missing.",
            )
        if re.fullmatch(r"[-+o9.,\s]*[%€$£][-o9.,\s]*", shape):
            return self._as_text(rows, "{} hat eine Einheit. Speichern Sie nur die Zahlen.")
        some_numbers = sum(bad) < len(self._numeric)
        hint = " Steht das für einen fehlenden Wert, nennen Sie es mit --missing."
        return self._as_text(rows, f"{{}} {NO_NUMBER}" + hint * some_numbers)

    def _as_text(self, bad: Array, problem: str) -> Column:
        known: dict[str, str] = {}  # one string for all equal cells
        cells = np.array([known.setdefault(cell, cell) for cell in self._cells()], dtype=object)
        row = bad.argmax()
        complaint = f"{place(self._lines[row], self._name)}: {problem.format(quoted(cells[row]))}"
        return Column(self._name, cells, self._missing(), complaint)

    def _missing(self) -> Array:
        return self._by_cell([shape in MISSING for shape in self._shapes])

    def _as_numbers(self, mark: str) -> Column:
        parts = [shape.partition("e") for shape in self._shapes]
        long = [d.count("9") > MAX_DIGITS or e.count("9") > 4 for d, _, e in parts]
        if any(long):
            return self._as_text(self._by_cell(long), f"{{}} geht nicht. {OUT_OF_RANGE}")
        places = self._by_cell([_places(shape, mark) or 0 for shape in self._shapes])
        # A cell holds no whole number if it is missing, and two if it has an exponent.
        counts = self._by_cell([(s not in MISSING) + ("e" in s) for s in self._shapes])
        found = np.concatenate([*map(_whole_numbers, self._pieces), [0]])
        starts = np.cumsum(counts) - counts
        digits, scientific = np.where(counts > 0, found[starts], 0), counts == 2
        if scientific.any():
            places[scientific] -= found[starts[scientific] + 1].astype(int)
            places[digits == 0] = 0
            size = np.log10(np.maximum(abs(digits.astype(float)), 1)) - places
            if (extreme := abs(size) > MAX_EXPONENT).any():
                return self._as_text(extreme, f"{{}} geht nicht. {OUT_OF_RANGE}")
        return Column(self._name, from_decimals(digits, places), self._missing())
