"""The example that runs through the lessons, and the file in which a lecturer names her own."""

import csv
import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rechenweg.data import Column, Table, read
from rechenweg.data.reader import OPTION_VALUES
from rechenweg.errors import Options, Question, RechenwegError

_OF_AN_AXIS = ("spalte", "name", "einheit")
_R_READERS = [("read.csv", ",", "."), ("read.csv2", ";", ",")]  # with separator and decimal mark


@dataclass(frozen=True)
class Example:
    """Eine Tabelle aus zwei Spalten: dem Prädiktor und dem Kriterium."""

    path: Path
    data: Table

    @property
    def x(self) -> Column:
        """Der Prädiktor, ohne die Zeilen mit Lücken."""
        return self.data.complete()[self.data.names[0]]

    @property
    def y(self) -> Column:
        """Das Kriterium, ohne die Zeilen mit Lücken."""
        return self.data.complete()[self.data.names[1]]

    @property
    def formula(self) -> str:
        return f"{self.y.name} ~ {self.x.name}"

    @property
    def in_r(self) -> str:
        """R-Code für dieselben Zeilen: aus der Datei, wenn R sie ebenso liest, sonst als Zahlen."""
        x, y = self.x, self.y
        rows = list(zip(x, y, strict=True))
        for function, separator, mark in _R_READERS:
            if _as_r_reads(self.path, separator, mark, x.name, y.name) == rows:
                return f'na.omit({function}("{self.path.name}")[c("{x.name}", "{y.name}")])'
        columns = (f"{each.name} = c({', '.join(map(_r_number, each))})" for each in (x, y))
        return f"data.frame({', '.join(columns)})"


def _r_number(value: float) -> str:
    return repr(float(value)).removesuffix(".0")


def _as_r_reads(path: Path, separator: str, mark: str, *names: str) -> list[tuple[float, ...]]:
    """The complete rows of these columns; none if R would see text, or need to be told more."""
    number = re.compile(rf"-?[0-9]+([{mark}][0-9]+)?")
    try:
        rows = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter=separator)
        cells = [[row[name] for name in names] for row in rows]
    except (UnicodeError, csv.Error, KeyError):
        return []
    if not all(cell in ("", "NA") or number.fullmatch(cell or "") for row in cells for cell in row):
        return []
    complete = [row for row in cells if all(map(number.fullmatch, row))]
    return [tuple(float(cell.replace(",", ".")) for cell in row) for row in complete]


def described(description: Path) -> Example:
    try:
        settings = tomllib.loads(description.read_text("utf-8-sig"))
        path = description.parent / _text(settings, "datei")
        labels = dict(_label(settings, axis) for axis in ("x", "y"))
        if len(labels) < 2:
            raise RechenwegError("x und y nennen dieselbe Spalte.")
        table = read(path, **_read_options(settings)).select(labels).labelled(**labels)
        for name in labels:
            table[name].need_numbers()
        return Example(path, table.credited(_text(settings, "quelle")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise RechenwegError(f"{description}: Das ist kein gültiges TOML ({error}).") from None
    except Question as question:
        advice = "Schreiben Sie das in die erste Zeile dieser Datei."
        raise RechenwegError(f"{description}: {question.worded(_as_toml)} {advice}") from None
    except RechenwegError as error:
        raise RechenwegError(f"{description}: {error}") from None


def _read_options(settings: dict[str, Any]) -> Options:
    options = {key: settings[key] for key in settings.keys() - {"datei", "quelle", "x", "y"}}
    unknown = options.keys() - {*OPTION_VALUES, "missing", "real", "header", "skip", "sheet"}
    unknown |= {f"{axis}.{key}" for axis in "xy" for key in settings[axis].keys() - _OF_AN_AXIS}
    if unknown:
        advice = "Optionen zum Lesen stehen vor [x] und [y]."
        raise RechenwegError(f"Die Angabe {min(unknown)} ist unbekannt. {advice}")
    return options


def _as_toml(options: Options) -> str:
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in options.items())
    return ", ".join(lines)


def _label(settings: dict[str, Any], axis: str) -> tuple[str, tuple[str, str]]:
    column, label, unit = (_text(settings, axis, key) for key in _OF_AN_AXIS)
    if not column.isidentifier():
        advice = "Nehmen Sie nur Buchstaben, Ziffern und _, damit der Name auch in R gilt."
        raise RechenwegError(f"Benennen Sie die Spalte „{column}“ um. {advice}")
    return column, (label, unit)


def _text(settings: Any, *keys: str) -> str:
    for key in keys:
        settings = settings.get(key) if isinstance(settings, dict) else None
    if not isinstance(settings, str):
        raise RechenwegError(f"Es fehlt die Angabe {'.'.join(keys)} als Text in Anführungszeichen.")
    return settings
