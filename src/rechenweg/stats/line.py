"""A straight line that is given."""

from collections.abc import Callable
from typing import Any, SupportsFloat

import numpy as np

from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number
from rechenweg.stats.descriptive import complete


def _each(calculate: Callable[[Number], Number], values: Any) -> Any:
    if np.ndim(values) == 0:
        return calculate(Number(values))
    return np.array([calculate(value) for value in complete(values)], dtype=float)


class Line:
    """Die Gerade y = a + b·x. Eine Zahl ergibt eine `Number`, eine Liste ein Array."""

    def __init__(self, intercept: SupportsFloat, slope: SupportsFloat) -> None:
        self.intercept, self.slope = Number(intercept), Number(slope)

    def __repr__(self) -> str:
        return f"Line({self.intercept!r}, {self.slope!r})"

    def predict(self, x: Any) -> Any:
        """Der erwartete Wert ŷ."""
        return _each(lambda value: self.intercept + self.slope * value, x)

    def inverse(self, y: Any) -> Any:
        """Das x, bei dem die Gerade den Wert y erreicht."""
        if not self.slope.fraction:
            raise RechenwegError("Die Steigung ist 0: Die Gerade lässt sich nicht nach x auflösen.")
        return _each(lambda value: (value - self.intercept) / self.slope, y)
