"""`rechenweg exam`: sheets or a question bank, written completely or not at all."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import fields
from pathlib import Path

from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS
from rechenweg.export import exam
from rechenweg.export.exam import own, secrecy
from rechenweg.export.exam.cover import TITLE
from rechenweg.export.exam.variants import POINTS_PER_ANSWER
from rechenweg.files import write_together


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--variants", metavar="N", type=int, required=True, help="die Zahl der Varianten")
    add("--seed", metavar="S", type=int, required=True, help="der Startwert; halten Sie ihn geheim")
    add("--format", choices=list(exam.FORMATS), required=True, help="Papier, Moodle oder OpenOlat")
    add(
        "-o",
        "--output",
        metavar="ORDNER",
        type=Path,
        required=True,
        help="wohin die Dateien kommen",
    )
    add(
        "--types",
        metavar="TYP[=PUNKTE]",
        nargs="+",
        action="extend",
        default=[],
        help=f"die Aufgaben in ihrer Reihenfolge, aus: {', '.join(KINDS)} "
        f"(sonst alle, mit {POINTS_PER_ANSWER} Punkten je Antwort)",
    )
    add("--tasks", metavar="DATEI.py", type=Path, help="eigene Aufgabentypen und Sachzusammenhänge")
    add("--force", action="store_true", help="ersetzt eine vorhandene Klausur")

    add = parser.add_argument_group("Deckblatt").add_argument
    add("--title", metavar="TITEL", default=TITLE, help=f"statt „{TITLE}“")
    add("--institution", metavar="TEXT", default="", help="Hochschule und Institut")
    add("--date", metavar="TEXT", default="", help="das Datum, wie es gedruckt wird")
    add("--minutes", metavar="N", type=int, help="die Bearbeitungszeit")
    add("--aids", metavar="TEXT", default="", help="die erlaubten Hilfsmittel")
    add("--pass-mark", metavar="PUNKTE", type=int, help="die Bestehensgrenze")
    add(
        "--instructions", metavar="TEXT", action="append", default=[], help="je ein eigener Hinweis"
    )


def run(args: Namespace) -> None:
    _, names = exam.FORMATS[args.format]
    paths = [args.output / name for name in names]
    existing = next(filter(os.path.lexists, paths), None)
    if existing and not args.force:
        raise RechenwegError(
            f"„{existing}“ gibt es schon. Wählen Sie einen anderen Ordner, "
            "oder ersetzen Sie die Klausur mit --force."
        )
    secrecy.refuse_public(paths)
    if args.tasks:
        secrecy.refuse_public_tasks(args.tasks, args.output)
    cover = exam.Cover(**{field.name: getattr(args, field.name) for field in fields(exam.Cover)})
    with own.loaded(args.tasks) as own_tasks:
        drawn = exam.Exam(args.variants, args.seed, _types(args.types), cover, own_tasks)
        contents = exam.contents(drawn, args.format, _progress)
    secrets = [*paths, args.tasks] if args.tasks else paths
    write_together(args.output, {".gitignore": secrecy.ignoring(args.output, secrets), **contents})
    print(*paths, sep="\n")


def _types(words: list[str]) -> dict[str, int | None]:
    types: dict[str, int | None] = {}
    for word in words:
        name, has_points, points = word.partition("=")
        if has_points and not re.fullmatch("[0-9]{1,9}", points):
            raise RechenwegError(f"--types {word}: Die Punkte müssen eine ganze Zahl sein.")
        if name in types:
            raise RechenwegError(f"--types: „{name}“ steht zweimal da.")
        types[name] = int(points) if has_points else None
    return types


def _progress(variants: Sequence[int]) -> Iterable[int]:
    if not sys.stderr.isatty():
        return variants
    from tqdm import tqdm

    return tqdm(variants, "Varianten", bar_format="{desc}: {bar} {n}/{total}", leave=False)
