"""How numbers are written, and from a column of cells to exact numbers.

A million cells have only a few shapes ("99,99", "-9,9 %"). Each shape is judged once, and the
digits of all its cells are read in one go.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rechenweg.data.cells import WIDEST, Spans
from rechenweg.data.exact import Array, Exact, from_decimals, integers
from rechenweg.data.table import MAX_DIGITS, MAX_EXPONENT

MISSING = ("", "NA", ".")
DASHES = ("-", "−", "–", "—")
MARKS = ".,"
UNIT = re.compile(
    r"(?:1 ?000 |Tsd\. |Mio\. |Mrd\. |Mill\. )?"
    r"(?:%|‰|€|\$|£|°C|EUR|Euro|Prozent|Anzahl|Jahre|min|[ckm]?m[²³]?|qkm|ha|k?g|h|s|kWh"
    r"|Stück|Personen)(?:/\D+)?"
)
_UNIT_AFTER_GAP = re.compile(
    rf"(?:(?:(?<=\d) |(?<=\S) in )(?:{UNIT.pattern})|(?<=\S) [(\[][^\d()\[\]\n]+[)\]])(?=,?\s|$)"
)
_GROUPING = " \u00a0\u2009\u202f'’"
_SIGN = f"[{''.join(DASHES)}+]"
_NUMBERS = {
    mark: re.compile(
        rf"(?P<sign>{_SIGN}?(?P<currency>[€$£]?)\s?{_SIGN}?)(?=[{mark}]?[0-9])"
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?P<group>[{other}{_GROUPING}])[0-9]{{3}}"
        r"(?:(?P=group)[0-9]{3})*)"
        rf"(?:[{mark}](?P<decimals>[0-9]+)|(?P<dot>\.))?(?:[eE](?P<exponent>{_SIGN}?[0-9]+))?"
        r"(?P<gap>\s?)(?P<unit>(?:[%‰€$£°]|[^\W\d_])[^\d\s]{0,11})?"
    )
    for mark, other in (".,", ",.")
}
_NINES = bytes.maketrans(b"012345678", b"999999999")
_BLOCK = 50_000  # rows, which then stay in the processor's cache


class Notation(NamedTuple):
    """What a cell's shape says about its number."""

    negative: bool
    digits: int
    places: int
    exponent: str
    unit: str


@lru_cache(maxsize=10_000)
def notation(cell: str, mark: str) -> Notation | None:
    """None, if the cell is no number under this decimal mark."""
    match = _NUMBERS[mark].fullmatch(cell)
    if not match or re.match(r"0[0-9]\.", cell):  # "01.02" is a date
        return None
    signs, unit = re.findall(_SIGN, match["sign"]), match["unit"] or ""
    if len(signs) > 1 or (match["group"] and match["exponent"]):
        return None
    # "5a" is a name, and so is "1. Klasse".
    if unit and (match["dot"] or match["currency"] or not (match["gap"] or UNIT.fullmatch(unit))):
        return None
    exponent = match["exponent"] or ""
    return Notation(
        negative=signs not in ([], ["+"]),
        digits=len(re.findall("[0-9]", cell.removesuffix(exponent + match["gap"] + unit))),
        places=len(match["decimals"] or ""),
        exponent=exponent,
        unit=unit or match["currency"],
    )


def looks_numeric(cell: str) -> bool:
    """Whether the cell holds a number, bare or with a well-known unit."""
    found = notation(cell[:WIDEST], ".") or notation(cell[:WIDEST], ",")
    return found is not None and (not found.unit or bool(UNIT.fullmatch(found.unit)))


def with_units_tied(text: str) -> str:
    """With a no-break space in „2 h“, „Größe (cm)“ and „Zeit in h“, which then stay one cell."""
    return _UNIT_AFTER_GAP.sub(lambda unit: unit[0].replace(" ", "\u00a0"), text)


class Alike(NamedTuple):
    """The cells of one shape: their rows, and a matrix of their digits."""

    shape: str
    rows: Array
    digits: Array


def by_shape(cells: Spans, meanings: dict[str, str]) -> Iterator[Alike]:
    """In the order of first appearance. `meanings` holds cells that stand for others."""
    for start in range(0, len(cells.starts), _BLOCK):
        letters = cells.take(slice(start, start + _BLOCK)).letters()
        texts = letters.view(f"S{letters.shape[1]}")[:, 0]
        for written, meaning in meanings.items():
            texts[texts == written.encode()] = meaning.encode()
        shapes = np.frombuffer(bytearray(letters.tobytes().translate(_NINES)), np.uint8)
        # The first digit keeps its zero, since no grouped number begins with one.
        first = (shapes.reshape(letters.shape) == ord("9")).argmax(axis=1)
        first += np.arange(0, letters.size, letters.shape[1])
        shapes[first[letters.ravel()[first] == ord("0")]] = ord("0")
        # Eight bytes are compared at once.
        rest, rows = shapes.view(np.uint64).reshape(len(letters), -1).T, np.arange(len(letters))
        while len(rows):
            same = np.logical_and.reduce([words == words[0] for words in rest])
            shape, own = rest[:, 0].tobytes().rstrip(b"\0"), rows.compress(same)
            positions = [index for index, letter in enumerate(shape) if letter in b"09"]
            digits = letters.take(own, axis=0)[:, positions] - ord("0")
            text = shape.decode(errors="replace").strip() if len(shape) < WIDEST else "too long"
            yield Alike(text, own + start, digits)
            rest, rows = rest.compress(~same, axis=1), rows.compress(~same)


def _whole(digits: Array) -> Array:
    """The number that each row of digits spells."""
    high, low = digits[:, :-18], digits[:, -18:]
    values = np.einsum("ij,j->i", low, 10 ** np.arange(low.shape[1], dtype=np.int64)[::-1])
    return integers(_whole(high).astype(object) * 10**18 + values) if high.any() else values


class OutOfRangeError(Exception):
    """Its argument is the row."""


def numbers(groups: list[Alike], mark: str, count: int) -> Exact:
    """The values under this decimal mark; 0 in the rows that belong to no group."""
    digits, places = np.zeros(count, np.int64), np.zeros(count, np.int32)
    for group in groups:
        written = notation(group.shape, mark)
        assert written is not None
        if written.digits > MAX_DIGITS or len(written.exponent) > 5:
            raise OutOfRangeError(group.rows[0])
        values = _whole(group.digits[:, : written.digits])
        if values.dtype == object:
            digits = digits.astype(object, copy=False)
        digits[group.rows] = -values if written.negative else values
        places[group.rows] = written.places
        if written.exponent:
            sign = -1 if written.exponent.startswith(DASHES) else 1
            own = written.places - sign * _whole(group.digits[:, written.digits :])
            places[group.rows] = own = np.where(values == 0, 0, own)
            size = np.log10(np.maximum(values.astype(float), 1)) - own
            if (extreme := abs(size) > MAX_EXPONENT).any():
                raise OutOfRangeError(group.rows[extreme.argmax()])
    return from_decimals(digits, places)
