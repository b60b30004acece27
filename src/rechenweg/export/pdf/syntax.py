"""Pieces of Typst source. Text enters it only as a string literal, so it is never markup."""

import json
from collections.abc import Iterable

# Emoji that say something, as the plain signs that the fonts have.
_PLAIN = str.maketrans("✅❌❎❗❓⭐➕➖👉", "✓✗✗!?★+−☞", "\ufe0e\ufe0f")


def string(text: str) -> str:
    text = text.translate(_PLAIN)
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def call(function: str, /, *arguments: str, **named: str) -> str:
    pairs = (f"{name}: {value}" for name, value in named.items())
    return f"{function}({', '.join([*pairs, *arguments])})"


def array(items: Iterable[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"


def data(value: object) -> str:
    """Truth values, numbers and text, also in lists and dicts."""
    return f"json(bytes({string(json.dumps(value, ensure_ascii=False))}))"
