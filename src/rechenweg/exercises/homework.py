"""Marks whichever values of a calculation a student names, where no task has asked for them."""

from collections.abc import Mapping

from rechenweg.errors import RechenwegError
from rechenweg.exercises import ask, typed
from rechenweg.exercises.marking import Mark, mark_answers
from rechenweg.exercises.task import Part, Range
from rechenweg.numbers import Number, magnitude, significant_places
from rechenweg.steps import Calculation, Symbol, formulas

# The quantities that homework asks for, and what each is called.
USUAL = {
    "sum_x": "Summe",
    "sum_y": "Summe",
    "mean_x": "Mittelwert",
    "mean_y": "Mittelwert",
    "sum_xx": "Summe",
    "sum_xy": "Summe",
    "ss_total": "Quadratsumme",
    "variance_x": "Varianz",
    "variance_y": "Varianz",
    "covariance": "Kovarianz",
    "sd_x": "Standardabweichung",
    "sd_y": "Standardabweichung",
    "r": "Korrelation",
    "slope": "Steigung",
    "intercept": "Achsenabschnitt",
    "prediction": "Vorhersage",
    "ss_model": "Quadratsumme",
    "ss_residual": "Quadratsumme",
    "r_squared": "Determinationskoeffizient",
    "f": "Prüfgröße",
}
_EXCHANGED = "Beide Werte stimmen, sind aber vertauscht. Hier heißt die Steigung b."


def _has_value(hand: Calculation, symbol: Symbol) -> bool:
    try:
        hand.exactly.value(symbol)
    except RechenwegError:
        return False
    return True


def _positions(hand: Calculation) -> list[str]:
    """The names that say where to predict, and what was observed there."""
    prediction = hand.formula(formulas.prediction)
    inputs = prediction.expression.symbols if prediction else ()
    return [*(symbol.name for symbol in inputs if symbol.name.startswith("x")), formulas.y.name]


def _markable(hand: Calculation) -> dict[str, Symbol]:
    """By name, in working order. R² is one quantity, whichever formula gives it."""
    anywhere = hand.assuming(**dict.fromkeys(_positions(hand), 0))
    indices = [int(name.removeprefix("b")) for name in hand.known if name.startswith("b")]
    coefficients = [formulas.numbered("b", index) for index in indices]
    computed = [s for s in hand.way_to(*hand.formulas.values()) if not s.per_row]
    found = {s.name: s for s in [*coefficients, *computed] if _has_value(anywhere, s)}
    if formulas.r_squared_from_r.name in found:
        found.setdefault(formulas.r_squared.name, formulas.r_squared_from_r)
    if formulas.prediction.name not in hand.givens:
        found.pop(formulas.inverse.name, None)
    return found


def quantities(hand: Calculation) -> list[Symbol]:
    """Die üblichen Größen dieser Rechnung, in der Reihenfolge des Rechenwegs."""
    return [
        formulas.ALL.get(name, symbol)
        for name, symbol in _markable(hand).items()
        if name in USUAL or name not in formulas.ALL
    ]


def mark(hand: Calculation, values: Mapping[str, str]) -> dict[str, Mark]:
    """Beurteilt eigene Werte, benannt wie in `formulas`. `x` nennt die Stelle einer Vorhersage."""
    texts = {name: text for name, text in values.items() if text.strip()}
    for name in texts.keys() & _positions(hand):
        text = texts.pop(name)
        readings, _ = typed.read(text)
        if not readings:
            raise RechenwegError(f"„{text}“ ist keine Zahl und taugt nicht als Wert von {name}.")
        hand = hand.given(**{name: _nearest_observed(hand, name, readings)})
    markable = _markable(hand)
    if unknown := [name for name in texts if name not in markable]:
        usual = ", ".join(symbol.name for symbol in quantities(hand))
        raise RechenwegError(f"„{unknown[0]}“ lässt sich hier nicht prüfen. Möglich sind: {usual}.")
    names = [name for name in markable if name in texts]
    answers = [(_question(hand, markable[name], texts[name]), texts[name]) for name in names]
    marks = dict(zip(names, mark_answers(answers), strict=True))
    if _has_exchanged_letters(hand, texts, marks):
        marks["slope"] = marks["intercept"] = Mark("wrong", _EXCHANGED)
    return marks


def _has_exchanged_letters(
    hand: Calculation, texts: Mapping[str, str], marks: Mapping[str, Mark]
) -> bool:
    if not {"slope", "intercept"} <= marks.keys() or marks["slope"].verdict != "wrong":
        return False
    exchanged = [(formulas.slope, texts["intercept"]), (formulas.intercept, texts["slope"])]
    answers = [(_question(hand, symbol, text), text) for symbol, text in exchanged]
    return all(each.verdict == "right" for each in mark_answers(answers))


def _nearest_observed(hand: Calculation, name: str, readings: list[Number]) -> Number:
    """Whether 1.500 is one and a half or fifteen hundred, the data tell."""
    observed = hand.givens.get(f"{name}_i", [hand.givens.get(f"mean_{name}", 1)])
    size = magnitude(max(observed, key=abs))
    return min(readings, key=lambda value: abs(magnitude(value) - size))


def _question(hand: Calculation, symbol: Symbol, text: str) -> Part:
    """Nobody told her how many places to give, so two places count, and so do two digits."""
    exact = hand.exactly.value(symbol)
    usual = max(hand.places_of(symbol) or 0, 3 if symbol is formulas.slope else 2)
    readings, unit = typed.read(text)
    typed_places = max((value.places or 0 for value in readings), default=0)
    places = min(usual, typed_places)
    is_rounded_correctly = any(value in Range.around([exact], places) for value in readings)
    if is_rounded_correctly:  # but perhaps too coarsely, which the question then tells her
        digits = 2 if places < 2 else 1
        places = max(places, min(usual, significant_places(exact, digits)))
    # Her data's units are unknown here, so any passes. A percentage is another number.
    return ask.quantity(hand, symbol, unit="" if unit == "%" else unit, places=places)


def first_wrong(marks: Mapping[str, Mark]) -> str | None:
    """Der Name des ersten falschen Schritts."""
    return next((name for name, each in marks.items() if each.verdict == "wrong"), None)
