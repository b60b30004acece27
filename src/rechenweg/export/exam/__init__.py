"""Klausuren aus den Aufgabentypen: auf Papier, für Moodle und für OpenOlat."""

from collections.abc import Callable
from importlib import import_module

from rechenweg.export.exam.model import Exam, draw

__all__ = ["FORMATS", "draw", "writers"]

# The module that writes each format. It is imported only when chosen, since Typst is large.
FORMATS = {"pdf": "paper", "moodle": "moodle", "qti": "qti"}


def writers(format: str) -> dict[str, Callable[[Exam], bytes]]:
    """Die Dateinamen eines der `FORMATS`, jeder mit der Funktion, die den Inhalt erzeugt."""
    return dict(import_module(f"{__name__}.{FORMATS[format]}").FILES)
