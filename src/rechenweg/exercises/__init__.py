"""Aufgaben, die Fehler erklären: für die Seiten des Kurses und für Klausuren."""

from rechenweg.exercises import ask, mistakes, working
from rechenweg.exercises.kinds import KINDS, Kind
from rechenweg.exercises.task import Mistake, Part, Range, Task

__all__ = ["KINDS", "Kind", "Mistake", "Part", "Range", "Task", "ask", "mistakes", "working"]
