"""Mean, variance and their kin, from exact sums."""

from fractions import Fraction
from typing import Any, SupportsFloat

from rechenweg.data import Column
from rechenweg.data.exact import constant, cross_products
from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number, fraction, root_exactly


def root(value: SupportsFloat) -> Number:
    """Die Quadratwurzel: exakt, wenn sie aufgeht, sonst so genau wie ein `float`."""
    square = fraction(value)
    result = root_exactly(square)
    return Number(result if result**2 == square else float(result))


def complete(values: Any, least: int = 0) -> Column:
    column = Column.of(values)
    if len(column.exact) < least:
        raise RechenwegError(f"{_subject(column)} ist zu kurz: Nötig ist n ≥ {least}.")
    refuse_gaps(column)
    return column


def refuse_gaps(column: Column) -> None:
    if column.missing.any():
        first = column.missing.argmax() + 1
        raise RechenwegError(f"{_subject(column)} hat eine Lücke: Wert {first} fehlt.")


def _subject(column: Column) -> str:
    return f"Die Spalte „{column.name}“" if column.name else "Die Liste"


def mean(values: Any) -> Number:
    """Das arithmetische Mittel."""
    x = complete(values, 1).exact
    return Number(Fraction(sum(x.scaled.tolist()), len(x) * x.denominator))


def covariance(x: Any, y: Any) -> Number:
    """Die Kovarianz, mit n − 1 im Nenner."""
    u, v = complete(x, 2).exact, complete(y, 2).exact
    if len(u) != len(v):
        raise RechenwegError(f"Die Listen sind verschieden lang: {len(u)} und {len(v)} Werte.")
    (n, sum_u, sum_v), (_, _, sum_uv), _ = cross_products([constant(1, len(u)), u, v])
    return Number(Fraction(n * sum_uv - sum_u * sum_v, n * (n - 1) * u.denominator * v.denominator))


def variance(values: Any) -> Number:
    """Die Varianz, mit n − 1 im Nenner."""
    column = Column.of(values)
    return covariance(column, column)


def sd(values: Any) -> Number:
    """Die Standardabweichung, mit n − 1 im Nenner."""
    return root(variance(values))


def correlation(x: Any, y: Any) -> Number:
    """Der Korrelationskoeffizient r nach Pearson."""
    x, y = Column.of(x), Column.of(y)
    together = covariance(x, y).fraction
    spreads = Fraction(1)
    for column, default in ((x, "x"), (y, "y")):
        spreads *= variance(column).fraction
        if not spreads:
            raise RechenwegError(f"r ist nicht definiert: „{column.name or default}“ ist konstant.")
    size = root(together**2 / spreads)
    return -size if together < 0 else size
