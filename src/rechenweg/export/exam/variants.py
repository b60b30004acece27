"""An exam: its tasks, the setting of each, and the points for each answer.

Variants differ in their numbers alone, so they are equally hard. Each is drawn when it is
needed, so a thousand take no more memory than one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS, SETTINGS, Choice, Dice, Kind, Option, Part, Setting, Task
from rechenweg.export.exam.cover import Cover, counted
from rechenweg.export.exam.own import OwnTasks

MAX_VARIANTS = 1000
MAX_POINTS = 1000
POINTS_PER_ANSWER = 2
POINTS_IF_OPEN = 4

# Wraps the numbers of the variants, as a progress bar does.
Progress = Callable[[Sequence[int]], Iterable[int]]


class Subtask(NamedTuple):
    letter: str
    part: Part | Choice
    points: int

    @property
    def terms(self) -> str:
        demand = self.part.precision if isinstance(self.part, Part) else "eine Antwort stimmt"
        return f"{demand}; {counted(self.points)}"


@dataclass(frozen=True)
class Item:
    """Eine Aufgabe in einer Variante der Klausur. Eine offene hat keine `subtasks`."""

    number: int
    variant: int
    title: str
    task: Task
    points: int

    @property
    def subtasks(self) -> list[Subtask]:
        """Whole points, as Moodle needs them. What is left over goes to the first answers."""
        each, rest = divmod(self.points, len(self.task.parts) or 1)
        return [
            Subtask(ascii_lowercase[index], part, each + 1 if index < rest else each)
            for index, part in enumerate(self.task.parts)
        ]


def lettered(choice: Choice) -> dict[str, Option]:
    return dict(zip(ascii_uppercase, choice.options, strict=False))


def right_letter(choice: Choice) -> str:
    return next(letter for letter, option in lettered(choice).items() if option.right)


class Exam:
    """`types` nennt die Aufgabentypen in ihrer Reihenfolge, mit ihren Punkten oder `None`."""

    def __init__(
        self,
        variants: int,
        seed: int,
        types: Mapping[str, int | None] | None = None,
        cover: Cover | None = None,
        own: OwnTasks | None = None,
    ) -> None:
        if not 1 <= variants <= MAX_VARIANTS:
            raise RechenwegError(f"Möglich sind 1 bis {MAX_VARIANTS} Varianten, nicht {variants}.")
        self.variants, self.seed, self.cover = range(1, variants + 1), seed, cover or Cover()
        own = own or OwnTasks()
        known = KINDS | own.kinds
        types = types or dict.fromkeys(known)
        for name in types:
            if name not in known:
                possible = ", ".join(known)
                raise RechenwegError(f"Den Typ „{name}“ gibt es nicht. Möglich: {possible}.")
        self._kinds = [known[name] for name in types]
        self._settings = self._dealt(own)
        self._samples = [self._task(kind, self._settings[kind.name], 1) for kind in self._kinds]
        self.points = [
            _points(name, sample, points)
            for (name, points), sample in zip(types.items(), self._samples, strict=True)
        ]
        pass_mark, total = self.cover.pass_mark, sum(self.points)
        if pass_mark is not None and not 1 <= pass_mark <= total:
            raise RechenwegError(f"Zum Bestehen können 1 bis {total} Punkte nötig sein.")

    @property
    def confidential_title(self) -> str:
        return f"{self.cover.title} (Startwert {self.seed})"

    def variant(self, variant: int) -> list[Item]:
        items = []
        for index, kind in enumerate(self._kinds):
            task = self._task(kind, self._settings[kind.name], variant)
            if list(map(type, task.parts)) != list(map(type, self._samples[index].parts)):
                raise RechenwegError(
                    f"Der Typ „{kind.name}“ stellt nicht immer gleich viele Fragen derselben Art."
                )
            title = f"Aufgabe {index + 1}: {kind.title}"
            items.append(Item(index + 1, variant, title, task, self.points[index]))
        return items

    def _task(self, kind: Kind, setting: Setting, variant: int) -> Task:
        return kind.make(Dice(f"{kind.name} klausur {self.seed} {variant}"), setting)

    def _dealt(self, own: OwnTasks) -> dict[str, Setting]:
        """A setting for each type, none twice. Own settings and own types are served first."""
        dice = Dice(f"sachzusammenhänge {self.seed}")
        # Under another name, the same two variables would still read as one story told twice.
        own_variables = [_variables(setting) for setting in own.settings]
        ours = [each for each in dice.shuffled(SETTINGS) if _variables(each) not in own_variables]
        unused = [*own.settings, *ours]
        settings = {}
        for kind in sorted(self._kinds, key=lambda kind: kind.name not in own.kinds):
            offered = unused[0] if unused else SETTINGS[0]
            if self._tells(kind, offered):
                if not unused:
                    raise RechenwegError(
                        f"Für den Typ „{kind.name}“ ist kein Sachzusammenhang übrig. Schreiben Sie "
                        "einen weiteren in die Datei Ihrer Aufgaben, oder wählen Sie weniger Typen."
                    )
                unused.pop(0)
            settings[kind.name] = offered
        return settings

    def _tells(self, kind: Kind, setting: Setting) -> bool:
        """A type that needs no setting reads the same with any."""
        other = next(other for other in SETTINGS if other is not setting)
        return str(self._task(kind, setting, 1).text) != str(self._task(kind, other, 1).text)


def _variables(setting: Setting) -> set[str]:
    return {setting.x.label.casefold(), setting.y.label.casefold()}


def _points(name: str, task: Task, points: int | None) -> int:
    count = len(task.parts)
    if points is None:
        return POINTS_PER_ANSWER * count if count else POINTS_IF_OPEN
    least = max(count, 1)
    if not least <= points <= MAX_POINTS:
        raise RechenwegError(f"Der Typ „{name}“ braucht {least} bis {MAX_POINTS} Punkte.")
    return points
