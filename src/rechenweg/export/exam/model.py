"""An exam: which task each variant has in each place, and the points for each answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rechenweg.document import Line, inlines
from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS, Kind, Part, Task

MAX_VARIANTS = 1000
MAX_POINTS = 1000
POINTS_PER_ANSWER = 2
TITLE = "Klausur: Lineare Regression"
ROUNDING = (
    "Rechnen Sie mit mindestens zwei Nachkommastellen weiter, mit der Steigung mit mindestens "
    "drei. Runden Sie kaufmännisch."
)

# Wraps a sequence of work and its name, as a progress bar does.
Progress = Callable[[Sequence[Any], str], Iterable[Any]]


class Answer(NamedTuple):
    letter: str
    part: Part
    points: int

    @property
    def prompt(self) -> Line:
        return f"{self.letter}) ", *inlines(self.part.question)

    @property
    def terms(self) -> str:
        return f"{self.part.precision}; {in_words(self.points)}"


@dataclass(frozen=True)
class Question:
    """Eine Aufgabe in einer Variante der Klausur."""

    number: int
    variant: int
    kind: Kind
    task: Task
    answers: list[Answer]

    @property
    def title(self) -> str:
        return f"Aufgabe {self.number}: {self.kind.title}"

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)


@dataclass(frozen=True)
class Exam:
    title: str
    seed: int
    variants: list[list[Question]]

    @property
    def pools(self) -> list[tuple[Question, ...]]:
        """Je Aufgabe alle ihre Varianten."""
        return list(zip(*self.variants, strict=True))


def in_words(points: int) -> str:
    return f"{points} Punkt{'e' * (points != 1)}"


def draw(
    variants: int,
    seed: int,
    types: Mapping[str, int | None] | None = None,
    title: str = TITLE,
    progress: Progress = lambda items, _: items,
) -> Exam:
    """Würfelt eine Klausur. `types` nennt die Aufgabentypen mit ihren Punkten oder `None`."""
    if not 1 <= variants <= MAX_VARIANTS:
        raise RechenwegError(f"Möglich sind 1 bis {MAX_VARIANTS} Varianten, nicht {variants}.")
    if not 1 <= len(title.strip()) <= 120 or not title.isprintable():
        raise RechenwegError("Der Titel muss eine Zeile mit 1 bis 120 Zeichen sein.")
    types = types or dict.fromkeys(KINDS)
    for name in types:
        if name not in KINDS:
            raise RechenwegError(f"Den Typ „{name}“ gibt es nicht. Möglich: {', '.join(KINDS)}.")

    def question(number: int, variant: int, name: str) -> Question:
        task = KINDS[name].for_exam(seed, variant)
        return Question(number, variant, KINDS[name], task, _shared(task, types[name], name))

    drawn = [
        [question(number, variant, name) for number, name in enumerate(types, 1)]
        for variant in progress(range(1, variants + 1), "Varianten")
    ]
    exam = Exam(title.strip(), seed, drawn)
    for name, pool in zip(types, exam.pools, strict=True):
        if len({len(question.answers) for question in pool}) > 1:
            raise RechenwegError(f"Der Typ „{name}“ stellt nicht immer gleich viele Fragen.")
    return exam


def _shared(task: Task, points: int | None, name: str) -> list[Answer]:
    """Whole points, as Moodle needs them. What is left over goes to the first answers."""
    count = len(task.parts)
    points = POINTS_PER_ANSWER * count if points is None else points
    if not count <= points <= MAX_POINTS:
        raise RechenwegError(
            f"Der Typ „{name}“ hat {count} Antworten und braucht {count} bis {MAX_POINTS} Punkte."
        )
    each, rest = divmod(points, count)
    return [
        Answer(chr(ord("a") + index), part, each + (index < rest))
        for index, part in enumerate(task.parts)
    ]
