"""Reads a number as a student types it. The answer fields' script gets the same patterns."""

import re
import unicodedata
from fractions import Fraction

from rechenweg.numbers import Number

MOST_CHARACTERS = 200
# Each pattern is replaced in turn, in the text in lower case.
TIDYING = [
    ("[−–‐‑]", "-"),
    ("^.*[=≈≥]", ""),
    (r"^\s*(?:[a-zŷ][²2]?:|ab|ca\.?|circa|etwa|rund|ungefähr|mindestens|mind\.|[~\s])*", ""),
    (r"['’\s]", ""),
]
NUMBER = "^([-+]?)([0-9.,]*[0-9][.,]?)(?:e([-+]?[0-9]{1,2}))?(?![0-9.,]|[-+*/·:^e][-+0-9(])(.*)$"
# German and English notation. Where both fit, as with 9.818, there are two readings.
NOTATIONS = [
    r"^([0-9]*|[1-9][0-9]{0,2}(?:\.[0-9]{3})+)(?:,([0-9]*))?$",
    r"^([0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.([0-9]*))?$",
]
SAME_UNIT = [
    (r"[\s.()]", ""),
    ("euro?", "€"),
    ("^(tausend|t(?=€)|k(?=€))", "tsd"),
    ("prozent", "%"),
    ("pro|je", "/"),
    (r"qm|m\^2", "m2"),
    ("minuten?", "min"),
    ("stunden?|std", "h"),
    ("sekunden?|sek", "s"),
    ("meter", "m"),
    ("punkten?|punkt|pkt", "p"),
    ("grad(celsius|c)?", "°c"),
]


def _replaced(text: str, rules: list[tuple[str, str]]) -> str:
    text = text.lower()
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def plain_unit(unit: str) -> str:
    return _replaced(unicodedata.normalize("NFKC", unit), SAME_UNIT)


def read(typed: str) -> tuple[list[Number], str]:
    """What the text can mean, each with the places typed, and the unit after it."""
    if len(typed) > MOST_CHARACTERS or not (match := re.match(NUMBER, _replaced(typed, TIDYING))):
        return [], ""
    sign, digits, exponent, unit = match.groups("0")
    readings = []
    for notation in NOTATIONS:
        if number := re.match(notation, digits):
            whole, decimals = re.sub("[.,]", "", number[1]), number[2] or ""
            value = Fraction(f"{sign}0{whole}.{decimals}0e{exponent}")
            readings.append(Number(value, max(0, len(decimals) - int(exponent))))
    return readings, plain_unit(unit)
