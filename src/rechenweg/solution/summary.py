"""The solution for someone who has only means, spreads and a covariance or correlation."""

from collections.abc import Iterator, Mapping

from rechenweg.document import Block, Heading, Paragraph, listed
from rechenweg.errors import RechenwegError
from rechenweg.solution import words
from rechenweg.steps import Calculation, Symbol, formulas, given, worked

# Of each group, one is given. Without the spread of y there is a line, but no R².
_SPREAD_X, _SPREAD_Y = (formulas.variance_x, formulas.sd_x), (formulas.variance_y, formulas.sd_y)
ALTERNATIVES: list[tuple[Symbol, ...]] = [
    (formulas.mean_x,),
    (formulas.mean_y,),
    _SPREAD_X,
    _SPREAD_Y,
    (formulas.covariance, formulas.r),
]


def calculation(values: Mapping[str, float]) -> Calculation:
    for group in ALTERNATIVES:
        count = sum(symbol.name in values for symbol in group)
        names = " oder ".join(symbol.text for symbol in group)
        if count > 1:
            raise RechenwegError(f"Geben Sie nur eines an: {names}.")
        if not count and (group is not _SPREAD_Y or "r" in values):
            raise RechenwegError(f"Es fehlt noch {names}.")
    for spread in (*_SPREAD_X, *_SPREAD_Y):
        if values.get(spread.name, 1) <= 0:
            raise RechenwegError(f"{spread.text} muss größer als 0 sein.")
    hand = given(places=None, **values)
    if "r" in values:
        return hand.using(formulas.slope_from_r)
    if "sd_x" in values:
        return hand.using(formulas.variance_from_sd)
    return hand


def results_of(hand: Calculation) -> list[Symbol]:
    results: list[Symbol] = [formulas.slope, formulas.intercept]
    if any(symbol.name in hand.givens for symbol in _SPREAD_Y):
        results.append(formulas.r_squared_from_r)
    return results


def sections(hand: Calculation) -> Iterator[Block]:
    known = [s for group in ALTERNATIVES for s in group if s.name in hand.givens]
    yield Paragraph("Gegeben sind ", *listed([hand.step(symbol).result for symbol in known]), ".")
    yield Heading("Regressionsgerade")
    line = hand.way_to(formulas.intercept)
    yield worked(*map(hand.step, line))
    yield from words.equation(hand, [hand.slope, hand.intercept])
    yield words.slope(hand.slope)
    if "x" in hand.givens:
        yield Heading("Vorhersage")
        yield hand.prediction.steps
    if formulas.r_squared_from_r in results_of(hand):
        yield Heading("Determinationskoeffizient")
        rest = (step for step in hand.way_to(formulas.r_squared_from_r) if step not in line)
        yield worked(*map(hand.step, rest))
        yield words.share(hand.r_squared_from_r, "der Varianz von y")
