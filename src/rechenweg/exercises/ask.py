"""Die üblichen Fragen, jede mit den Fehlern, die bei ihr vorkommen."""

from rechenweg.document import amount
from rechenweg.exercises import mistakes
from rechenweg.exercises.spread import slope_places
from rechenweg.exercises.task import Mistake, Part
from rechenweg.steps import Calculation, formulas
from rechenweg.steps.notation import write


def _from_table(hand: Calculation) -> bool:
    return formulas.x_i.name in hand.givens


def _in_slope(hand: Calculation) -> list[Mistake]:
    mixed = [mistakes.N_IN_COVARIANCE, mistakes.N_IN_VARIANCE] if _from_table(hand) else []
    return [mistakes.SWAPPED, mistakes.SD_FOR_VARIANCE, *mixed]


def _in_line(hand: Calculation) -> list[Mistake]:
    """What can go wrong on the way to a and b, unless they are given."""
    if not hand.formula(formulas.slope):
        return []
    rounding = [mistakes.ROUNDED_EARLY, mistakes.ROUNDED_VERY_EARLY]
    return [mistakes.SIGN_IN_INTERCEPT, *rounding, *_in_slope(hand)]


def slope(hand: Calculation, unit: str = "") -> Part:
    question = "Steigung ", write(formulas.slope)
    places, known = slope_places(hand), _in_slope(hand)
    return Part(question, hand, formulas.slope, unit=unit, places=places, mistakes=known)


def intercept(hand: Calculation, unit: str = "") -> Part:
    question = "Achsenabschnitt ", write(formulas.intercept)
    known = [*_in_line(hand), mistakes.SWAPPED_MEANS, mistakes.SWAPPED_SLOPE]
    return Part(question, hand, formulas.intercept, unit=unit, mistakes=known)


def prediction(hand: Calculation, x: float, unit: str = "", *, x_unit: str = "") -> Part:
    """Die Vorhersage an der Stelle `x`."""
    hand = hand.given(x=x)
    question = write(formulas.prediction), " für ", *amount(hand.x.result, x_unit)
    known = [mistakes.NO_INTERCEPT, mistakes.SIGN_OF_SLOPE, mistakes.CUT_OFF, *_in_line(hand)]
    return Part(question, hand, formulas.prediction, unit=unit, mistakes=known)


def after_hours(hand: Calculation, hours: int) -> Calculation:
    """Die Rechnung an einer Stelle, die in Stunden genannt ist, während x Minuten zählt."""
    return hand.using(mistakes.in_minutes).given(hours=hours).rounding({"x": 0})


def prediction_after_hours(hand: Calculation, hours: int, unit: str = "") -> Part:
    question = write(formulas.prediction), " nach ", hours, " Stunden"
    known = [mistakes.HOURS, mistakes.NO_INTERCEPT, *_in_line(hand)]
    return Part(question, after_hours(hand, hours), formulas.prediction, unit=unit, mistakes=known)


def inverse(
    hand: Calculation, y: float, unit: str = "", *, y_unit: str = "", threshold: bool = False
) -> Part:
    """Die Stelle, an der die Gerade `y` erreicht. Für eine Schwelle genügt eine ganze Zahl."""
    hand = hand.given(prediction=y)
    question = write(formulas.x), " für ", *amount(hand.prediction.result, y_unit)
    known = [mistakes.X_ON_Y] if hand.formula(formulas.slope) else [mistakes.CUT_OFF]
    known += [mistakes.NOT_INVERTED, mistakes.SIGN_IN_INVERSE, mistakes.NO_INTERCEPT]
    return Part(
        question,
        hand,
        formulas.inverse,
        unit=unit,
        places=0 if threshold else 2,
        mistakes=known + _in_line(hand),
        threshold=threshold,
    )


def residual(hand: Calculation, x: float, y: float, unit: str = "") -> Part:
    """Das Residuum der Beobachtung (`x`, `y`)."""
    hand = hand.given(x=x, y=y)
    question = write(formulas.residual), " für ", hand.x.result, " und ", hand.y.result
    known = [mistakes.RESIDUAL_REVERSED, mistakes.PREDICTION_FOR_RESIDUAL]
    known += [mistakes.SIGN_OF_SLOPE, mistakes.NO_INTERCEPT]
    return Part(question, hand, formulas.residual, unit=unit, mistakes=known)


def correlation(hand: Calculation) -> Part:
    question = "Korrelationskoeffizient ", write(formulas.r)
    known = [mistakes.VARIANCE_FOR_SD, mistakes.SLOPE_FOR_R]
    return Part(question, hand, formulas.r, mistakes=known)


def r_squared(hand: Calculation) -> Part:
    """R² aus den Quadratsummen, wenn sie gegeben sind, sonst aus r."""
    question = "Determinationskoeffizient ", write(formulas.r_squared)
    if not hand.formula(formulas.ss_residual):
        known = [mistakes.UNEXPLAINED_SHARE, mistakes.MODEL_OVER_RESIDUAL]
        return Part(question, hand, formulas.r_squared, mistakes=known)
    known = [mistakes.R_FOR_R_SQUARED, mistakes.VARIANCE_FOR_SD, mistakes.SLOPE_FOR_R]
    also = [formulas.r_squared] if _from_table(hand) else []
    return Part(question, hand, formulas.r_squared_from_r, mistakes=known, also=also)


def f(hand: Calculation) -> Part:
    return Part("F-Wert", hand, formulas.f, mistakes=mistakes.DEGREES_OF_FREEDOM)
