"""A scatter plot as SVG, drawn without matplotlib: quick, small, and possible in a browser."""

from dataclasses import dataclass
from fractions import Fraction
from html import escape
from math import ceil, floor
from textwrap import shorten

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rechenweg.data import Column
from rechenweg.data.exact import Floats
from rechenweg.document import Document
from rechenweg.numbers import Number, german, magnitude
from rechenweg.palette import LIGHT

MOST_DRAWN = 1000
_WIDTH, _HEIGHT = 352, 245
_RIGHT, _TOP, _BOTTOM = 336, 8, 204
_DIGIT_WIDTH = 6.5
_TEXT = "font-family: 'DejaVu Sans', sans-serif; font-size: 10.5px"


def title(column: Column, name: str = "") -> str:
    return (name or column.label) + (f" in {column.unit}" if column.unit else "")


def drawn_rows(*columns: Floats) -> NDArray[np.intp]:
    """All rows, or of a long table a fixed sample that keeps the extremes."""
    count = len(columns[0])
    if count <= MOST_DRAWN:
        return np.arange(count)
    extremes = [pick(column) for column in columns for pick in (np.argmin, np.argmax)]
    # The golden ratio spreads the sample evenly without falling in step with a period in the data.
    spread = (np.arange(MOST_DRAWN) * (5**0.5 - 1) / 2 % 1 * count).astype(np.intp)
    return np.union1d(spread, extremes)


def describe_count(count: int) -> str:
    sample = f", davon etwa {german(MOST_DRAWN)} gezeichnet" if count > MOST_DRAWN else ""
    return f"{german(count)} Punkten{sample}"


def ticks(low: float | Fraction, high: float | Fraction, most: int) -> dict[Fraction, str]:
    """Round numbers from `low` to `high` in at most `most` steps, and their labels."""
    low, high = Fraction(low), Fraction(high)
    least = (high - low) / most
    steps = (factor * Fraction(10) ** magnitude(least) for factor in (1, 2, 5, 10))
    step = next(step for step in steps if step >= least)
    values = [i * step for i in range(ceil(low / step), floor(high / step) + 1)]
    power = magnitude(step)
    digits = magnitude(max(values, key=abs, default=step) or step) - power
    spec = f".{max(-power, 0)}f" if abs(power) < 7 else f".{digits}e"
    return {value: german(value, spec) if value else "0" for value in values}


class _Axis:
    """The range of some values with a margin, and round numbers within it."""

    def __init__(self, values: Floats) -> None:
        low, high = Fraction(values.min()), Fraction(values.max())
        margin = (high - low or abs(high) or Fraction(1)) / 14
        low, high = low - margin, high + margin
        self._low, self._span = float(low), float(high - low)
        self.ticks = ticks(low, high, 7)
        if max(map(len, self.ticks.values())) > 6:
            self.ticks = ticks(low, high, 4)

    def place(self, value: float | Fraction, start: float, end: float) -> str:
        share = (float(value) - self._low) / self._span
        return f"{start + share * (end - start):.1f}"


@dataclass(frozen=True, eq=False)
class Sketch:
    """Ein Streudiagramm, auf Wunsch mit der Geraden `(a, b)` und den Residuen dazu."""

    x: Column | ArrayLike
    y: Column | ArrayLike
    line: tuple[float, float] | None = None
    residuals: bool = False
    titles: tuple[str, str] | None = None
    description: str = ""

    def _titles(self) -> tuple[str, str]:
        return self.titles or (
            title(self.x) if isinstance(self.x, Column) else "x",
            title(self.y) if isinstance(self.y, Column) else "y",
        )

    def get_label(self) -> str:
        x_title, y_title = self._titles()
        points = f"Streudiagramm mit {describe_count(np.asarray(self.x).size)}"
        line = f" Die Gerade hat die Steigung {Number(self.line[1]):.3g}." if self.line else ""
        gaps = " Senkrechte Strecken zeigen die Residuen." if self.line and self.residuals else ""
        axes = f"Waagerecht: {x_title}. Senkrecht: {y_title}."
        return self.description or f"{points}. {axes}{line}{gaps}"

    def _repr_markdown_(self) -> str:
        return Document(self)._repr_markdown_()

    def svg(self) -> str:
        x, y = np.asarray(self.x, dtype=float), np.asarray(self.y, dtype=float)
        rows = drawn_rows(x, y)
        x, y = x[rows], y[rows]
        fitted = float(self.line[0]) + float(self.line[1]) * x if self.line else y
        across, up = _Axis(x), _Axis(np.concatenate([y, fitted]))
        left = 26 + _DIGIT_WIDTH * max(map(len, up.ticks.values()))
        xs = [across.place(value, left, _RIGHT) for value in x]
        ys, on_line = ([up.place(value, _BOTTOM, _TOP) for value in own] for own in (y, fitted))
        scale = 0.55 if len(x) > 60 else 1

        parts = self._frame(across, up, left)
        if self.line and self.residuals:
            gaps = np.array([f"M{x} {a}V{b}" for x, a, b in zip(xs, on_line, ys, strict=True)])
            # The dashes repeat what the colour says.
            parts.append(_path("".join(gaps[y >= fitted]), "positive", 1.4 * scale))
            parts.append(_path("".join(gaps[y < fitted]), "negative", 1.4 * scale, dashed=True))
        if self.line:
            ends = "L".join(f"{xs[row]} {on_line[row]}" for row in (x.argmin(), x.argmax()))
            parts.append(_path(f"M{ends}", "model", 1.8))
        dots = (
            f'<circle cx="{x}" cy="{y}" r="{3 * scale:g}"/>' for x, y in zip(xs, ys, strict=True)
        )
        parts.append(f'<g style="fill: {LIGHT["data"]}">{"".join(dots)}</g>')
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}pt" height="{_HEIGHT}pt" '
            f'viewBox="0 0 {_WIDTH} {_HEIGHT}"><g style="{_TEXT}">{"".join(parts)}</g></svg>'
        )

    def _frame(self, across: _Axis, up: _Axis, left: float) -> list[str]:
        columns = {across.place(tick, left, _RIGHT): text for tick, text in across.ticks.items()}
        rows = {up.place(tick, _BOTTOM, _TOP): text for tick, text in up.ticks.items()}
        grid = [f"M{x} {_TOP}V{_BOTTOM}" for x in columns] + [f"M{left} {y}H{_RIGHT}" for y in rows]
        x_title, y_title = (shorten(text, 48, placeholder=" …") for text in self._titles())
        turned = f'transform="translate(11 {(_TOP + _BOTTOM) / 2}) rotate(-90)"'
        return [
            _path("".join(grid), "grid", 0.6),
            _path(f"M{left} {_TOP}V{_BOTTOM}H{_RIGHT}", "muted", 0.8),
            *(_text(text, f'x="{x}" y="{_BOTTOM + 15}"', "muted") for x, text in columns.items()),
            *(
                _text(text, f'x="{left - 5}" y="{y}" dy="3.7"', "muted", anchor="end")
                for y, text in rows.items()
            ),
            _text(x_title, f'x="{(left + _RIGHT) / 2}" y="{_HEIGHT - 8}"', "ink"),
            _text(y_title, turned, "ink"),
        ]


def _path(course: str, colour: str, width: float, *, dashed: bool = False) -> str:
    dashes = "; stroke-dasharray: 3 2" if dashed else ""
    style = f"fill: none; stroke: {LIGHT[colour]}; stroke-width: {width:g}{dashes}"
    return f'<path d="{course}" style="{style}"/>'


def _text(text: str, position: str, colour: str, *, anchor: str = "middle") -> str:
    printable = "".join(letter if letter.isprintable() else "\u202f" for letter in text)
    style = f"fill: {LIGHT[colour]}; text-anchor: {anchor}"
    return f'<text {position} style="{style}">{escape(printable)}</text>'
