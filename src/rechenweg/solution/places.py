"""Finds the places with which a hand calculation gets the exact results in every printed digit."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from rechenweg.numbers import half_unit, magnitude, round_exactly
from rechenweg.steps import Calculation, Symbol, Undefined

_MOST_EXTRA_PLACES = 15


def sufficient(hand: Calculation, results: Sequence[Symbol]) -> Calculation:
    """While a result is off, gives more places to the value whose rounding harms it most."""
    exact = {result.name: hand.exactly.value(result) for result in results}
    sources = {result.name: _rounded_sources(hand, result, results) for result in results}
    symbols = [*results, *(source for found in sources.values() for source in found)]
    places = {symbol.name: hand.places_of(symbol) or 0 for symbol in symbols}
    limits = {name: start + _MOST_EXTRA_PLACES for name, start in places.items()}

    @cache
    def rounding_only(name: str, count: int) -> Calculation:
        return replace(hand, places={"*": None, name: count})

    def harm(name: str, result: Symbol) -> Fraction:
        try:
            return abs(rounding_only(name, places[name]).value(result) - exact[result.name])
        except Undefined:
            return abs(exact[result.name]) + 1

    pending = list(results)
    while True:
        trial = hand.rounding(places)
        off = (r for r in pending if not _agrees(trial, r, exact[r.name], places[r.name]))
        if (result := next(off, None)) is None:
            return trial
        leeway = _leeway(exact[result.name], places[result.name])
        names = [s.name for s in sources[result.name] if places[s.name] < limits[s.name]]
        harms = {name: harm(name, result) for name in names}
        if not leeway:  # no approximation is sure to land on the right side of a tie
            places[result.name] += 1
        elif not names:  # out of reach: the solution shows both values
            pending.remove(result)
        elif sum(harms.values()) < leeway:  # such as two rounded means, which harm only together
            places |= {name: places[name] + 1 for name in names}
        else:
            culprit = max(harms, key=harms.__getitem__)
            places[culprit] += max(1, (magnitude(harms[culprit]) + places[result.name]) // 2)


def _agrees(hand: Calculation, result: Symbol, exact: Fraction, places: int) -> bool:
    try:
        return hand.value(result) == round_exactly(exact, places)
    except Undefined:
        return False


def _leeway(value: Fraction, places: int) -> Fraction:
    """How far the value may move before it rounds differently."""
    return half_unit(places) - abs(value - round_exactly(value, places))


def _rounded_sources(hand: Calculation, symbol: Symbol, results: Sequence[Symbol]) -> list[Symbol]:
    """The rounded values that enter the symbol. Behind a result there is nothing left to mend."""
    formula = hand.formula(symbol)
    if formula is None or symbol.name in hand.known:
        return []
    found: dict[str, Symbol] = {}
    for source in formula.expression.symbols:
        if source not in results:
            found |= {s.name: s for s in _rounded_sources(hand, source, results)}
        if hand.rounds(source):
            found[source.name] = source
    return list(found.values())
