"""How far the results of sound hand calculations can lie apart.

Sound means that each value is carried with at least two places, the slope with at least three.
Every formula is evaluated at the extremes that such rounding allows for its inputs.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from rechenweg.numbers import round_exactly, significant_places
from rechenweg.steps import Calculation, Formula, Sum, Symbol, formulas
from rechenweg.steps.expression import Expression

LEAST_PLACES = 2
_FURTHER_PLACES = 4  # rounding later than this no longer shows in an answer

Ends = tuple[Fraction, ...]  # the lowest and the highest value, or the only one


class Rounded(Expression):
    """Rundet einen Ausdruck, wo es nicht vorgesehen ist; mit `cut` wird abgeschnitten."""

    def __init__(self, expression: Expression, places: int, *, cut: bool = False) -> None:
        self.operands, self.places, self.cut = (expression,), places, cut

    def apply(self, *values: Fraction) -> Fraction:
        if self.cut:
            return Fraction(math.trunc(values[0] * 10**self.places), 10**self.places)
        return round_exactly(values[0], self.places)


def slope_places(hand: Calculation) -> int:
    """Three, or more for a slope so small that these would leave less than two digits."""
    return max(3, significant_places(hand.exactly.value(formulas.slope), 2))


@dataclass(frozen=True)
class Spread:
    hand: Calculation
    # For a mistake: the spread without it, which still holds for all that `changed` leaves alone.
    sound: Spread | None = None
    changed: frozenset[str] = frozenset()
    _carried: dict[str, Ends] = field(default_factory=dict)

    def using(self, *changes: Formula) -> Spread:
        return Spread(self.hand.using(*changes), self, frozenset(f.name for f in changes))

    def of(self, expression: Expression) -> Ends:
        """The results before they are themselves rounded."""
        if isinstance(expression, Symbol):
            formula = self.hand.formula(expression)
            if formula and not isinstance(formula, Sum):
                return self.of(formula.expression)
        elif not isinstance(expression, Rounded):
            corners = product(*map(self._carry, expression.operands))
            return _hull([expression.apply(*corner) for corner in corners])
        # Extremes would overstate a sum, whose rows' errors mostly cancel, and would round
        # twice what is `Rounded`. So these, like the givens, are taken by hand and exactly.
        return _hull([expression.evaluate(hand.value) for hand in (self.hand, self.hand.exactly)])

    def _carry(self, expression: Expression) -> Ends:
        """The values with which a calculation may go on."""
        if not isinstance(expression, Symbol):
            return _rounded(self.of(expression), LEAST_PLACES)
        name = expression.name
        if name not in self._carried:
            if self.sound and not self._is_affected(expression):
                return self.sound._carry(expression)
            ends = self.of(expression)
            if self.hand.formula(expression):  # what is given is taken as printed
                least = slope_places((self.sound or self).hand) if name == "slope" else LEAST_PLACES
                ends = _rounded(ends, least)
            self._carried[name] = ends
        return self._carried[name]

    def _is_affected(self, symbol: Symbol) -> bool:
        formula = self.hand.formula(symbol)
        inputs = formula.expression.symbols if formula else ()
        return symbol.name in self.changed or any(map(self._is_affected, inputs))


def _rounded(ends: Ends, least: int) -> Ends:
    values = list(ends)
    for end in ends:
        for places in range(least, least + _FURTHER_PLACES):
            if 10**places % end.denominator == 0:
                break
            values.append(round_exactly(end, places))
    return _hull(values)


def _hull(values: list[Fraction]) -> Ends:
    low, high = min(values), max(values)
    return (low,) if low is high else (low, high)
