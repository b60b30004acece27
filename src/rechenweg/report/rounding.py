"""How tables and sentences round the numbers of a fit."""

from collections.abc import Iterable

import numpy as np

from rechenweg.data import Column
from rechenweg.document import Math, Phrase
from rechenweg.numbers import NARROW_SPACE, Number, german, rounded, significant_places, tex
from rechenweg.stats import Model

UNDEFINED = "–"
_SMALLEST_P = 0.001


def fixed(value: float | None, places: int) -> Number | str:
    return UNDEFINED if value is None or np.ma.is_masked(value) else rounded(value, places)


def places_for(values: Iterable[float | None], digits: int) -> int:
    """Enough places for so many digits of the smallest value."""
    return max((significant_places(value, digits) for value in values if value), default=0)


def readable(column: Column, row: int) -> Number | str:
    """A cell in full, but with six digits where the column has all those of a float, as log(x)."""
    value: Number | str = column[row]
    if isinstance(value, str):
        return value
    largest = abs(column.exact.rough).max()
    is_long = column.places > significant_places(largest, 12)
    return rounded(value, significant_places(largest, 6)) if is_long else value


def coefficient_places(model: Model, term: str) -> int:
    """Those of three digits of its error; more where the estimate would look like zero."""
    estimate, error = model.coefficients[term], model.std_errors[term]
    if not error:
        return places_for([estimate], 4)
    places = significant_places(error, 3)
    is_noise = abs(estimate) < error * 1e-9
    return places if rounded(estimate, places) or is_noise else significant_places(estimate, 2)


def p_cell(p: float | None) -> Phrase:
    if p is not None and p < _SMALLEST_P:
        return [f"<{NARROW_SPACE}", _SMALLEST_P]
    return fixed(p, 3)


def p_relation(p: float) -> tuple[str, Number]:
    return ("<", Number(_SMALLEST_P)) if p < _SMALLEST_P else ("=", rounded(p, 3))


def p_result(p: float) -> Math:
    """Ein p-Wert, wie man ihn berichtet: p = 0,002 oder p < 0,001."""
    sign, shown = p_relation(p)
    return Math(f"p {sign} {tex(shown)}", f"p {sign} {german(shown)}")
