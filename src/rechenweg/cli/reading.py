"""What the commands that read a table share: their arguments and the reading."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rechenweg.cli import contents
from rechenweg.data import Table, read
from rechenweg.data.reader import OPTION_VALUES
from rechenweg.data.table import MAX_ROWS
from rechenweg.errors import RechenwegError

_HELP = {
    "decimal": "das Dezimalzeichen, wenn die Datei es offenlässt (1.234)",
    "dash": "ob ein einzelner Strich 0 bedeutet oder einen fehlenden Wert",
    "totals": "Summenzeilen weglassen oder mitrechnen",
    "separator": "das Trennzeichen; spaces sind zwei oder mehr Leerzeichen",
}
_MARKERS = {
    "missing": "steht für einen fehlenden Wert, etwa k.A. oder Alter=99; auch mehrmals",
    "real": "ist ein echter Wert und kein Code für einen fehlenden; auch mehrmals",
}


def add_model_arguments(parser: ArgumentParser, needs_formula: bool = True) -> None:
    parser.add_argument(
        "file",
        metavar="DATEI",
        help="Text wie CSV, .xlsx, .ods, .sav, .dta oder - (Standardeingabe)",
    )
    model = 'das Modell, etwa "y ~ x1 + x2"'
    if needs_formula:
        parser.add_argument("formula", metavar="FORMEL", help=model)
    else:
        model += "; ohne Formel erscheint, was gelesen wurde"
        parser.add_argument("formula", metavar="FORMEL", nargs="?", help=model)
    add = parser.add_argument_group("Die Datei lesen").add_argument
    for name, purpose in _HELP.items():
        add(f"--{name}", choices=list(OPTION_VALUES[name]), help=purpose)
    for name, purpose in _MARKERS.items():
        add(f"--{name}", metavar="[SPALTE=]WERT", action="append", default=[], help=purpose)
    add("--header", metavar="ZEILE", type=int, help="die Zeile der Spaltennamen; 0, wenn sie fehlt")
    add(
        "--skip",
        metavar="ZEILEN",
        type=_lines,
        action="extend",
        default=[],
        help="lässt diese Zeilen weg, etwa 4,9-12",
    )
    add("--sheet", metavar="NAME", help="das Blatt einer Arbeitsmappe")


def _lines(text: str) -> list[int]:
    lines: list[int] = []
    for span in text.split(","):
        first, _, last = span.partition("-")
        if not 0 < int(first) <= int(last or first) <= 2 * MAX_ROWS:
            raise ValueError(span)
        lines += range(int(first), int(last or first) + 1)
    return lines


def load(args: Namespace) -> Table:
    names = (*_HELP, *_MARKERS, "header", "skip", "sheet")
    options = {name: getattr(args, name) for name in names}
    if not sys.stderr.isatty():
        return read(args.file, **options)
    from tqdm import tqdm

    with tqdm(bar_format="{n} Spalten gelesen ({elapsed})", delay=0.5, leave=False) as bar:
        return read(args.file, progress=bar.update, **options)


def spare_input(file: str, target: Path) -> None:
    source = os.fstat(0) if file == "-" else Path(file).stat()
    if os.path.exists(target) and os.path.samestat(source, target.stat()):  # noqa: PTH110
        raise RechenwegError(f"„{target}“ ist die Eingabedatei und wird nicht überschrieben.")


def show_file(args: Namespace) -> None:
    table = load(args)
    print(contents.as_json(table) if args.json else contents.as_document(table))
