"""The `rechenweg` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from rechenweg.cli.arguments import GermanParser, as_options
from rechenweg.errors import Question, RechenwegError
from rechenweg.files import reason

COMMANDS = {
    "fit": "schätzt ein Modell und zeigt seine Zusammenfassung",
    "solve": "schreibt den ganzen Rechenweg für Ihre Daten auf",
    "mark": "prüft Ihre eigenen Zwischenergebnisse und findet den ersten Fehler",
    "exam": "erzeugt Aufgabenblätter und Fragensammlungen",
}


def _parser(arguments: Sequence[str]) -> GermanParser:
    parser = GermanParser(
        prog="rechenweg",
        description="Lineare Regression, Schritt für Schritt nachrechenbar.",
        epilog="Mehr zu einem Befehl zeigt etwa: rechenweg fit --help",
    )
    commands = parser.add_subparsers(title="Befehle", metavar="BEFEHL", required=True)
    for name, purpose in COMMANDS.items():
        description = f"Dieser Befehl {purpose}."
        command = commands.add_parser(name, help=purpose, description=description)
        # Only the chosen command is imported, so that each starts quickly.
        if name in arguments[:1]:
            module = importlib.import_module(f"rechenweg.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Starting its threads takes OpenBLAS longer than they save on our narrow matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, the stream would have no ŷ and no minus sign.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        args = _parser(arguments).parse_args(arguments or ["--help"])
        args.run(args)
        sys.stdout.flush()
    except Question as question:
        print(f"Fehler: {question.worded(as_options)}", file=sys.stderr)
        return 1
    except RechenwegError as error:
        print(f"Fehler: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"Fehler: Die Ausgabe ist unvollständig. {reason(error)}.", file=sys.stderr)
        # Python would try to write the rest on exit, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        print("Abgebrochen.", file=sys.stderr)
        return 130
    return 0
