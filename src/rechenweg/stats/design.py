"""From a formula and a table to the columns of numbers that least squares works on."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

import numpy as np

from rechenweg.data import Column, Table
from rechenweg.data.exact import Array, Exact, Floats, constant
from rechenweg.data.floats import from_floats
from rechenweg.data.table import OUT_OF_RANGE, in_range, place, quoted
from rechenweg.errors import RechenwegError
from rechenweg.stats.formula import Formula, Node

MAX_TERMS = 40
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
        where = place(table.lines[bad.argmax()], "“, „".join(dict.fromkeys(node.columns)))
        start = f"{where}: " if node.columns else ""
        raise RechenwegError(f"{start}{node} lässt sich nicht berechnen. {why}")


def _in_floats(node: Node, table: Table, arguments: list[Exact]) -> Exact:
    with np.errstate(all="ignore"):
        result = _FUNCTIONS[node.text](*(argument.floats for argument in arguments))
    _refuse(node, table, ~np.isfinite(result), _DOMAINS.get(node.text, OUT_OF_RANGE))
    _refuse(node, table, ~in_range(result), OUT_OF_RANGE)
    return from_floats(result)


def _bounded(node: Node, table: Table, result: Exact) -> Exact:
    size = result.bits - result.denominator.bit_length()
    if max(result.bits, result.denominator.bit_length()) > _MAX_BITS or abs(size) > 400:
        raise RechenwegError(f"{node} ergibt Zahlen mit zu vielen Ziffern.")
    return result


def _evaluate(node: Node, table: Table) -> Exact:
    """Exact for + − ·, whole powers and division by a number; otherwise as good as a float."""
    if node.kind == "column":
        return table[node.text].exact
    if node.kind == "number":
        return constant(Fraction(node.text), len(table))
    if node.is_factor:
        raise RechenwegError(f"Mit {node} lässt sich nicht rechnen; es muss für sich stehen.")
    arguments = [_evaluate(argument, table) for argument in node.arguments]
    first, last = arguments[0], arguments[-1]
    number = last.at(0) if len(table) and not node.arguments[-1].columns else None
    match node.text:
        case "I" | "":
            return first
        case "abs":
            return first * Exact(np.sign(first.scaled))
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
                result = _bounded(node, table, result * first)
        case _:
            result = _in_floats(node, table, arguments)
    return _bounded(node, table, result)


def numeric(node: Node, table: Table) -> Column:
    if node.kind == "column":
        return replace(table[node.text], name=str(node), cells=table[node.text].exact)
    return Column(str(node), _evaluate(node, table), np.zeros(len(table), dtype=bool))


def _groups(factor: Node, table: Table) -> Array:
    """Each row's group, as text or as a float."""
    (inner,) = factor.arguments
    return np.asarray(table[inner.text] if inner.kind == "column" else numeric(inner, table))


def _alphabetical(level: str | float) -> object:
    """As R sorts in a German or English locale: ä beside a, and a before A."""
    if not isinstance(level, str):
        return level
    letters = unicodedata.normalize("NFD", level.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), letters, level.swapcase()


def level_name(level: str | float) -> str:
    return level if isinstance(level, str) else repr(level).removesuffix(".0")


class Design:
    """Knows the levels of each factor, and so can build the same columns for new data."""

    def __init__(self, formula: Formula, table: Table) -> None:
        self.formula = formula
        self.levels: dict[Node, list[str | float]] = {}
        # R's coding: the first level is the reference, except once if there is no intercept.
        self.coded: dict[Node, list[str | float]] = {}
        for factor in (term for term in formula.terms if term.is_factor):
            levels = set(_groups(factor, table).tolist())
            if not 2 <= len(levels) <= MAX_TERMS + 1:
                raise RechenwegError(
                    f"{factor} braucht 2 bis {MAX_TERMS + 1} Gruppen, hat aber {len(levels)}."
                )
            self.levels[factor] = sorted(levels, key=_alphabetical)  # type: ignore[arg-type]
            skip = 1 if formula.has_intercept or self.coded else 0
            self.coded[factor] = self.levels[factor][skip:]
        self.widths = {term: len(self.coded.get(term, [term])) for term in formula.terms}
        if (count := sum(self.widths.values())) > MAX_TERMS:
            raise RechenwegError(f"Das Modell hat {count} Terme; möglich sind {MAX_TERMS}.")

    def predictors(self, table: Table) -> list[Column]:
        columns = []
        for term in self.formula.terms:
            columns += self._dummies(term, table) if term.is_factor else [numeric(term, table)]
        return columns

    def _dummies(self, factor: Node, table: Table) -> list[Column]:
        groups = _groups(factor, table)
        for new in set(groups.tolist()) - set(self.levels[factor]):
            raise RechenwegError(f"Die Gruppe {quoted(new)} kam in {factor} nicht vor.")
        return [
            Column.of((groups == level).astype(int), f"{factor}{level_name(level)}")
            for level in self.coded[factor]
        ]
