"""A straight line that is given, or that follows from summary values."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, SupportsFloat

import numpy as np

from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number
from rechenweg.stats.descriptive import complete, paired


def _each(calculate: Callable[[Number], Number], values: Any) -> Any:
    if np.ndim(values) == 0:
        return calculate(Number(values))
    return np.array([calculate(value) for value in complete(values)], dtype=float)


@dataclass(frozen=True, init=False)
class Line:
    """Die Gerade y = a + b·x. Eine Zahl ergibt eine `Number`, eine Liste ein Array."""

    intercept: Number
    slope: Number

    def __init__(self, intercept: SupportsFloat, slope: SupportsFloat) -> None:
        for name, value in (("intercept", intercept), ("slope", slope)):
            object.__setattr__(self, name, value if isinstance(value, Number) else Number(value))

    @classmethod
    def from_summary(
        cls, *, mean_x: float, mean_y: float, variance_x: float, covariance: float
    ) -> Line:
        """Die Regressionsgerade aus den Mittelwerten, der Varianz von x und der Kovarianz."""
        if Number(variance_x) <= 0:
            raise RechenwegError("Die Varianz von x muss größer als 0 sein.")
        slope = Number(covariance) / Number(variance_x)
        return cls(Number(mean_y) - slope * Number(mean_x), slope)

    def predict(self, x: Any) -> Any:
        """Der erwartete Wert ŷ."""
        return _each(lambda value: self.intercept + self.slope * value, x)

    def inverse(self, y: Any) -> Any:
        """Das x, bei dem die Gerade den Wert y erreicht."""
        if not self.slope.fraction:
            raise RechenwegError("Die Steigung ist 0: Die Gerade lässt sich nicht nach x auflösen.")
        return _each(lambda value: (value - self.intercept) / self.slope, y)

    def residual(self, x: Any, y: Any) -> Any:
        """Das Residuum y − ŷ."""
        if np.ndim(x) == np.ndim(y) == 0:
            return Number(y) - self.predict(x)
        return np.array([self.residual(*point) for point in zip(*paired(x, y), strict=True)])
