"""The whole worked solution for any table."""

from typing import Any

from rechenweg.document import Document
from rechenweg.errors import RechenwegError
from rechenweg.solution.places import sufficient
from rechenweg.solution.sections import Sections
from rechenweg.stats import Model, fit
from rechenweg.steps import Calculation, Undefined, formulas
from rechenweg.steps.hand import from_model, is_simple

MAX_PLACES = 20


def solve(formula: str, data: Any, *, places: int | None = None, figures: bool = True) -> Document:
    """Der ganze Rechenweg. Ohne `places` führt er so viele Stellen mit, wie nötig sind."""
    if places is not None and places not in range(MAX_PLACES + 1):
        raise RechenwegError(f"Die Zahl der Stellen muss zwischen 0 und {MAX_PLACES} liegen.")
    model = fit(formula, data)
    hand = precise_enough(model) if places is None else from_model(model).rounding(places)
    try:
        blocks = list(Sections(model, hand, figures).all())
    except Undefined as error:
        raise RechenwegError(f"{error} Rechnen Sie mit mehr Stellen.") from None
    return Document(*blocks, title=f"Rechenweg: {model.formula}")


def precise_enough(model: Model) -> Calculation:
    results = [formulas.slope, formulas.intercept] if is_simple(model) else []
    if model.r_squared is not None:
        results += [formulas.r_squared, *[formulas.r_squared_from_r] * is_simple(model)]
    if model.f is not None:
        results.append(formulas.f)
    return sufficient(from_model(model), results)
