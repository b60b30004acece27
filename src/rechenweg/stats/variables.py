"""The values of a formula's variables: arithmetic on columns, scaled values and groups."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from rechenweg.data import Column, Table
from rechenweg.data.exact import Array, Exact, Floats, constant, cross_products
from rechenweg.data.floats import from_floats
from rechenweg.data.table import OUT_OF_RANGE, in_range, quoted
from rechenweg.errors import RechenwegError
from rechenweg.stats.descriptive import mean, root
from rechenweg.stats.model_formula import MAX_TERMS, Node

Level = str | float
MAX_POWER = 40
_MAX_BITS = 2000
_FUNCTIONS: dict[str, Callable[..., Floats]] = {
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "/": np.divide,
    "^": np.power,
}
_DOMAINS = dict.fromkeys(("log", "log2", "log10"), "Den Logarithmus gibt es nur für Werte über 0.")
_DOMAINS |= {
    "sqrt": "Die Wurzel gibt es nur für Werte ab 0.",
    "/": "Durch 0 lässt sich nicht teilen.",
    "^": "Diese Potenz gibt es für diesen Wert nicht.",
}


def _refuse(node: Node, table: Table, bad: Array, why: str) -> None:
    if bad.any():
        where = table.place(int(bad.argmax()), "“, „".join(dict.fromkeys(node.columns)))
        start = f"{where}: " if node.columns else ""
        raise RechenwegError(f"{start}{node} lässt sich nicht berechnen. {why}")


def _in_floats(node: Node, table: Table, arguments: list[Exact]) -> Exact:
    with np.errstate(all="ignore"):
        result = _FUNCTIONS[node.text](*(argument.floats for argument in arguments))
    _refuse(node, table, ~np.isfinite(result), _DOMAINS.get(node.text, OUT_OF_RANGE))
    _refuse(node, table, ~in_range(result), OUT_OF_RANGE)
    return from_floats(result)


def _bounded(node: Node, result: Exact) -> Exact:
    size = result.bits - result.denominator.bit_length()
    if max(result.bits, result.denominator.bit_length()) > _MAX_BITS or abs(size) > 400:
        raise RechenwegError(f"{node} ergibt Zahlen mit zu vielen Ziffern.")
    return result


def _alphabetical(level: Level) -> tuple[Level, ...]:
    """As R sorts in a German or English locale: ä beside a, and a before A."""
    if not isinstance(level, str):
        return (level,)
    letters = unicodedata.normalize("NFD", level.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), letters, level.swapcase()


def level_name(level: Level) -> str:
    return level if isinstance(level, str) else repr(level).removesuffix(".0")


def grouping(factor: Node) -> Node:
    """What stands inside factor() and relevel()."""
    return grouping(factor.arguments[0]) if factor.is_factor else factor


class Evaluator:
    """Evaluates variables on any rows, with the means and spreads that scale() finds in `table`."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._scalings: dict[Node, tuple[Fraction, Fraction]] = {}

    def numbers(self, node: Node, table: Table) -> Column:
        if node.kind == "column":
            return replace(table[node.text], name=str(node), cells=table[node.text].exact)
        nothing_missing = np.zeros(len(table), dtype=bool)
        return Column(str(node), self._evaluate(node, table), nothing_missing, source=table.source)

    def groups(self, factor: Node, table: Table) -> Array:
        """Each row's group: text, a float, or the label that SPSS or Stata has for that float."""
        codes = self._codes(factor, table)
        if labels := self._labels(factor):
            return np.array([labels.get(code, code) for code in codes.tolist()], dtype=object)
        return codes

    def _codes(self, factor: Node, table: Table) -> Array:
        inner = grouping(factor)
        if inner.kind == "column" and table[inner.text].is_text:
            return np.asarray(table[inner.text])
        return np.asarray(self.numbers(inner, table))

    def _labels(self, factor: Node) -> Mapping[Any, str]:
        inner = grouping(factor)
        labels = self._table[inner.text].value_labels if inner.kind == "column" else {}
        return labels if len(set(labels.values())) == len(labels) else {}

    def levels(self, factor: Node, table: Table) -> list[Level]:
        """The groups that occur, the reference first."""
        codes = sorted(set(self._codes(factor, table).tolist()), key=_alphabetical)
        labels = self._labels(factor)
        levels: list[Level] = [labels.get(code, code) for code in codes]
        if not 2 <= len(levels) <= MAX_TERMS + 1:
            raise RechenwegError(
                f"{factor} braucht 2 bis {MAX_TERMS + 1} Gruppen, hat aber {len(levels)}."
            )
        if factor.arguments[0].is_factor:
            levels = self.levels(factor.arguments[0], table)
        if factor.function == "relevel":
            levels.insert(0, levels.pop(self._reference(factor, levels)))
        return levels

    def _reference(self, factor: Node, levels: list[Level]) -> int:
        wanted, names = factor.keyword("ref"), [level_name(level) for level in levels]
        if isinstance(wanted, str) and wanted in names:
            return names.index(wanted)
        # In R a number is a position. Where it also names a group, either could be meant.
        if isinstance(wanted, int) and 1 <= wanted <= len(names):
            position = wanted - 1
            if str(wanted) not in names or names[position] == str(wanted):
                return position
        raise RechenwegError(
            f"In {factor} muss ref eine Gruppe nennen, in Anführungszeichen. "
            f"Es gibt: {', '.join(map(quoted, names))}."
        )

    def _scaling(self, node: Node) -> tuple[Fraction, Fraction]:
        """As in R, from all values of the variable, even in rows that lack another one."""
        if node not in self._scalings:
            known = ~np.any([self._table[name].missing for name in node.columns], axis=0)
            column = self.numbers(node.arguments[0], self._table.take(known))
            centre = mean(column).fraction if node.keyword("center") is not False else Fraction(0)
            spread = Fraction(1)
            if node.keyword("scale") is not False:
                squares = Fraction(
                    cross_products([column.exact])[0, 0], column.exact.denominator**2
                )
                squares -= len(column) * centre**2
                if not squares or len(column) < 2:
                    raise RechenwegError(f"{node} lässt sich nicht berechnen: Nichts streut.")
                spread = root(squares / (len(column) - 1)).fraction
            self._scalings[node] = centre, spread
        return self._scalings[node]

    def _evaluate(self, node: Node, table: Table) -> Exact:
        """Exact for + − ·, whole powers and division by a number; otherwise as good as a float."""
        if node.kind == "column":
            return table[node.text].exact
        if node.kind == "number":
            return constant(Fraction(node.text), len(table))
        if node.is_factor:
            raise RechenwegError(f"Mit {node} lässt sich nicht rechnen; es muss für sich stehen.")
        arguments = [self._evaluate(argument, table) for argument in node.arguments]
        first, last = arguments[0], arguments[-1]
        number = last.at(0) if len(table) and not node.arguments[-1].columns else None
        match node.text:
            case "I" | "":
                return first
            case "abs":
                return first * Exact(np.sign(first.scaled))
            case "scale" if node.columns:
                centre, spread = self._scaling(node)
                result = (first + constant(-centre, len(table))) * constant(1 / spread)
            case "scale":
                raise RechenwegError(f"{node} nennt keine Spalte.")
            case "+":
                result = first + last
            case "-":
                result = first + -last if len(arguments) == 2 else -first
            case "*":
                result = first * last
            case "/" if number:
                result = first * constant(1 / number)
            case "^" if number is not None and number in range(MAX_POWER + 1):
                result = constant(1, len(table))
                for _ in range(int(number)):
                    result = _bounded(node, result * first)
            case _:
                result = _in_floats(node, table, arguments)
        return _bounded(node, result)
