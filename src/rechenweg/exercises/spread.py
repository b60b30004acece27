"""How far the results of sound hand calculations can lie apart.

Sound means that each value is carried with at least two places, the slope with at least three.
Every formula is evaluated at the extremes that such rounding allows for its inputs.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import product

from rechenweg.numbers import half_unit, round_exactly, scaled, significant_places
from rechenweg.steps import Calculation, Formula, Sum, Symbol, Undefined, formulas
from rechenweg.steps.expression import Constant, Expression, Operation

LEAST_PLACES = 2
FURTHER_PLACES = 4  # rounding later than this no longer shows in an answer
MOST_CROSSED = 3  # of more inputs to a sum, the extremes are not all combined
_MOST_ROWS_ADDED = 250  # the sums of a longer table come from software

Ends = tuple[Fraction, ...]  # the lowest and the highest value, or the only one


class Rounded(Expression):
    """Rundet einen Ausdruck, wo es nicht vorgesehen ist; mit `cut` wird abgeschnitten."""

    def __init__(self, expression: Expression, places: int, *, cut: bool = False) -> None:
        super().__init__(expression)
        self.places, self.cut = places, cut

    def apply(self, *values: Fraction) -> Fraction:
        if self.cut:
            return Fraction(math.trunc(values[0] * 10**self.places), 10**self.places)
        return round_exactly(values[0], self.places)


def slope_places(hand: Calculation) -> int:
    """Three, or more for a slope so small that these would leave less than two digits."""
    return max(3, significant_places(hand.exactly.value(formulas.slope), 2))


@dataclass(frozen=True)
class Spread:
    """The sound results of `hand`, or what becomes of them with other formulas and values."""

    hand: Calculation
    changes: Mapping[str, Formula] = field(default_factory=dict)
    values: Mapping[str, Ends] = field(default_factory=dict)
    sound: Spread | None = None  # holds for all that the changes and values leave alone
    _carried: dict[str, Ends] = field(default_factory=dict)
    _inputs: dict[str, dict[str, Symbol]] = field(default_factory=dict)

    def varied(self, changes: Iterable[Formula], values: dict[str, Ends] | None = None) -> Spread:
        by_name = {change.name: change for change in changes}
        for name, change in by_name.items():
            if any(name in self.inputs(symbol) for symbol in change.expression.symbols):
                raise Undefined(f"{change.text} hinge so von sich selbst ab.")
        return Spread(self.hand, by_name, values or {}, self)

    def formula(self, symbol: Symbol) -> Formula | None:
        """What computes the symbol; None if it is given or comes from software."""
        formula = self.hand.formula(symbol)
        if formula and symbol.name in self.changes:
            return self.changes[symbol.name]
        is_software = symbol.name in self.hand.known and len(self.hand.rows) > _MOST_ROWS_ADDED
        return None if is_software else formula

    def inputs(self, symbol: Symbol) -> dict[str, Symbol]:
        """The symbol and all that enters it, however indirectly, as far back as the `values`."""
        if symbol.name not in self._inputs:
            found, formula = {symbol.name: symbol}, self.formula(symbol)
            if formula and symbol.name not in self.values:
                for earlier in formula.expression.symbols:
                    found |= self.inputs(earlier)
            self._inputs[symbol.name] = found
        return self._inputs[symbol.name]

    @property
    def digits(self) -> int:
        """The significant digits that small values keep, unless all are rounded alike."""
        return 0 if "*" in self.hand.places else 2

    def least_places(self, symbol: Symbol) -> int:
        if symbol.name == formulas.slope.name:
            return slope_places(self.hand)
        if not self.digits:
            return LEAST_PLACES
        return max(LEAST_PLACES, (self.hand.places_of(symbol) or 0) - 1)

    def result(self, symbol: Symbol, row: int | None = None) -> Ends:
        """The results before they are themselves rounded."""
        formula = self.formula(symbol)
        if formula is None:
            return hull(hand.value(symbol, row) for hand in (self.hand, self.hand.exactly))
        if isinstance(formula, Sum):
            return self._sum(formula)
        return self._evaluate(formula.expression, row)

    def carried(self, symbol: Symbol, row: int | None = None) -> Ends:
        """The values with which a calculation may go on."""
        if symbol.name in self.values:
            return self.values[symbol.name]
        if symbol.per_row:
            return self._cell(symbol, row)
        if symbol.name not in self._carried:
            varied = [*self.changes, *self.values]
            if self.sound and self.sound.inputs(symbol).keys().isdisjoint(varied):
                return self.sound.carried(symbol)
            self._carried[symbol.name] = self._rounded_result(symbol)
        return self._carried[symbol.name]

    def _rounded_result(self, symbol: Symbol) -> Ends:
        ends = self.result(symbol)
        if symbol.name in self.hand.givens:  # taken as printed
            return ends
        return roundings(ends, self.least_places(symbol))

    def _cell(self, symbol: Symbol, row: int | None) -> Ends:
        formula = self.formula(symbol)
        if formula is None:
            return self.result(symbol, row)
        return _widened(self._evaluate(formula.expression, row), self.row_error(formula))

    def row_error(self, formula: Formula) -> Fraction:
        """With inputs between their extremes, a table's cell may be rounded either way."""
        places = self.least_places(formula)
        return half_unit(places) if formula.expression.needs_rounding else Fraction(0)

    def _evaluate(self, expression: Expression, row: int | None) -> Ends:
        if isinstance(expression, Symbol):
            return self.carried(expression, row)
        if isinstance(expression, Constant):
            return (expression.value,)
        if isinstance(expression, Rounded):  # in one go, or it would be rounded twice
            corners = product(*(self.carried(symbol, row) for symbol in expression.symbols))
            return hull(_at(expression, corner) for corner in corners)
        operands = [self.noted(operand, row) for operand in expression.operands]
        is_quotient = isinstance(expression, Operation) and expression.sign == "/"
        if is_quotient and operands[1][0] < 0 < operands[1][-1]:
            raise Undefined("Der Nenner kann null sein.")
        return hull(expression.apply(*corner) for corner in product(*operands))

    def noted(self, expression: Expression, row: int | None) -> Ends:
        """An intermediate result, such as b · x, as it may be written down."""
        ends = self._evaluate(expression, row)
        if not expression.needs_rounding:
            return ends
        places = significant_places(ends[0], self.digits) if self.digits else 0
        return roundings(ends, max(LEAST_PLACES, places))

    def shared_by_rows(self, formula: Formula) -> dict[str, Symbol]:
        """The inputs of a sum, such as a mean, that are the same in every row."""
        found: dict[str, Symbol] = {}
        for symbol in formula.expression.symbols:
            if not symbol.per_row:
                found[symbol.name] = symbol
            elif column := self.formula(symbol):
                found |= self.shared_by_rows(column)
        return found

    def _sum(self, formula: Sum) -> Ends:
        shared = self.shared_by_rows(formula)
        ends = [self.carried(symbol) for symbol in shared.values()]
        corners = {tuple(each[side] for each in ends) for side in (0, -1)}
        if len(ends) <= MOST_CROSSED:
            corners.update(product(*ends))
        # A sum of squares can be smallest between the extremes.
        corners.add(tuple((each[0] + each[-1]) / 2 for each in ends))
        columns = tuple(change for change in self.changes.values() if change.per_row)
        tables = (tuple(zip(shared, corner, strict=True)) for corner in corners)
        totals = hull(end for table in tables for end in _added(self.hand, formula, columns, table))
        if len(corners) == 1:
            return totals
        return _widened(totals, len(self.hand.rows) * self.row_error(formula))


@lru_cache(16)
def sound_spread(hand: Calculation) -> Spread:
    """One for all questions about the same calculation, which then share their work."""
    return Spread(hand)


@lru_cache(256)
def _added(
    hand: Calculation,
    formula: Sum,
    columns: tuple[Formula, ...],
    shared: tuple[tuple[str, Fraction], ...],
) -> Ends:
    """The sum in a table whose rows all use these `shared` values."""
    values = {name: (value,) for name, value in shared}
    table = Spread(hand, {column.name: column for column in columns}, values)
    cells = [table.noted(formula.expression, row) for row in hand.rows]
    return hull(sum((cell[side] for cell in cells), Fraction()) for side in (0, -1))


def _at(expression: Expression, corner: tuple[Fraction, ...]) -> Fraction:
    """The expression's value, with these values for its symbols."""
    return expression.evaluate(lambda symbol: corner[expression.symbols.index(symbol)])


def _widened(ends: Ends, error: Fraction) -> Ends:
    return (ends[0] - error, ends[-1] + error) if error else ends


def roundings(ends: Ends, least: int) -> Ends:
    """The ends, and all that they become when rounded to `least` places or more."""
    if all(10**least % end.denominator == 0 for end in ends):
        return ends
    # Counted in units of the finest place, since fractions are slow to compare.
    finest = least + FURTHER_PLACES - 1
    choices = range(least, finest + 1)
    low = min(scaled(ends[0], places) * 10 ** (finest - places) for places in choices)
    high = max(scaled(ends[-1], places) * 10 ** (finest - places) for places in choices)
    return hull([Fraction(low, 10**finest), *ends, Fraction(high, 10**finest)])


def hull(values: Iterable[Fraction]) -> Ends:
    ordered = sorted(values)
    low, high = ordered[0], ordered[-1]
    return (low,) if low is high or low == high else (low, high)
