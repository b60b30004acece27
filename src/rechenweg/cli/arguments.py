"""argparse in German. It has no catalogue of its own, so its few messages are reworded here."""

import argparse
import re
import shlex
import sys
from typing import Any, NoReturn

from rechenweg.errors import Options

_MESSAGES = {
    r"^the following arguments are required: (.*)": r"Es fehlt: \1.",
    r"^unrecognized arguments: (.*)": r"Unbekannt: \1. Steht die Formel in Anführungszeichen?",
    r"^argument ": "",
    r"invalid choice: (.*) \(choose from (.*)\)": r"\1 gibt es nicht. Möglich: \2.",
    r"invalid int value: (.*)": r"\1 ist keine ganze Zahl.",
    r"invalid \w+ value: (.*)": r"\1 ist hier kein gültiger Wert.",
    r"expected (at least )?one argument": "Der Wert fehlt.",
    r"ignored explicit argument .*": "Diese Option hat keinen Wert.",
    r"not allowed with argument (.*)": r"Das geht nicht zusammen mit \1.",
}


class _Help(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, "Aufruf: " if prefix is None else prefix)


class GermanParser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=_Help, **settings)
        self._positionals.title, self._optionals.title = "Angaben", "Optionen"
        self.add_argument("-h", "--help", action="help", help="zeigt diese Hilfe")

    def print_help(self, file: Any = None) -> None:
        # argparse would keep quiet about a full disk.
        print(self.format_help(), end="", file=file, flush=True)

    def error(self, message: str) -> NoReturn:
        for english, german in _MESSAGES.items():
            message = re.sub(english, german, message)
        print(f"Fehler: {message}\nHilfe: {self.prog} --help", file=sys.stderr)
        raise SystemExit(2)


def as_options(options: Options) -> str:
    """The keyword arguments of `read`, as they are typed after the command."""
    words = []
    for name, value in options.items():
        texts = [str(own) for own in value] if isinstance(value, list) else [str(value)]
        if name == "skip":
            texts = [",".join(texts)]
        for text in texts:
            # Double quotes work in every shell, unless the text has something to expand.
            if not re.fullmatch(r"[\w.,=/+-]+", text):
                text = shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'
            # After a space, argparse would take a leading minus for another option.
            joint = "=" if text.lstrip("'\"").startswith("-") else " "
            words.append(f"--{name}{joint}{text}")
    return " ".join(words)
