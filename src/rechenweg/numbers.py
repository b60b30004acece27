"""Exact values, commercial rounding, and German notation for text and TeX."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any, Self, SupportsFloat

from rechenweg.errors import RechenwegError

MINUS = "−"
NARROW_SPACE = "\u202f"
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789i", "₀₁₂₃₄₅₆₇₈₉ᵢ")
_BASELINE = {raised: plain for plain, raised in _SUPERSCRIPTS.items()}
_POWER = re.compile("[⁻⁰¹²³⁴-⁹]+")
_TEX_SIGNS = str.maketrans({",": "{,}", MINUS: "-", NARROW_SPACE: r"\,", "%": r"\%"})
_FORMAT = re.compile(
    r"(?P<align>.?[<>^])?(?P<plus>\+?)(?P<width>[1-9]\d?)?,?"
    r"(?:(?:\.(?P<digits>\d{1,2}))?(?P<kind>[feg%])|(?P<whole>d))?"
)


def is_number(value: object) -> bool:
    return isinstance(value, (float, int, Real, Decimal)) and not isinstance(value, bool)


def fraction(value: SupportsFloat) -> Fraction:
    """The exact value. A float counts as its shortest decimal, so 0.1 is one tenth."""
    if isinstance(value, Number):
        return value.fraction
    if type(value) is Fraction:
        return value
    if isinstance(value, (int, Rational)):
        return Fraction(int(value.numerator), int(value.denominator))
    if not is_number(value):
        raise RechenwegError(f"{value!r} ist keine Zahl.")
    if not math.isfinite(value):
        raise RechenwegError(f"Das Ergebnis ist keine endliche Zahl ({value}).")
    return Fraction(Decimal(str(value)))


def _shifted(value: Fraction, places: int) -> tuple[int, int]:
    """value · 10^places as numerator and denominator."""
    top, bottom = value.as_integer_ratio()
    return (top * 10**places, bottom) if places >= 0 else (top, bottom * 10**-places)


def scaled(value: Fraction, places: int) -> int:
    """value · 10^places as a whole number, with ties away from zero."""
    top, bottom = _shifted(value, places)
    whole = (2 * abs(top) + bottom) // (2 * bottom)
    return -whole if top < 0 else whole


def round_exactly(value: Fraction, places: int) -> Fraction:
    whole = scaled(value, places)
    return Fraction(whole, 10**places) if places >= 0 else Fraction(whole * 10**-places)


def rounded(value: SupportsFloat, places: int) -> Number:
    """Kaufmännisch gerundet: Bei einer 5 geht es von der Null weg."""
    return Number(round_exactly(fraction(value), places), max(places, 0))


def half_unit(places: int) -> Fraction:
    """The most that rounding to so many places changes a value."""
    return Fraction(1, 2 * 10**places)


def root_exactly(value: Fraction) -> Fraction:
    """The square root: exact if it is rational, such as the tie 0.15, and else to 30 digits."""
    top, bottom = value.as_integer_ratio()
    scale = 2**100
    return Fraction(math.isqrt(top * bottom * scale**2), bottom * scale)


def magnitude(value: SupportsFloat) -> int:
    """The power of ten of the first digit; 0 for zero."""
    exact = fraction(value)
    if not exact:
        return 0
    # The nearest power of ten, and then exactly whether the value reaches it.
    power = round(math.log10(abs(exact.numerator)) - math.log10(exact.denominator))
    top, bottom = _shifted(exact, -power)
    return power if abs(top) >= bottom else power - 1


def significant_places(value: SupportsFloat, digits: int) -> int:
    """Die Nachkommastellen, mit denen so viele gültige Ziffern zu sehen sind."""
    return max(0, digits - 1 - magnitude(value))


def decimal_places(value: SupportsFloat) -> int | None:
    """The places that show the value in full, or None if its decimal never ends."""
    bottom = fraction(value).denominator
    twos = (bottom & -bottom).bit_length() - 1  # the zeros at the end, in binary
    fives = round(math.log(bottom // 2**twos, 5))
    return max(twos, fives) if 2**twos * 5**fives == bottom else None


def printed_places(value: SupportsFloat) -> int:
    """A `Number`'s own places; else a short decimal in full, and others to six digits."""
    if isinstance(value, Number) and value.places is not None:
        return value.places
    places = decimal_places(value)
    if places is not None and places <= significant_places(value, 12):
        return places
    return decimal_places(rounded(value, significant_places(value, 6))) or 0


def _fixed(value: Fraction, places: int) -> str:
    digits = scaled(value, places)
    whole, decimals = divmod(abs(digits), 10**places)
    # Four digits stay together, which also suits years.
    text = f"{whole:,}".replace(",", NARROW_SPACE) if whole >= 10_000 else str(whole)
    return (MINUS if digits < 0 else "") + text + (f",{decimals:0{places}}" if places else "")


def _scientific(value: Fraction, places: int) -> str:
    power = magnitude(rounded(value, places - magnitude(value)))
    mantissa = _fixed(value / Fraction(10) ** power, places)
    return f"{mantissa}{NARROW_SPACE}·{NARROW_SPACE}10{superscript(power)}"


def superscript(power: int | str) -> str:
    return str(power).replace(MINUS, "-").translate(_SUPERSCRIPTS)


def subscript(index: int | str) -> str:
    return str(index).translate(_SUBSCRIPTS)


def german(value: SupportsFloat, spec: str = "") -> str:
    """Die Zahl in deutscher Schreibweise. Formate: `.2f`, `.1%`, `.3g`, `.2e`, `d`, `>+8.2f`."""
    if not spec:
        return _fixed(fraction(value), printed_places(value))
    match = _FORMAT.fullmatch(spec)
    if not match:
        raise RechenwegError(
            f"Das Zahlenformat „{spec}“ ist unbekannt. Möglich sind etwa .2f, .1%, .3g, .2e und d."
        )
    exact, digits = fraction(value), int(match["digits"] or 6)
    if match["whole"]:
        text = _fixed(exact, 0)
    elif match["kind"] == "f":
        text = _fixed(exact, digits)
    elif match["kind"] == "%":
        text = f"{_fixed(exact * 100, digits)}{NARROW_SPACE}%"
    elif match["kind"] == "e":
        text = _scientific(exact, digits)
    elif match["kind"] == "g":
        text = _significant(exact, max(digits, 1))
    else:
        text = _fixed(exact, printed_places(value))
    text = text if text.startswith(MINUS) else match["plus"] + text
    return format(text, (match["align"] or ">") + (match["width"] or ""))


def _significant(value: Fraction, digits: int) -> str:
    shown = rounded(value, digits - 1 - magnitude(value))
    if -5 < magnitude(shown) < 12:
        return _fixed(shown.fraction, significant_places(shown, digits))
    return _scientific(value, digits - 1)


def tex(value: SupportsFloat, spec: str = "") -> str:
    """`german` for use inside a formula."""
    text = german(value, spec).replace(f"{NARROW_SPACE}·{NARROW_SPACE}", r" \cdot ")
    text = _POWER.sub(lambda power: f"^{{{power[0].translate(_BASELINE)}}}", text)
    return text.translate(_TEX_SIGNS)


def _exactly(operation: Callable[[Any, Any], Any]) -> Callable[[Number, Any], Number]:
    def apply(self: Number, other: Any) -> Any:
        if is_number(other) and (isinstance(other, Rational) or math.isfinite(other)):
            return Number(operation(self.fraction, fraction(other)))
        return operation(float(self), other)

    return apply


class Number(float):
    """Ein `float`, das seinen exakten Wert kennt, exakt weiterrechnet und sich deutsch schreibt."""

    fraction: Fraction
    places: int | None

    def __new__(cls, value: SupportsFloat, places: int | None = None) -> Self:
        exact = fraction(value)
        try:
            number = super().__new__(cls, exact.numerator / exact.denominator)
        except OverflowError:
            raise RechenwegError("Ein Ergebnis ist größer als 10³⁰⁸.") from None
        number.fraction, number.places = exact, places
        return number

    __add__ = __radd__ = _exactly(operator.add)
    __mul__ = __rmul__ = _exactly(operator.mul)
    __sub__ = _exactly(operator.sub)
    __rsub__ = _exactly(lambda own, other: other - own)
    __truediv__ = _exactly(operator.truediv)
    __rtruediv__ = _exactly(lambda own, other: other / own)
    __floordiv__ = _exactly(operator.floordiv)
    __mod__ = _exactly(operator.mod)
    __pow__ = _exactly(operator.pow)  # type: ignore[assignment]

    def __neg__(self) -> Number:
        return Number(-self.fraction, self.places)

    def __abs__(self) -> Number:
        return Number(abs(self.fraction), self.places)

    def __round__(self, places: Any = None) -> Any:
        return scaled(self.fraction, 0) if places is None else rounded(self, places)

    def __format__(self, spec: str) -> str:
        return german(self, spec)

    def __str__(self) -> str:
        return german(self)

    def _repr_markdown_(self) -> str:
        return german(self)
