"""A table of named columns that keep their decimal values exactly."""

from __future__ import annotations

import copy
import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rechenweg.data.exact import Array, Exact, integers
from rechenweg.data.floats import from_floats
from rechenweg.errors import Answer, Question, RechenwegError
from rechenweg.numbers import Number, decimal_places, fraction, german, is_number

MAX_ROWS = 2_000_000
MAX_CELLS = 100_000_000
MAX_DIGITS = 40
MAX_EXPONENT = 60
NO_NUMBER = "ist keine Zahl."
OUT_OF_RANGE = (
    f"Eine Zahl darf höchstens {MAX_DIGITS} Ziffern haben und muss, wenn sie nicht 0 ist, "
    f"dem Betrag nach zwischen 1e-{MAX_EXPONENT} und 1e{MAX_EXPONENT} liegen."
)


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise RechenwegError(f"Die Tabelle hat mehr als {german(MAX_ROWS)} Zeilen.")


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise RechenwegError(f"Die Tabelle hat mehr als {german(MAX_CELLS)} Zellen.")


def in_range(values: Array) -> Array:
    size = abs(values)
    return np.asarray((size == 0) | ((size >= 10.0**-MAX_EXPONENT) & (size <= 10.0**MAX_EXPONENT)))


def place(line: int, name: str, file: str = "") -> str:
    within = f"Zeile {line}, Spalte „{name}“" if name else f"Wert {line}"
    return f"„{file}“, {within}" if file else within


def line_numbers(lines: Sequence[object]) -> str:
    return f"Zeile {', '.join(map(str, lines[:10]))}{', …' if len(lines) > 10 else ''}"


def quoted(text: object) -> str:
    """Text from a file, made fit for one line of a message."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[:41])
    return f"„{shown[:40]}…“" if len(shown) > 40 else f"„{shown}“"


class LeftOut(NamedTuple):
    """Zeilen, die aus demselben Grund nicht mitgerechnet werden, mit ihren Nummern in der Datei."""

    reason: str
    lines: list[int]

    def __str__(self) -> str:
        count = "Eine Zeile" if len(self.lines) == 1 else f"{german(len(self.lines))} Zeilen"
        verb = "wurde" if len(self.lines) == 1 else "wurden"
        return f"{count} {verb} weggelassen: {self.reason} ({line_numbers(self.lines)})."


@dataclass(frozen=True, eq=False, repr=False)
class Column:
    """Eine Spalte. Ihre Zellen sind `Number` oder Text, fehlende Werte `None`."""

    name: str
    cells: Exact | Array
    missing: Array
    # What stands against calculating with the cells. It is raised only if someone tries.
    complaint: str = ""
    label: str = ""
    unit: str = ""
    source: str = ""
    answers: tuple[Answer, ...] = ()  # to the complaint
    value_labels: Mapping[Any, str] = field(default_factory=dict)  # as SPSS and Stata have them
    decimal: str = ""  # the decimal mark that the column vouches for
    # If the mark matters and the cells leave it open: the column under each, and under "" asking.
    readings: Mapping[str, Column] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", self.label or self.name)

    @classmethod
    def of(cls, values: Any, name: str = "") -> Column:
        """Eine Spalte aus einer Liste, einem Array oder einer pandas-Spalte."""
        if isinstance(values, Column):
            own = values.label != values.name
            return replace(values, name=name or values.name, label=values.label if own else "")
        array = _array(values, name)
        missing = np.ma.getmaskarray(values) if np.ma.isMA(values) else np.zeros(len(array), bool)
        if array.dtype.kind in "iu":
            return cls(name, Exact(integers(array.tolist())), missing)
        if array.dtype == np.float64:
            missing = missing | np.isnan(array)
            if in_range(known := np.where(missing, 0.0, array)).all():
                return cls(name, from_floats(known), missing)
        missing = missing | np.array(list(map(_is_missing, array)), dtype=bool)
        cells = [0 if gap else cell for cell, gap in zip(array, missing, strict=True)]
        for row, cell in enumerate(cells, 1):
            if problem := _problem(cell):
                text = np.array([str(cell) for cell in cells], dtype=object)
                return cls(name, text, missing, f"{place(row, name)}: {problem}")
        places = max(map(_written_places, cells), default=0)
        return cls(name, Exact.from_fractions([fraction(cell) for cell in cells], places), missing)

    @property
    def is_text(self) -> bool:
        return not isinstance(self.cells, Exact)

    def need_numbers(self) -> None:
        if self.answers:
            raise Question(self.complaint, self.answers)
        if self.complaint:
            raise RechenwegError(self.complaint)

    @property
    def exact(self) -> Exact:
        self.need_numbers()
        assert isinstance(self.cells, Exact)  # text always has a complaint
        return self.cells

    @cached_property
    def places(self) -> int:
        """Die meisten Nachkommastellen einer Zelle; sechs, wenn sie nie enden."""
        if not isinstance(self.cells, Exact):
            return 0
        places = decimal_places(Fraction(1, self.cells.denominator))
        return 6 if places is None else places

    def take(self, rows: Array | slice) -> Column:
        cells = self.cells.take(rows) if isinstance(self.cells, Exact) else self.cells[rows]
        readings = {mark: column.take(rows) for mark, column in self.readings.items()}
        return replace(self, cells=cells, missing=self.missing[rows], readings=readings)

    def read_with(self, mark: str) -> Column:
        """The column under this decimal mark, or with its question if there is none."""
        if mark not in self.readings:
            return self
        described = {key: getattr(self, key) for key in ("name", "label", "unit", "source")}
        return replace(self.readings[mark], **described)

    def __len__(self) -> int:
        return len(self.missing)

    def __getitem__(self, row: int | slice) -> Any:
        if isinstance(row, slice):
            return self.take(row)
        if self.missing[row]:
            return None
        if isinstance(self.cells, Exact):
            return Number(self.cells.at(row), self.places)
        return self.cells[row]

    def __iter__(self) -> Iterator[Any]:
        return (self[row] for row in range(len(self)))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        if isinstance(self.cells, Exact):
            return np.asarray(np.where(self.missing, np.nan, self.cells.floats), dtype)
        return np.asarray(np.where(self.missing, np.array(None), self.cells), dtype)

    def __repr__(self) -> str:
        cells = "; ".join("NA" if cell is None else str(cell) for cell in self[:12])
        return f"{self.name}: {cells}{'; …' if len(self) > 12 else ''}"


def sources(columns: Iterable[Column]) -> str:
    """The source of whatever is made from these columns."""
    return "; ".join(dict.fromkeys(column.source for column in columns if column.source))


def _array(values: Any, name: str) -> Array:
    # pandas would hand over whole numbers with gaps as floats.
    if isinstance(values, Iterator) or hasattr(getattr(values, "dtype", None), "na_value"):
        values = list(values)
    # numpy would turn a `Number` into a mere float, and the numbers beside a word into text.
    kinds = set(map(type, values)) if isinstance(values, list | tuple) else set()
    mixed = not kinds <= {float, np.float64}
    array = integers(values) if kinds == {int} else np.asarray(values, object if mixed else None)
    if array.ndim != 1:
        subject = f"Die Werte von „{name}“" if name else "Die Werte"
        raise RechenwegError(f"{subject} müssen eine einfache Liste sein.")
    check_rows(len(array))
    return array


def _is_missing(cell: Any) -> bool:
    if isinstance(cell, str):
        return not cell.strip()
    # pandas' NA refuses to be compared; nan and NaT differ from themselves.
    return cell is None or type(cell).__name__ == "NAType" or bool(cell != cell)


def _problem(cell: Any) -> str:
    if not is_number(cell) or isinstance(cell, np.timedelta64):
        return f"{quoted(cell)} {NO_NUMBER}"
    size = abs(cell.item() if isinstance(cell, np.generic) else cell)
    if size and not 10.0**-MAX_EXPONENT <= size <= 10.0**MAX_EXPONENT:
        return OUT_OF_RANGE
    return OUT_OF_RANGE if _written_places(cell) > MAX_DIGITS + MAX_EXPONENT else ""


def _written_places(cell: object) -> int:
    if isinstance(cell, Decimal):
        return max(0, -int(cell.as_tuple().exponent))
    return (cell.places or 0) if isinstance(cell, Number) else 0


def column_names(data: Any) -> dict[str, Any]:
    """The columns of a mapping or frame: our name for each, and the key that it has there."""
    if not hasattr(data, "keys"):
        raise RechenwegError("Die Daten müssen eine Tabelle, ein dict oder ein DataFrame sein.")
    return {unicodedata.normalize("NFC", str(key)): key for key in data.keys()}  # noqa: SIM118


def unknown_column(name: str, names: list[str], file: str = "") -> RechenwegError:
    wanted, folded = name.casefold(), {known.casefold(): known for known in names}
    end = ", …" if len(names) > 15 else "."
    hint = f"Es gibt: {', '.join(map(quoted, names[:15]))}{end}"
    # The reader makes „x.1“ and „x.2“ of equal names, or „Stadt Räder“ and „Land Räder“.
    containing = [known for known in folded if re.search(rf"\b{re.escape(wanted)}\b", known)]
    longer = [known for known in folded if known.startswith(wanted)]
    if close := containing[:6] or difflib.get_close_matches(wanted, folded, 1) or longer[:1]:
        hint = f"Meinten Sie {' oder '.join(f'„{folded[known]}“' for known in close)}?"
        if not close[0].replace(".", "_").isidentifier():
            hint += " In einer Formel steht ein solcher Name zwischen `Backticks`."
    within = f" in „{file}“" if file else ""
    return RechenwegError(f"Die Spalte „{name}“ gibt es{within} nicht. {hint}")


class Table:
    """Eine Tabelle, aus einem dict von Listen oder Arrays oder aus einem pandas-DataFrame."""

    def __init__(self, data: Any, lines: Array | None = None) -> None:
        self._columns = {
            name: Column.of(data[key], name) for name, key in column_names(data).items()
        }
        lengths = {len(column): name for name, column in self._columns.items()}
        if len(lengths) > 1:
            found = ", ".join(f"„{name}“ hat {length}" for length, name in lengths.items())
            raise RechenwegError(f"Die Spalten sind verschieden lang: {found} Werte.")
        if lines is None:
            lines = (
                data.lines if isinstance(data, Table) else np.arange(max(lengths, default=0)) + 1
            )
        # Where each row stood in its file, for messages.
        self.lines: Array = lines
        self.file: str = data.file if isinstance(data, Table) else ""
        self.header: int | None = data.header if isinstance(data, Table) else None
        self.left_out: tuple[LeftOut, ...] = data.left_out if isinstance(data, Table) else ()

    def _with(self, columns: Iterable[Column]) -> Table:
        table = copy.copy(self)
        table._columns = {column.name: column for column in columns}
        return table

    @property
    def source(self) -> str:
        """Woher die Daten stammen, wie es `credited` festgehalten hat."""
        return sources(self._columns.values())

    def place(self, row: int, name: str) -> str:
        """Where a cell stands, to begin a message."""
        return place(self.lines[row], name, self.file)

    @property
    def names(self) -> list[str]:
        return list(self._columns)

    def keys(self) -> list[str]:
        return self.names

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, name: str) -> Column:
        if name not in self._columns:
            raise unknown_column(str(name), self.names, self.file)
        return self._columns[name]

    def renamed(self, names: Mapping[str, str]) -> Table:
        """Only the columns that are the values of `names`, each under its key."""
        return self._with(Column.of(self[old], new) for new, old in names.items())

    def take(self, rows: Any) -> Table:
        """Die Zeilen, die ein Ausschnitt, eine Liste von Positionen oder eine Maske auswählt."""
        table = self._with(column.take(rows) for column in self._columns.values())
        table.lines = self.lines[rows]
        return table

    def complete(self) -> Table:
        """Die Zeilen, in denen kein Wert fehlt. Die übrigen stehen in `left_out`."""
        table = self
        for name in self:
            if (gaps := table[name].missing).any():
                left_out = LeftOut(f"fehlender Wert in {quoted(name)}", table.lines[gaps].tolist())
                table = table.take(~gaps)
                table.left_out += (left_out,)
        return table

    def select(self, names: Iterable[str]) -> Table:
        """The columns of one model. They vouch for each other's decimal mark, and must be sure."""
        columns = [self[name] for name in names]
        marks = {column.decimal for column in columns} - {""}
        mark = marks.pop() if len(marks) == 1 else ""
        columns = [column.read_with(mark) for column in columns]
        for column in columns:
            if not column.is_text:  # text may still be a factor
                column.need_numbers()
        return self._with(columns)

    def where(self, /, **wanted: object) -> Table:
        """Die Zeilen mit diesen Werten, etwa `where(art="Adelie")`."""
        rows = np.ones(len(self), dtype=bool)
        for name, value in wanted.items():
            rows &= np.asarray(self[name]) == value
        return self.take(rows)

    def labelled(self, /, **labels: tuple[str, str]) -> Table:
        """Dieselbe Tabelle mit Bezeichnung und Einheit, etwa `labelled(x=("Zeit", "min"))`."""
        changed = {
            name: replace(self[name], label=label, unit=unit)
            for name, (label, unit) in labels.items()
        }
        return self._with((self._columns | changed).values())

    def credited(self, source: str) -> Table:
        """Dieselbe Tabelle mit ihrer Quelle, etwa `credited("Anscombe 1973")`."""
        return self._with(replace(column, source=source) for column in self._columns.values())

    def __repr__(self) -> str:
        return "\n".join([f"Tabelle mit {len(self)} Zeilen", *map(repr, self._columns.values())])
