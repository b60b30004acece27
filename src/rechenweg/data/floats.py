"""Floats as exact values: each counts as its shortest decimal, the one that `repr` prints."""

import numpy as np

from rechenweg.data.exact import Array, Exact, Floats, from_decimals

_TENS = np.array([float(10**power) for power in range(23)])  # all that a float holds exactly
_FEW = 16  # values, for which `repr` is quicker than a few dozen array operations


def from_floats(values: Floats) -> Exact:
    # Measured data have few places, and their first values mostly show how many.
    most = max((_by_repr(value)[1] for value in values[:3].tolist()), default=0)
    for places in range(max(most, 0), min(most + 4, 13)):
        scaled = np.rint(values * _TENS[places])
        if ((scaled / _TENS[places] == values) & (abs(scaled) < 1e15)).all():
            return Exact(scaled.astype(np.int64), 10**places)
    if len(values) <= _FEW:
        return from_decimals(*np.array([_by_repr(value) for value in values.tolist()]).T)
    return from_decimals(*_shortest(values))


def _by_repr(value: float) -> tuple[int, int]:
    """Digits and places."""
    mantissa, _, exponent = repr(value).removesuffix(".0").partition("e")
    whole, _, decimals = mantissa.partition(".")
    return int(whole + decimals), len(decimals) - int(exponent or 0)


def _halves(values: Floats) -> tuple[Floats, Floats]:
    spread = values * (2**27 + 1)
    high = spread - (spread - values)
    return high, values - high


def _shortest(values: Floats) -> tuple[Array, Array]:
    """`_by_repr` for many: of the nearest decimals with 17, 16 and 15 digits, the last in reach."""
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
        digits[row], places[row] = _by_repr(float(values[row]))
    while len(rows := np.flatnonzero((digits // 10 * 10 == digits) & (places > 0))):
        digits[rows] //= 10
        places[rows] -= 1
    return digits, places
