"""Marks a student's values as a teacher would: with her own earlier values in mind."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rechenweg.errors import RechenwegError
from rechenweg.exercises import typed
from rechenweg.exercises.mistakes import ROUTES
from rechenweg.exercises.spread import Ends, Rounded, hull, roundings
from rechenweg.exercises.task import Mistake, Part, Range
from rechenweg.numbers import Number, half_unit, significant_places
from rechenweg.steps import Formula, Symbol, formulas

Verdict = Literal["right", "follows", "wrong"]
BEST_FIRST = ["right", "follows", "wrong", None]
NEAR = 0.1  # the share by which an answer in another unit may miss the result

MESSAGES = {
    "right": "Richtig.",
    "follows": "Folgerichtig: Mit Ihren Werten stimmt dieser Schritt. Prüfen Sie zuerst {}.",
    "imprecise": "Folgerichtig, aber zu ungenau: Rechnen Sie mit mehr Stellen weiter.",
    "mistake": "Noch nicht. {}",
    "wrong": "Das stimmt noch nicht. Prüfen Sie Formel, Vorzeichen und Zwischenwerte.",
    "sign": "Noch nicht. Der Betrag stimmt, das Vorzeichen nicht.",
    "number": "Bitte geben Sie eine Zahl ein, mit Komma oder Punkt.",
    "unit": "Achten Sie auf die Einheit: Bitte geben Sie das Ergebnis {} an.",
    "percent": "Das ist wohl in Prozent. Bitte geben Sie eine Dezimalzahl ohne Einheit ein.",
    "places": "Bitte genauer: {}.",
}


@dataclass(frozen=True)
class Mark:
    """Das Urteil über eine Antwort. Ohne `verdict` ist `message` eine Rückfrage."""

    verdict: Verdict | None
    message: str
    mistake: Mistake | None = None
    value: Number | None = None  # as it was read, if it can be calculated with
    cause: Symbol | None = None  # the earlier value that is to blame


class _Earlier(NamedTuple):
    """One of her earlier values."""

    symbol: Symbol
    value: Number
    cause: Symbol | None  # where it went wrong; None if it is right


def mark_answers(answers: Iterable[tuple[Part, str]]) -> list[Mark]:
    """Beurteilt getippte Antworten der Reihe nach, jede mit Blick auf die früheren."""
    marks: list[Mark] = []
    earlier: dict[str, _Earlier] = {}
    for part, text in answers:
        own = {
            answer.symbol.name: answer
            for identity, answer in earlier.items()
            if answer.symbol.name != part.formula.name and _builds_on(part, answer.symbol, identity)
        }
        found = _mark(part, text, own)
        marks.append(found)
        identity = part.identity(part.formula)
        earlier.pop(identity, None)
        if found.value is not None:
            cause = None if found.verdict == "right" else found.cause or part.formula
            earlier[identity] = _Earlier(part.formula, found.value, cause)
    return marks


def _builds_on(part: Part, symbol: Symbol, identity: str) -> bool:
    try:
        return symbol.name not in part.hand.givens and part.identity(symbol) == identity
    except RechenwegError:
        return False


def _mark(part: Part, text: str, own: Mapping[str, _Earlier]) -> Mark:
    readings, unit = typed.read(text)
    if not readings:
        return Mark(None, MESSAGES["number"])
    if unit and unit != typed.plain_unit(part.unit):
        is_percentage = unit == "%" and not part.unit
        return Mark(None, MESSAGES["percent" if is_percentage else "unit"].format(part.in_unit))
    readings.sort(key=lambda value: abs(value - part.answer))
    marks = (_judge(part, value, own) for value in dict.fromkeys(readings))
    return min(marks, key=lambda each: BEST_FIRST.index(each.verdict))


def _judge(part: Part, value: Number, own: Mapping[str, _Earlier]) -> Mark:
    if value in part.accepted:
        return Mark("right", MESSAGES["right"], value=value)
    sound = [part.answer.exact, part.accepted.low, part.accepted.high]
    results = [[each.fraction for each in sound]]
    for answers, cause in _following(part, own):
        if value in answers:
            message = MESSAGES["follows"].format(cause.text) if cause else MESSAGES["imprecise"]
            return Mark("follows", message, value=value, cause=cause)
        results.append([answers.low.fraction, answers.high.fraction])
    is_coarse = (value.places or 0) < part.places
    # More digits help only if those that she has given are right.
    if is_coarse and any(value in Range.around(ends, value.places or 0) for ends in results):
        return Mark(None, MESSAGES["places"].format(part.precision), value=value)
    fitting = [m for m in _explaining(part, value, own) if not (is_coarse and m.slight)]
    if len({mistake.hint for mistake in fitting}) == 1:
        return Mark("wrong", MESSAGES["mistake"].format(fitting[0].hint), fitting[0], value)
    if -value in part.accepted:
        return Mark("wrong", MESSAGES["sign"], value=value)
    for factor, message in other_scales(part):
        if abs(value * factor - part.answer) < abs(part.answer) * NEAR:
            return Mark(None, message)
    return Mark("wrong", MESSAGES["wrong"], value=value)


def other_scales(part: Part) -> list[tuple[float, str]]:
    """Factors that would turn an answer in another unit into the result, and what to say."""
    if not part.unit:
        is_share = part.answer.symbol.text in (formulas.r.text, formulas.r_squared.text)
        return [(0.01, MESSAGES["percent"])] if is_share else []
    factors = [60.0] if part.unit == "min" else [0.001, 1000]
    return [(factor, MESSAGES["unit"].format(part.in_unit)) for factor in factors]


def _carried(part: Part, own: Mapping[str, _Earlier], *, loosely: bool) -> dict[str, Ends]:
    """Her values as she may have gone on with them: rounded, or `loosely` with unseen digits."""
    values = {}
    for name, (symbol, value, _) in own.items():
        least = part.spread.least_places(symbol)
        unseen = half_unit(max(least, value.places or 0)) if loosely else 0
        exact = value.fraction
        values[name] = hull([exact - unseen, exact + unseen, *roundings((exact,), least)])
    return values


def routes(part: Part) -> list[tuple[Symbol, Formula]]:
    """The other formulas that she may have used, each with the value that it starts from."""
    return [(via, new) for via, new in ROUTES if part.hand.formula(new) is formulas.ALL[new.name]]


def _following(part: Part, own: Mapping[str, _Earlier]) -> Iterator[tuple[Range, Symbol | None]]:
    """The answers that her values lead to, and where these went wrong."""
    detours = [[formula] for via, formula in routes(part) if via.name in own]
    for changes in [[], *detours]:
        for way in part.ways:
            with suppress(RechenwegError):  # such as the root of her negative variance
                inputs = part.spread.varied(changes, dict.fromkeys(own, ())).inputs(way)
                used = {name: answer for name, answer in own.items() if name in inputs}
                cause = next((each.cause for each in used.values() if each.cause), None)
                if used:
                    values = _carried(part, used, loosely=cause is not None)
                    yield part.answers_for(part.spread.varied(changes, values).result(way)), cause


def _explaining(part: Part, value: Number, own: Mapping[str, _Earlier]) -> Iterator[Mistake]:
    if not value:  # too much gives zero
        return
    # A tiny value has to agree in its digits, not only in being tiny.
    places = max(part.places, min(value.places or 0, significant_places(value, 2)))
    answered = own.keys() & part.spread.inputs(part.formula).keys()
    for mistake in part.mistaken_results:
        # What she has written down shows how she computed it, but not how she rounded it later.
        rewritten = [change for change in mistake.changes if change.name in answered]
        if not all(isinstance(change.expression, Rounded) for change in rewritten):
            continue
        kept = {name: own[name] for name in own.keys() - {change.name for change in rewritten}}
        with suppress(RechenwegError):
            spread = part.spread.varied(mistake.changes, _carried(part, kept, loosely=True))
            if value in Range.around(spread.result(part.formula), places):
                yield mistake
