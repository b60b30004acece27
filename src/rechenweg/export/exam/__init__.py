"""Klausuren aus den Aufgabentypen: auf Papier, für Moodle und für OpenOlat."""

from importlib import import_module

from rechenweg.export.exam.cover import Cover
from rechenweg.export.exam.variants import Exam, Progress

__all__ = ["FORMATS", "Cover", "Exam", "contents"]

# For each format, the module that writes it and the names of its files.
FORMATS = {
    "pdf": ("paper", ["aufgaben.pdf", "loesungen.pdf", "korrektur.pdf", "korrektur.xlsx"]),
    "moodle": ("moodle", ["moodle.xml"]),
    "qti": ("qti", ["qti.zip"]),
}


def contents(exam: Exam, format: str, progress: Progress = iter) -> dict[str, bytes]:
    """Die Dateien eines der `FORMATS`, nach ihrem Namen."""
    module, names = FORMATS[format]
    writer = import_module(f"{__name__}.{module}")  # only now, since Typst is large
    return dict(zip(names, writer.write(exam, progress), strict=True))
