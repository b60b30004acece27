"""Exact vectors: whole numbers over one common denominator."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.float64]

_BLOCK = 2**14  # rows; sums of so many products of two 16-bit limbs are exact in a float
_TENS = np.array([float(10**power) for power in range(23)])  # all that a float holds exactly


def integers(values: Sequence[int] | Array) -> Array:
    """Machine integers where they suffice, and Python's own where they do not."""
    try:
        return np.asarray(values, dtype=np.int64)
    except OverflowError:
        return np.asarray(values, dtype=object)


def _bits(values: Array) -> int:
    return max(int(values.max(initial=0)), -int(values.min(initial=0))).bit_length()


@dataclass(frozen=True, eq=False)
class Exact:
    scaled: Array
    denominator: int = 1

    @classmethod
    def from_decimals(cls, digits: Array, places: Array) -> Exact:
        """Each value is digits / 10^places."""
        most = int(places.max(initial=0))
        shifts = most - places
        tens = integers([10**shift for shift in range(int(shifts.max(initial=0)) + 1)])
        return cls((cls(digits) * cls(tens[shifts])).scaled, 10**most)

    @classmethod
    def from_fractions(cls, values: Sequence[Fraction], places: int = 0) -> Exact:
        common = math.lcm(10**places, *(value.denominator for value in values))
        return cls(integers([v.numerator * (common // v.denominator) for v in values]), common)

    @classmethod
    def from_floats(cls, values: Floats) -> Exact:
        """Each float counts as its shortest decimal."""
        with np.errstate(all="ignore"):
            tens = _TENS[:15, None]
            suits = (np.rint(values[:8] * tens) / tens == values[:8]).all(axis=1)
            for places in np.flatnonzero(suits)[:4].tolist():
                scaled = np.rint(values * _TENS[places])
                if ((scaled / _TENS[places] == values) & (abs(scaled) < 1e15)).all():
                    return cls(scaled.astype(np.int64), 10**places)
            return cls.from_decimals(*_shortest(values))

    @cached_property
    def bits(self) -> int:
        return _bits(self.scaled)

    @cached_property
    def floats(self) -> Floats:
        """The nearest float of each value."""
        fits = max(self.bits, self.denominator.bit_length()) <= 53
        scaled = self.scaled if fits else self.scaled.astype(object)
        floats = np.asarray(scaled / self.denominator, dtype=float)
        floats.flags.writeable = False
        return floats

    def __len__(self) -> int:
        return len(self.scaled)

    def at(self, row: int) -> Fraction:
        return Fraction(int(self.scaled[row]), self.denominator)

    def take(self, rows: Array | slice) -> Exact:
        return Exact(self.scaled[rows], self.denominator)

    def _with_room(self, bits: int) -> Array:
        return self.scaled if bits < 64 else self.scaled.astype(object, copy=False)

    def __mul__(self, other: Exact) -> Exact:
        product = self._with_room(self.bits + other.bits) * other.scaled
        return Exact(product, self.denominator * other.denominator)

    def __add__(self, other: Exact) -> Exact:
        common = math.lcm(self.denominator, other.denominator)
        left, right = (part * constant(common // part.denominator) for part in (self, other))
        return Exact(left._with_room(max(left.bits, right.bits) + 1) + right.scaled, common)

    def __neg__(self) -> Exact:
        return self * constant(-1)

    def _limbs(self, rows: slice) -> Floats:
        """The values in base 2^16, lowest limb first. The highest carries the sign."""
        count, part = self.bits // 16 + 1, self.scaled[rows]
        if part.dtype == object or count > 4:
            raw = b"".join([v.to_bytes(2 * count, "little", signed=True) for v in part.tolist()])
        else:
            raw = part.astype("<i8").tobytes()
        words = np.frombuffer(raw, "<u2").reshape(len(part), -1)
        limbs = words[:, :count].astype(float)
        limbs[:, -1] = words[:, count - 1].view("<i2")
        return limbs


def constant(value: Fraction | int, length: int = 1) -> Exact:
    return Exact(integers([value.numerator]).repeat(length), value.denominator)


def cross_products(vectors: Sequence[Exact]) -> Array:
    """Σ u·v of the scaled values, for each pair of vectors, as a matrix of Python integers."""
    counts = [vector.bits // 16 + 1 for vector in vectors]
    sums = np.zeros((sum(counts), sum(counts)), dtype=np.int64)
    for start in range(0, len(vectors[0]), _BLOCK):
        limbs = np.hstack([vector._limbs(slice(start, start + _BLOCK)) for vector in vectors])
        sums += (limbs.T @ limbs).astype(np.int64)
    weights = np.array([1 << 16 * limb for count in counts for limb in range(count)], dtype=object)
    starts = np.cumsum([0, *counts[:-1]])
    by_vector = np.add.reduceat(sums.astype(object) * weights, starts, axis=1)
    return np.add.reduceat(by_vector.T * weights, starts, axis=1)


def _halves(values: Floats) -> tuple[Floats, Floats]:
    spread = values * (2**27 + 1)
    high = spread - (spread - values)
    return high, values - high


def _shortest(values: Floats) -> tuple[Array, Array]:
    """Digits and places of what `repr` prints, without calling it for each value."""
    usual = (abs(values) > 1e-5) & (abs(values) < 1e15)
    x = np.where(usual, values, 1.0)
    places = 16 - np.floor(np.log10(abs(x))).astype(np.int64)
    # Dekker's product: x·10^places is exactly high + low, and high is whole.
    ten = _TENS[places]
    (a, b), (c, d), high = _halves(x), _halves(ten), x * ten
    low = a * c - high + a * d + b * c + b * d
    nearest = high.astype(np.int64) + np.rint(low).astype(np.int64)
    rest, reach = low - np.rint(low), np.spacing(abs(x)) * ten / 2
    # Ties, and the lopsided gap around a power of two, are left to `repr`.
    sure = usual & (abs(rest) != 0.5) & (abs(np.frexp(x)[0]) != 0.5)
    sure &= (abs(high) > 1e16) & (abs(high) < 1e17)
    digits = nearest
    for step in (10, 100):
        shorter = (nearest + step // 2 - (rest < 0)) // step * step
        gap = abs(nearest - shorter + rest)
        sure &= (abs(gap - reach) > 1e-9) & (gap != step / 2)
        digits = np.where(gap < reach, shorter, digits)
    for row in np.flatnonzero(~sure).tolist():
        decimal = Decimal(repr(float(values[row])))
        places[row] = -int(decimal.as_tuple().exponent)
        digits[row] = int(Fraction(decimal) * Fraction(10) ** int(places[row]))
    for zeros in (16, 8, 4, 2, 1):
        round_ = digits % 10**zeros == 0
        digits, places = np.where(round_, digits // 10**zeros, digits), places - zeros * round_
    return digits, np.where(digits == 0, 0, places)
