"""`rechenweg solve`: the whole worked solution, in the terminal or as a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rechenweg import export
from rechenweg.cli import reading
from rechenweg.solution import solve


def configure(parser: ArgumentParser) -> None:
    reading.add_model_arguments(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="ZIEL",
        type=Path,
        help="schreibt in diese Datei: .txt, .md, .html oder .pdf",
    )
    parser.add_argument(
        "--places",
        metavar="STELLEN",
        type=int,
        help="rundet wie in einer Klausur jeden Wert auf so viele Nachkommastellen",
    )


def run(args: Namespace) -> None:
    table, target = reading.load(args), args.output
    figures = target is not None and target.suffix.lower() != ".txt"
    solution = solve(args.formula, table, places=args.places, figures=figures)
    if target:
        reading.spare_input(args.file, target)
        export.save(solution, target)
    else:
        print(solution)
