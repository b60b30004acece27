"""The one style of all figures: small enough for a phone, German numbers, repeatable SVG."""

from __future__ import annotations

import io
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import Formatter, MaxNLocator

from rechenweg.data.table import sources
from rechenweg.document import CREDIT
from rechenweg.numbers import decimal_places, german, rounded, significant_places
from rechenweg.palette import LIGHT
from rechenweg.stats import Model

INK, MUTED, GRID, PAPER = LIGHT["ink"], LIGHT["muted"], LIGHT["grid"], LIGHT["paper"]
DATA, MODEL, ACCENT = LIGHT["data"], LIGHT["model"], LIGHT["accent"]
POSITIVE, NEGATIVE = LIGHT["positive"], LIGHT["negative"]
GROUP_LOOKS = [(DATA, "o"), (ACCENT, "s"), (MODEL, "^"), (MUTED, "D")]  # colour and marker

_STYLE: dict[Any, Any] = {
    "font.size": 10.5,
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans"],
    "text.color": INK,
    "text.parse_math": False,  # a "$" in a column name is text
    "axes.edgecolor": MUTED,
    "axes.facecolor": "none",
    "axes.labelcolor": INK,
    "axes.titlesize": "medium",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.xmargin": 0.06,
    "axes.ymargin": 0.08,
    "grid.color": GRID,
    "grid.linewidth": 0.6,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "xtick.major.pad": 5,
    "ytick.major.pad": 5,
    "lines.linewidth": 1.8,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.handletextpad": 0.5,
    "figure.facecolor": "none",
    "svg.fonttype": "none",
    "svg.hashsalt": "rechenweg",
}


class Plot(Figure):
    """Eine matplotlib-Abbildung im Stil des Kurses. Ihr `label` ist ihre Beschreibung."""

    def savefig(self, *args: Any, **kwargs: Any) -> None:
        with mpl.rc_context(_STYLE):  # ticks are made only now
            super().savefig(*args, **kwargs)

    def svg(self) -> str:
        target = io.StringIO()
        with warnings.catch_warnings():  # the text stays text, so the viewer's fonts count
            warnings.filterwarnings("ignore", "Glyph .* missing")
            self.savefig(target, format="svg", metadata={"Date": None, "Creator": None})
        return target.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        # On white, since Jupyter's dark theme does not recolour an image.
        svg = self.svg().replace("<svg ", f'<svg style="background:{PAPER}" ', 1)
        description = str(self.get_label())
        bundle = {"image/svg+xml": svg, "text/plain": description}
        return bundle, {"image/svg+xml": {"alt": description}}


class _GermanTicks(Formatter):
    def __call__(self, x: float, pos: int | None = None) -> str:
        return german(x)

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        step = values[1] - values[0] if len(values) > 1 else 1
        places = decimal_places(rounded(step, significant_places(step, 2))) or 0
        plain = [german(rounded(value, places)) for value in values]
        short = [german(rounded(value, places), ".1e") if value else "0" for value in values]
        too_long = any(len(text) > 10 for text in plain)
        return short if too_long and len(set(short)) == len(short) else plain


@contextmanager
def canvas(
    description: str, *, source: str = "", rows: int = 1, columns: int = 1
) -> Iterator[Plot]:
    """Eine leere Abbildung, in deren `axes` sich im Stil des Kurses zeichnen lässt.

    `source` nennt darunter die Quelle der Daten.
    """
    with mpl.rc_context(_STYLE):
        plot = Plot(figsize=(4.9, 3.4 if rows == 1 else 2.1 * rows), layout="constrained")
        plot.set_label(description)
        for axes in plot.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).flat:
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_locator(MaxNLocator(6 if columns == 1 else 4, steps=[1, 2, 5, 10]))
                axis.set_major_formatter(_GermanTicks())
        yield plot
        if plot.axes[0].get_legend_handles_labels()[0] and not plot.legends:
            plot.legend(loc="outside upper center", ncols=3)
        if source:  # as the figure's own x label, for which the layout makes room
            credit = textwrap.fill(CREDIT + source, 76)
            plot.supxlabel(credit, x=0.99, ha="right", size=8, color=MUTED)


@contextmanager
def side_by_side(description: str, models: Mapping[str, Model]) -> Iterator[Plot]:
    """Panels on common axes, two in a row."""
    source = sources(model.response for model in models.values())
    with canvas(description, source=source, rows=(len(models) + 1) // 2, columns=2) as plot:
        yield plot
        for axes, title in zip(plot.axes, models, strict=False):
            axes.set_title(title)
            axes.label_outer()
