"""`rechenweg exam`: sheets or a question bank, written completely or not at all."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS
from rechenweg.export import exam
from rechenweg.export.exam.model import POINTS_PER_ANSWER, TITLE
from rechenweg.files import write_together

_MAX_SHEETS = 200  # Typst needs about 8 MB of memory for each


def configure(parser: ArgumentParser) -> None:
    def required(*names: str, **settings: Any) -> None:
        parser.add_argument(*names, required=True, **settings)

    required("--variants", metavar="N", type=int, help="die Zahl der Varianten")
    required("--seed", metavar="S", type=int, help="der Startwert; halten Sie ihn geheim")
    required("--format", choices=list(exam.FORMATS), help="Papier, Moodle oder OpenOlat")
    required("-o", "--output", metavar="ORDNER", type=Path, help="wohin die Dateien kommen")
    parser.add_argument(
        "--types",
        metavar="TYP[=PUNKTE]",
        nargs="+",
        action="extend",
        default=[],
        help=f"die Aufgaben in ihrer Reihenfolge, aus: {', '.join(KINDS)} "
        f"(sonst alle, mit {POINTS_PER_ANSWER} Punkten je Antwort)",
    )
    parser.add_argument("--title", metavar="TITEL", default=TITLE, help=f"statt „{TITLE}“")
    parser.add_argument("--force", action="store_true", help="ersetzt eine vorhandene Klausur")


def run(args: Namespace) -> None:
    if args.format == "pdf" and args.variants > _MAX_SHEETS:
        raise RechenwegError(f"Als PDF sind höchstens {_MAX_SHEETS} Varianten möglich.")
    paths = [args.output / name for name in exam.writers(args.format)]
    existing = next(filter(os.path.lexists, paths), None)
    if existing and not args.force:
        raise RechenwegError(
            f"„{existing}“ gibt es schon. Wählen Sie einen anderen Ordner, "
            "oder ersetzen Sie die Klausur mit --force."
        )
    drawn = exam.draw(args.variants, args.seed, _types(args.types), args.title, _progress)
    writers = list(exam.writers(args.format).items())
    write_together(
        args.output, {name: write(drawn) for name, write in _progress(writers, "Dateien")}
    )
    print(*paths, sep="\n")


def _types(words: list[str]) -> dict[str, int | None]:
    types: dict[str, int | None] = {}
    for word in re.findall(r"(?:[^,\s]|,(?=\d))+", " ".join(words)):
        name, has_points, points = word.partition("=")
        if has_points and not re.fullmatch("[0-9]{1,9}", points):
            raise RechenwegError(f"--types {word}: Die Punkte müssen eine ganze Zahl sein.")
        if name in types:
            raise RechenwegError(f"--types: „{name}“ steht zweimal da.")
        types[name] = int(points) if has_points else None
    return types


def _progress(items: Sequence[Any], name: str) -> Iterable[Any]:
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, name, bar_format="{desc}: {bar} {n}/{total}", leave=False)
