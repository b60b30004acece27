"""A task, its parts, and for each part the right answers and the known mistakes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rechenweg.document import Document, Line
from rechenweg.exercises.spread import LEAST_PLACES, Spread
from rechenweg.numbers import Number, rounded
from rechenweg.steps import Calculation, Formula, Undefined


@dataclass(frozen=True)
class Range:
    """Alle Antworten, die gerundet zwischen `low` und `high` liegen, die Grenzen eingeschlossen."""

    low: Number
    high: Number

    @classmethod
    def around(cls, values: Sequence[Fraction], places: int) -> Range:
        return cls(rounded(min(values), places), rounded(max(values), places))

    @property
    def centre(self) -> Number:
        return (self.low + self.high) / 2

    @property
    def tolerance(self) -> Number:
        """Der erlaubte Abstand von `centre`, für Plattformen, die Antworten nicht runden."""
        return (self.high - self.low + Fraction(1, 10 ** (self.low.places or 0))) / 2

    def __contains__(self, answer: float) -> bool:
        return self.low <= rounded(answer, self.low.places or 0) <= self.high

    def overlaps(self, other: Range) -> bool:
        return self.low <= other.high and other.low <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} bis {self.high}"


class Mistake:
    """Ein typischer Fehler: die Formeln, die dabei anders lauten, und ein Hinweis darauf."""

    def __init__(self, name: str, hint: str, *changes: Formula) -> None:
        self.name, self.hint, self.changes = name, hint, changes


class Part:
    """Eine Frage nach der Größe `formula` der Handrechnung `hand`.

    `also` nennt andere Formeln für dieselbe Größe. Eine Schwelle (`threshold`) darf auch
    aufgerundet werden. Von den `mistakes` bleiben nur die, die an ihrem Ergebnis zu erkennen sind.
    """

    def __init__(
        self,
        question: Line,
        hand: Calculation,
        formula: Formula,
        *,
        unit: str = "",
        places: int = LEAST_PLACES,
        mistakes: Iterable[Mistake] = (),
        also: Iterable[Formula] = (),
        threshold: bool = False,
    ) -> None:
        self.question, self.hand, self.unit, self.places = question, hand, unit, places
        self.answer = hand.step(formula)
        spread = Spread(hand)
        sound = [self.answer.fraction, self.answer.exact.fraction]
        sound += [end for way in (formula, *also) for end in spread.of(way)]
        if threshold:
            sound.append(Fraction(math.ceil(max(sound) * 10**places), 10**places))
        self.accepted = Range.around(sound, places)
        self.mistakes: dict[Mistake, Range] = {}
        for mistake in mistakes:
            try:
                wrong = Range.around(spread.using(*mistake.changes).of(formula), places)
            except Undefined:  # whoever makes this mistake gets no number to type
                continue
            if not any(map(wrong.overlaps, [self.accepted, *self.mistakes.values()])):
                self.mistakes[mistake] = wrong

    @property
    def precision(self) -> str:
        """Was die Antwort mindestens an Stellen braucht, in Worten."""
        if not self.places:
            return "ganze Zahl genügt"
        return f"mindestens {self.places} Nachkommastelle{'n' * (self.places > 1)}"

    def __str__(self) -> str:
        wrong = "".join(f", {mistake.name} {found}" for mistake, found in self.mistakes.items())
        return f"{self.answer.symbol.text}: richtig {self.accepted}{wrong}"


@dataclass(frozen=True)
class Task:
    """Eine Aufgabe: ihr Text mit allen Angaben, ihre Fragen und ihr Rechenweg."""

    text: Document
    parts: Sequence[Part]
    solution: Document
