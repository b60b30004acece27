"""`rechenweg solve`: the whole worked solution, in the terminal or as a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rechenweg.cli import options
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
    figures = args.output is not None and args.output.suffix.lower() != ".txt"
    solution = solve(args.formula, options.load(args), places=args.places, figures=figures)
    if args.output is None:
        print(solution)
    else:
        from rechenweg import export

        options.write_output(args, args.output, export.render(solution, args.output))
