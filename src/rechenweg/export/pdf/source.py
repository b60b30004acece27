"""Pieces of Typst source. Text enters it only as a string literal, so it is never markup."""

from collections.abc import Iterable

from rechenweg.errors import RechenwegError


class Unsupported(RechenwegError):
    """Something on a page that the PDF has no form for."""


def string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def call(function: str, /, *arguments: str, **named: str) -> str:
    pairs = (f"{name}: {value}" for name, value in named.items())
    return f"{function}({', '.join([*pairs, *arguments])})"


def array(items: Iterable[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"
