"""`rechenweg mark`: a verdict on each of a student's own values."""

import json
import sys
from argparse import ArgumentParser, Namespace

from rechenweg import report
from rechenweg.cli import reading
from rechenweg.errors import RechenwegError
from rechenweg.exercises import first_wrong, mark
from rechenweg.stats import fit
from rechenweg.steps import formulas
from rechenweg.steps.hand import from_model


def configure(parser: ArgumentParser) -> None:
    reading.add_model_arguments(parser)
    parser.add_argument(
        "values",
        metavar="NAME=WERT",
        nargs="+",
        help="Ihre Werte, etwa slope=0,85 intercept=22,83; eine Vorhersage: x=5 prediction=27,08",
    )
    parser.add_argument("--json", action="store_true", help="gibt die Urteile als JSON aus")


def run(args: Namespace) -> None:
    values = _by_name(args.values)
    model = fit(args.formula, reading.load(args))
    marks = mark(from_model(model), values)
    if not marks:
        raise RechenwegError("Nennen Sie mindestens einen Wert zum Prüfen, etwa prediction=27,08.")
    for note in report.notes(model):
        print(note, file=sys.stderr)
    if args.json:
        print(json.dumps({name: each.verdict for name, each in marks.items()}, indent=2))
        return
    for name, each in marks.items():
        print(f"{_with_symbol(name)} = {values[name]}: {each.message}")
    if name_of_first := first_wrong(marks):
        print(f"\nDer erste falsche Schritt ist {_with_symbol(name_of_first)}.")


def _with_symbol(name: str) -> str:
    """She has typed the name, and the hints speak of the symbol."""
    symbol = formulas.ALL[name].text if name in formulas.ALL else name
    return name if symbol == name else f"{name} ({symbol})"


def _by_name(arguments: list[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for argument in arguments:
        name, _, text = map(str.strip, argument.partition("="))
        if not (name and text):
            raise RechenwegError(f"„{argument}“ hat nicht die Form NAME=WERT, etwa slope=0,85.")
        if name in values:
            raise RechenwegError(f"„{name}“ ist zweimal angegeben.")
        values[name] = text
    return values
