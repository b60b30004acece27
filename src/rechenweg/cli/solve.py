"""`rechenweg solve`: the whole worked solution, in the terminal or as a file."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rechenweg import export
from rechenweg.cli import options
from rechenweg.errors import RechenwegError
from rechenweg.solution import solve


def configure(parser: ArgumentParser) -> None:
    options.add_model_arguments(parser)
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
    table, target = options.load(args), args.output
    source = os.fstat(0) if args.file == "-" else Path(args.file).stat()
    if target and os.path.exists(target) and os.path.samestat(source, target.stat()):  # noqa: PTH110
        raise RechenwegError(f"„{target}“ ist die Eingabedatei und wird nicht überschrieben.")
    figures = target is not None and target.suffix.lower() != ".txt"
    solution = solve(args.formula, table, places=args.places, figures=figures)
    export.save(solution, target) if target else print(solution)
