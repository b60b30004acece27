"""What figures are made of: points, lines and residuals, and the words that describe them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from rechenweg.data import Column
from rechenweg.data.exact import Floats
from rechenweg.document import amount, plain
from rechenweg.errors import RechenwegError
from rechenweg.figures.style import DATA, MODEL, NEGATIVE, POSITIVE, Plot, canvas
from rechenweg.numbers import german
from rechenweg.report.rounding import readable
from rechenweg.sketch import describe_count, drawn_rows, title
from rechenweg.stats import Model


def floats(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=float)


def label_axes(axes: Axes, model: Model) -> None:
    axes.set(xlabel=title(model.predictors[0]), ylabel=title(model.response))


@contextmanager
def frame(model: Model, description: str) -> Iterator[tuple[Plot, Axes]]:
    """A figure on the model's x and y. The description goes on from that of the points."""
    description = f"{describe_points(model)} {description}".strip()
    with canvas(description, source=model.data.source) as plot:
        yield plot, plot.axes[0]
        label_axes(plot.axes[0], model)


def x_and_y(model: Model) -> tuple[Floats, Floats]:
    if model.k != 1:
        raise RechenwegError("Diese Abbildung braucht ein Modell mit genau einem Prädiktor.")
    return floats(model.predictors[0]), floats(model.response)


def points(axes: Axes, x: Floats, y: Floats, **style: Any) -> None:
    rows = drawn_rows(x, y)
    crowded = len(rows) > 60
    style = {"marker": "o", "color": DATA, "ms": 3.2 if crowded else 5.5, "zorder": 3, **style}
    axes.plot(x[rows], y[rows], linestyle="", mew=0, alpha=0.75 if crowded else None, **style)


def line(axes: Axes, model: Model, **style: Any) -> None:
    x, _ = x_and_y(model)
    ends = [x.argmin(), x.argmax()]
    style.setdefault("color", MODEL)
    axes.plot(x[ends], model.fitted[ends], zorder=4, **style)


def name_points(axes: Axes, x: Floats, y: Floats, names: Column) -> None:
    """Beside the drawn points, toward the middle, so that no name leaves the figure."""
    middle = (x.min() + x.max()) / 2
    for row in drawn_rows(x, y).tolist():
        if not names.missing[row]:
            offset, side = (5, "left") if x[row] <= middle else (-5, "right")
            place: dict[str, Any] = {"textcoords": "offset points", "ha": side}
            axes.annotate(str(names[row]), (x[row], y[row]), (offset, 2), size=8, **place)


def gaps(axes: Axes, x: Floats, start: Floats, end: Floats, *, stems: bool = True) -> None:
    """Vertical distances. Dashes and the marker's direction repeat what the colour says."""
    rows = drawn_rows(x, end)
    x, start, end = x[rows], start[rows], end[rows]
    width, size = (0.6, 4.5) if len(rows) > 60 else (1.5, 7)
    looks: list[Any] = [
        ("positiv", end >= start, POSITIVE, "solid", "^"),
        ("negativ", end < start, NEGATIVE, "dashed", "v"),
    ]
    for name, chosen, colour, dashes, marker in looks:
        if stems:
            axes.vlines(x[chosen], start[chosen], end[chosen], colour, dashes, linewidth=width)
        points(axes, x[chosen], end[chosen], color=colour, marker=marker, ms=size, label=name)


def describe_amount(value: float, column: Column) -> str:
    return plain(amount(german(value, ".3g"), column.unit))


def describe_range(column: Column) -> str:
    values = floats(column)
    low, high = readable(column, int(values.argmin())), readable(column, int(values.argmax()))
    return f"{title(column)}, von {low} bis {high}"


def describe_points(model: Model) -> str:
    x, y = model.predictors[0], model.response
    return (
        f"Streudiagramm mit {describe_count(len(x))}. "
        f"Waagerecht: {describe_range(x)}. Senkrecht: {describe_range(y)}."
    )


def trend(slope: float) -> str:
    return "steigt" if slope > 0 else "fällt" if slope < 0 else "verläuft waagerecht"


def describe_line(model: Model) -> str:
    return f"Die Regressionsgerade {trend(model.slope)}; ihre Steigung ist {model.slope:.3g}."
