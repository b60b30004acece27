"""A task, its parts, and for each part the right answers and the known mistakes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rechenweg.document import Document, Math, Phrase
from rechenweg.errors import RechenwegError
from rechenweg.exercises.spread import LEAST_PLACES, Ends, sound_spread
from rechenweg.numbers import Number, fraction, half_unit, rounded
from rechenweg.steps import Calculation, Formula, Sum, Symbol, Undefined
from rechenweg.steps.notation import relate, write

RULE = (
    "Rechnen Sie mit mindestens zwei Nachkommastellen weiter, mit der Steigung mit mindestens "
    "drei. Bestimmen Sie die Steigung über r, so lassen Sie r und die Standardabweichungen "
    "ungerundet. Runden Sie kaufmännisch."
)


@dataclass(frozen=True)
class Range:
    """Die Antworten von `low` bis `high`, und alle genaueren, die darauf gerundet werden."""

    low: Number
    high: Number

    @classmethod
    def around(cls, values: Sequence[Fraction], places: int) -> Range:
        return cls(rounded(min(values), places), rounded(max(values), places))

    @cached_property
    def bounds(self) -> tuple[Number, Number]:
        """Die äußersten Antworten. Beide gehören dazu: 18,995 ist eine Rundung von 18,9949."""
        half = half_unit(self.low.places or 0)
        return self.low - half, self.high + half

    @property
    def centre(self) -> Number:
        return (self.low + self.high) / 2

    @property
    def tolerance(self) -> Number:
        """Der erlaubte Abstand von `centre`."""
        return self.bounds[1] - self.centre

    def __contains__(self, answer: float | Fraction) -> bool:
        low, high = self.bounds
        return low.fraction <= fraction(answer) <= high.fraction

    def overlaps(self, other: Range) -> bool:
        return self.low <= other.high and other.low <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} bis {self.high}"


class Mistake:
    """Ein typischer Fehler: die Formeln, die dabei anders lauten, und ein Hinweis darauf.

    Eine bloße Ungenauigkeit (`slight`) darf zufällig das richtige Ergebnis treffen.
    """

    def __init__(self, name: str, hint: str, *changes: Formula, slight: bool = False) -> None:
        self.name, self.hint, self.changes, self.slight = name, hint, changes, slight


class Part:
    """Eine Frage nach der Größe `formula` der Handrechnung `hand`.

    `also` nennt andere Formeln für dieselbe Größe. Eine Schwelle (`threshold`) darf auch
    aufgerundet werden.
    """

    def __init__(
        self,
        question: Phrase,
        hand: Calculation,
        formula: Symbol,
        *,
        unit: str = "",
        places: int = LEAST_PLACES,
        mistakes: Iterable[Mistake] = (),
        also: Iterable[Formula] = (),
        threshold: bool = False,
    ) -> None:
        self.question, self.unit, self.places, self.threshold = question, unit, places, threshold
        self.formula, self.ways = formula, (formula, *also)
        self.hand = hand.knowing(*self.ways)
        self.answer, self.spread = self.hand.step(formula), sound_spread(self.hand)
        self._mistakes = list(mistakes)
        sound = [self.answer.fraction, self.answer.exact.fraction]
        for way in self.ways:
            with suppress(Undefined):  # such as a denominator that may be rounded to zero
                sound += self.spread.result(way)
        self.accepted = self.answers_for(sound)

    def answers_for(self, results: Sequence[Fraction]) -> Range:
        if self.threshold:
            scale = 10**self.places
            results = [*results, Fraction(math.ceil(max(results) * scale), scale)]
        return Range.around(results, self.places)

    @cached_property
    def mistaken_results(self) -> Mapping[Mistake, Ends]:
        found = {}
        for mistake in self._mistakes:
            with suppress(RechenwegError):  # whoever makes this mistake gets no number to type
                found[mistake] = self.spread.varied(mistake.changes).result(self.formula)
        return found

    @cached_property
    def _mistaken_answers(self) -> Mapping[Mistake, Range]:
        return {m: Range.around(ends, self.places) for m, ends in self.mistaken_results.items()}

    @cached_property
    def mistakes(self) -> Mapping[Mistake, Range]:
        """Die Fehler, die allein an ihrem Ergebnis zu erkennen sind. Eine Null verrät keinen."""
        found: dict[Mistake, Range] = {}
        for mistake, answers in self._mistaken_answers.items():
            rivals = [r for m, r in self._mistaken_answers.items() if m.hint != mistake.hint]
            taken = [self.accepted, *rivals, *found.values()]
            if 0 not in answers and not any(map(answers.overlaps, taken)):
                found[mistake] = answers
        return found

    @property
    def lets_a_mistake_pass(self) -> bool:
        wrong = (answers for m, answers in self._mistaken_answers.items() if not m.slight)
        return any(map(self.accepted.overlaps, wrong))

    def identity(self, symbol: Symbol) -> str:
        """The same wherever a question asks for this quantity or builds on it."""
        return f"{symbol.name} {float(self.hand.exactly.value(symbol)):.12g}"

    @property
    def precision(self) -> str:
        """Was die Antwort mindestens an Stellen braucht, in Worten."""
        if not self.places:
            return "ganze Zahl genügt"
        noun = "Nachkommastelle" if self.places == 1 else "Nachkommastellen"
        return f"mindestens {self.places} {noun}"

    @property
    def in_unit(self) -> str:
        return f"in {self.unit}" if self.unit else "ohne Einheit"

    def __str__(self) -> str:
        wrong = "".join(f", {mistake.name} {found}" for mistake, found in self.mistakes.items())
        return f"{self.answer.symbol.text}: richtig {self.accepted}{wrong}"


@dataclass(frozen=True)
class Option:
    """Eine Antwort zum Auswählen, und warum sie richtig oder falsch ist."""

    phrase: Phrase
    reason: str
    right: bool = False


@dataclass(frozen=True)
class Choice:
    """Eine Frage mit mehreren Antworten, von denen genau eine richtig ist."""

    question: Phrase
    options: Sequence[Option]

    def __post_init__(self) -> None:
        if len(self.options) < 2 or sum(option.right for option in self.options) != 1:
            raise RechenwegError(
                "Eine Auswahlfrage braucht mehrere Antworten, genau eine richtige."
            )

    @property
    def answer(self) -> Option:
        return next(option for option in self.options if option.right)

    def __str__(self) -> str:
        return f"richtig Antwort {self.options.index(self.answer) + 1} von {len(self.options)}"


@dataclass(frozen=True)
class Task:
    """Eine Aufgabe: ihr Text mit allen Angaben, ihre Fragen und ihr Rechenweg.

    Ohne Fragen ist sie offen. `steps` sind Zwischenschritte, die sich beim Üben prüfen lassen.
    """

    text: Document
    parts: Sequence[Part | Choice]
    solution: Document
    steps: Sequence[Part] = ()

    def follow_through(self, part: Part | Choice) -> list[Math]:
        """Wie diese Antwort aus den früheren folgt, etwa a = 156,7 − b · 157,5."""
        if isinstance(part, Choice):
            return []
        earlier = self.parts[: self.parts.index(part)]
        asked = {each.identity(each.formula) for each in earlier if isinstance(each, Part)}
        inputs = part.spread.inputs(part.formula).values()
        own = {s.name for s in inputs if not s.per_row and part.identity(s) in asked}

        def lines(symbol: Symbol) -> list[Math]:
            formula = part.hand.formula(symbol)
            if not formula or symbol.name in own or own.isdisjoint(part.spread.inputs(symbol)):
                return []
            if isinstance(formula, Sum) or formula.per_row:
                return [formula.definition]
            before = {s: lines(s) for s in formula.expression.symbols if s.name not in own}
            numbers = {s.name: part.hand.step(s) for s, found in before.items() if not found}
            rule = relate(write(formula), write(formula.expression, numbers))
            return [*(line for found in before.values() for line in found), rule]

        return list(dict.fromkeys(lines(part.formula)))
