"""The least-squares lab as HTML: its axes, its controls, and the data that its script moves."""

import json
from dataclasses import dataclass
from typing import Any

from matplotlib.ticker import MaxNLocator

from rechenweg.data import Column, Table
from rechenweg.export.html import escape
from rechenweg.figures import marks
from rechenweg.numbers import Number, rounded, significant_places
from rechenweg.stats import Model, fit, mean


class _Axis:
    def __init__(self, column: Column, *further: float) -> None:
        low, high = min(*column, *further), max(*column, *further)
        margin = (high - low) / 20
        ticks = MaxNLocator(7, steps=[1, 2, 5, 10]).tick_values(low - margin, high + margin)
        self.column, self.step = column, (ticks[-1] - ticks[0]) / 50  # of an arrow key
        self.places = significant_places(self.step / 10, 1)  # enough for a fine step
        self.ticks = [Number(rounded(tick, self.places).fraction) for tick in ticks]
        self.low, self.high = self.ticks[0], self.ticks[-1]

    def share(self, value: float) -> float:
        return float((value - self.low) / (self.high - self.low))

    def setup(self) -> dict[str, Any]:
        limits = {"low": self.low, "high": self.high, "step": rounded(self.step, self.places)}
        return {**limits, "places": self.places, "unit": self.column.unit}


def _plot(x: _Axis, y: _Axis, handles: str) -> str:
    grid = [f"M{400 * x.share(tick):.1f} 0v300" for tick in x.ticks[1:]]
    grid += [f"M0 {300 - 300 * y.share(tick):.1f}h400" for tick in y.ticks[1:]]
    labels = ""
    for axis, name, side in (x, "x", "left"), (y, "y", "bottom"):
        labels += f'<span class="rw-{name}-title">{escape(marks.title(axis.column))}</span>'
        for tick in axis.ticks:
            place = f'style="{side}:{axis.share(tick):.2%}"'
            labels += f'<span class="rw-{name}" {place} aria-hidden="true">{tick}</span>'
    return (
        f'<div class="rw-plot">{labels}<svg viewBox="0 0 400 300" aria-hidden="true">'
        f'<path class="grid" d="{"".join(grid)}"/><g></g></svg>{handles}</div>'
    )


def _buttons(**labels: str) -> str:
    buttons = (
        f'<button class="rw-button" name="{n}">{text}</button>' for n, text in labels.items()
    )
    return f'<div class="rw-buttons">{"".join(buttons)}</div>'


@dataclass(frozen=True)
class _View:
    name: str
    body: str
    setup: dict[str, Any]

    def _repr_html_(self) -> str:
        look, setup = f"rw-lab rw-lab-{self.name} rw-screen", escape(json.dumps(self.setup))
        return f'<div class="{look}" data-setup="{setup}">{self.body}</div>'

    def _repr_ledger_(self) -> dict[str, dict[str, str]]:
        return {"": {f"Labor {self.name}": json.dumps(self.setup, ensure_ascii=False)}}


class Lab:
    """Das Labor zu einem Modell mit einem Prädiktor: `line_view` und `point_view`."""

    def __init__(self, model: Model) -> None:
        self.model, self.x, self.y = model, model.predictors[0], model.response
        # Both extra points miss the line by the same amount; only their leverage differs.
        miss = (max(self.y) - min(self.y)) * (-0.6 if model.slope > 0 else 0.6)
        far = max(self.x) + (max(self.x) - min(self.x)) * 0.8
        self.outlier, self.lever = (
            (rounded(x, self.x.places), rounded(model.line.predict(x) + miss, self.y.places))
            for x in (mean(self.x), far)
        )

    def with_point(self, point: tuple[Number, Number]) -> Model:
        """Das Modell, wenn zu den Daten dieser Punkt hinzukommt."""
        table = Table({"x": [*self.x, point[0]], "y": [*self.y, point[1]]})
        labels = {"x": (self.x.label, self.x.unit), "y": (self.y.label, self.y.unit)}
        return fit("y ~ x", table.labelled(**labels))

    def _view(self, name: str, x: _Axis, y: _Axis, body: str, **more: Any) -> _View:
        model = self.model
        slope, total = significant_places(model.slope, 4), significant_places(model.ss_total, 5)
        setup = {
            "points": list(zip(self.x, self.y, strict=True)),
            "best": {"a": model.intercept, "b": model.slope, "residual": model.ss_residual},
            "axes": [x.setup(), y.setup()],
            "places": {"a": y.places + 1, "b": slope, "sum": total},
        }
        return _View(name, body, setup | more)

    @property
    def line_view(self) -> _View:
        """Die Gerade lässt sich bewegen. Sie beginnt waagerecht auf der Höhe des Mittelwerts."""
        model, x, y = self.model, _Axis(self.x), _Axis(self.y)
        ends = [(x.low + (x.high - x.low) * share, mean(self.y)) for share in (0.06, 0.94)]
        handles = "".join(
            f'<div class="rw-handle" role="slider" tabindex="0" aria-orientation="vertical" '
            f'aria-label="Höhe der Geraden {side}" aria-valuemin="{float(y.low)}" '
            f'aria-valuemax="{float(y.high)}"></div>'
            for side in ("links", "rechts")
        )
        scale = model.ss_total * 1.25  # the sum that fills a bar
        body = (
            f"{_plot(x, y, handles)}"
            '<div><div class="rw-row"><span data-say="equation">&nbsp;</span>'
            '<span>Quadratsumme <b data-say="sum"></b></span></div>'
            '<div class="rw-bar"><div data-bar="own"></div></div></div>'
            '<div class="rw-best" aria-live="polite"><div class="rw-row">'
            '<b data-say="best">&nbsp;</b><span>Minimum <b data-say="minimum"></b></span></div>'
            '<div class="rw-bar"><div data-bar="best"></div></div></div>'
            + _buttons(reveal="Beste Gerade zeigen", reset="Von vorn")
        )
        return self._view("line", x, y, body, ends=ends, scale=scale)

    @property
    def point_view(self) -> _View:
        """Die Punkte lassen sich bewegen, hinzufügen und entfernen; die Gerade folgt."""
        far = self.lever[0]
        x = _Axis(self.x, far)
        y = _Axis(self.y, self.outlier[1], self.lever[1], self.model.line.predict(far))
        name = "Gewählter Punkt. Pfeiltasten verschieben ihn, die Eingabetaste wählt den nächsten."
        handle = f'<button class="rw-handle" aria-label="{name}"></button>'
        parts = {"total": "Total", "model": "Modell", "residual": "Residuen"}
        total, explained, rest = (
            f'<span>QS<sub>{label}</sub> <b data-say="{name}"></b></span>'
            for name, label in parts.items()
        )
        body = (
            f'{_plot(x, y, handle)}<div class="rw-row"><span data-say="equation">&nbsp;</span>'
            f'<span>R² <b data-say="share"></b></span></div><div>{total}'
            '<div class="rw-bar"><div data-bar="model"></div></div>'
            f'<div class="rw-row">{explained}{rest}</div></div>'
            '<p data-say="point" aria-live="polite"></p>'
            + _buttons(outlier="Ausreißer", lever="Hebelpunkt", reset="Von vorn")
            + _buttons(add="Punkt hinzufügen", remove="Punkt entfernen")
        )
        return self._view("points", x, y, body, outlier=self.outlier, lever=self.lever)
