"""Numbers as R prints them, with a decimal point, but rounded like everything else here."""

import sys
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

Statistic = float | None


@cache
def _context(digits: int) -> Context:
    return Context(digits, ROUND_HALF_UP)


def decimal(value: float | Decimal) -> Decimal:
    return value if isinstance(value, Decimal) else Decimal(repr(float(value)))


def to_places(value: float | Decimal, places: int) -> Decimal:
    wide = _context(1000)
    return wide.plus(decimal(value).quantize(Decimal(f"1e{-places}"), context=wide))


def to_digits(value: float | Decimal, digits: int) -> Decimal:
    return _context(digits).normalize(decimal(value))


def _scientific(value: Decimal, digits: int) -> str:
    short = to_digits(value, digits)
    power = short.adjusted() if short else 0
    return f"{short.scaleb(-power):.{digits - 1}f}e{power:+03}"


def _widest(texts: Iterable[str]) -> int:
    return max(map(len, texts), default=0)


def together(values: Sequence[float | Decimal | None], digits: int, most: int = 500) -> list[str]:
    """All with the same places, enough for `digits` of each, but at `most` so many.

    They are written in powers of ten if that is shorter.
    """
    known = [decimal(value) for value in values if value is not None]
    short = [to_digits(to_places(value, most), digits).as_tuple() for value in known]
    places = max([0, *(-int(number.exponent) for number in short)])
    needed = max([1, *(len(number.digits) for number in short)])
    fixed = [f"{to_places(value, places):f}" for value in known]
    brief = _widest(fixed) <= needed + len("e+00")
    powers = fixed if brief else [_scientific(value, needed) for value in known]
    texts = iter(powers if _widest(powers) < _widest(fixed) else fixed)
    return ["NA" if value is None else next(texts) for value in values]


def single(value: Statistic) -> str:
    """Four digits, as C's %g gives them."""
    return "NA" if value is None else f"{float(to_digits(value, 4)):.4g}"


def p_values(values: Sequence[Statistic], digits: int) -> list[str]:
    """Ordinary and small ones are each set alike; those below a float's precision get a bound."""
    tiny = sys.float_info.epsilon
    texts: dict[float, str] = {}
    for low, high in ((tiny, 1e-4), (1e-4, 2)):
        group = [p for p in values if p is not None and low <= p < high]
        texts |= dict(zip(group, together(group, digits), strict=True))
    cramped = digits < 4 and _widest(texts.values()) <= 6
    bound = ("<" if cramped else "< ") + together([tiny], digits - 2)[0]
    return ["NA" if p is None else texts.get(p, bound) for p in values]
