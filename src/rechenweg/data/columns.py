"""From a column's cells to a `Column`, which keeps its questions until someone calculates."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from rechenweg.data import codes
from rechenweg.data.cells import WIDEST, Spans
from rechenweg.data.exact import Array
from rechenweg.data.numerals import (
    DASHES,
    MARKS,
    MISSING,
    Alike,
    OutOfRangeError,
    by_shape,
    notation,
    numbers,
)
from rechenweg.data.table import NO_NUMBER, OUT_OF_RANGE, Column, place, quoted
from rechenweg.errors import Answer

_DECIMAL = (",", "Dezimalkomma", "comma"), (".", "Dezimalpunkt", "point")
_DASH = Answer("null", {"dash": "zero"}), Answer("fehlender Wert", {"dash": "missing"})
_USUAL_MARK = {",": ".", ";": ","}  # by separator


@dataclass(frozen=True)
class ColumnReader:
    name: str
    cells: Spans
    lines: Array
    file: str
    separator: str
    marks: str  # the decimal marks that the user allows
    meanings: dict[str, str]  # cells that the user declared to be missing ("") or "0"
    real: list[str]  # what the user declared to be no code

    def read(self) -> Column:
        groups, missing = [], np.zeros(len(self.lines), dtype=bool)
        shapes = by_shape(self.cells, self.meanings)
        for group in shapes:
            if group.shape in MISSING:
                missing[group.rows] = True
            elif _marks(group):
                groups.append(group)
            else:
                has_numbers = bool(groups) or any(map(_marks, islice(shapes, 50)))
                return self._no_number(group.rows[0], has_numbers)
        # A bare zero, as a dash becomes, needs no unit.
        units = {_unit(group): group.rows[0] for group in reversed(groups) if group.shape != "0"}
        if len(units) > 1:
            first, other = sorted(units.values())[:2]
            return self._text(other, f"hat eine andere Einheit als {quoted(self._cell(first))}.")
        try:
            return replace(self._decided(groups, missing), unit="".join(units))
        except OutOfRangeError as error:
            return self._text(error.args[0], f"geht nicht. {OUT_OF_RANGE}")

    def _decided(self, groups: list[Alike], missing: Array) -> Column:
        """The numbers, if the cells, the user or the separator settle their decimal mark."""
        misfits = {mark: [g.rows for g in groups if mark not in _marks(g)] for mark in self.marks}
        marks = [mark for mark in self.marks if not misfits[mark]]
        if not marks:
            fewest = min(map(np.concatenate, misfits.values()), key=len)
            others = "die übrigen Zellen" if self.marks == MARKS else "gewählt"
            return self._text(fewest[0], f"hat ein anderes Dezimalzeichen als {others}.")
        if len(marks) == 1:
            return replace(self._numbers(groups, marks[0], missing), decimal=marks[0])
        doubtful = [g for g in groups if notation(g.shape, ".") != notation(g.shape, ",")]
        if not doubtful:
            return self._numbers(groups, ".", missing)
        problem = "kann eine Dezimalzahl sein oder Tausender trennen."
        readings = {mark: self._numbers(groups, mark, missing) for mark in MARKS}
        row = int(doubtful[0].rows[0])
        answers = (
            Answer(
                f"{label}: {self._cell(row)} ist {_written(readings[own][row])}",
                {"decimal": option},
            )
            for own, label, option in _DECIMAL
        )
        readings[""] = self._text(row, problem, *answers)
        # The separator vouches for its usual partner, and for no other.
        usual = _USUAL_MARK.get(self.separator, "")
        mark = usual if all(usual in group.shape for group in doubtful) else ""
        return replace(readings[mark], decimal=mark, readings=readings)

    def _numbers(self, groups: list[Alike], mark: str, missing: Array) -> Column:
        column = Column(self.name, numbers(groups, mark, len(self.lines)), missing)
        declared = codes.values(text for text, meaning in self.meanings.items() if not meaning)
        if declared:  # -99 may stand in the file as -99,00
            column = replace(column, missing=missing | np.isin(column.exact.floats, declared))
        found = codes.suspects(column, codes.values(self.real))
        if not found:
            return column
        row = int(np.isin(column.exact.floats, found).argmax())
        named = [f"{self.name}={code:.10g}" for code in found]
        written = " und ".join(quoted(_written(code)) for code in found)
        verb = "liegen" if len(found) > 1 else "liegt"
        return replace(
            column,
            complaint=f"{self._place(row)}: {written} {verb} weit neben den übrigen Werten. So "
            "werden oft fehlende Werte eingetragen.",
            answers=(
                Answer("fehlender Wert", {"missing": named}),
                Answer("echter Wert", {"real": named}),
            ),
        )

    def _no_number(self, row: int, has_numbers: bool) -> Column:
        if (cell := self._cell(row)) in DASHES:
            problem = "bedeutet in amtlichen Tabellen 0, anderswo einen fehlenden Wert."
            return self._text(row, problem, *_DASH)
        if cell.isdigit():
            return self._text(row, f"geht nicht. {OUT_OF_RANGE}")
        if not has_numbers:
            return self._text(row, NO_NUMBER)
        skip = Answer("Zeile weglassen", {"skip": [int(self.lines[row])]})
        marker = f"{self.name}={cell}" if "=" in cell else cell
        missing = Answer("fehlender Wert", {"missing": [marker]})
        answers = [missing, skip] if len(cell) < WIDEST / 2 else [skip]
        return self._text(row, "ist keine Zahl, steht aber zwischen Zahlen.", *answers)

    def _text(self, row: int, problem: str, *answers: Answer) -> Column:
        texts = self.cells.texts()
        # One string for all equal cells.
        known = {text: unicodedata.normalize("NFC", text) for text in set(texts)}
        known = {text: self.meanings.get(cell, cell) for text, cell in known.items()}
        cells = np.array([known[text] for text in texts], dtype=object)
        missing = np.array([cell in MISSING for cell in cells], dtype=bool)
        complaint = f"{self._place(row)}: {quoted(texts[row])} {problem}"
        return Column(self.name, cells, missing, complaint, answers=answers)

    def _cell(self, row: int) -> str:
        return self.cells.take(slice(row, row + 1)).texts()[0]

    def _place(self, row: int) -> str:
        return place(self.lines[row], self.name, self.file)


def _written(value: float) -> str:
    return f"{float(value):.10g}".replace(".", ",")


def _marks(group: Alike) -> str:
    """The decimal marks under which the cells are numbers."""
    return "".join(mark for mark in MARKS if notation(group.shape, mark))


def _unit(group: Alike) -> str:
    written = notation(group.shape, ".") or notation(group.shape, ",")
    return written.unit if written else ""
