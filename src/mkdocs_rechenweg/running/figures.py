"""A matplotlib figure on a page: its SVG with decimal commas, and its entry in the ledger.

This module is also the pages' backend, through `FigureCanvas` and `show`.
"""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import matplotlib
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, ScalarFormatter

from mkdocs_rechenweg.jobs import parcel
from mkdocs_rechenweg.running.drawn import drawn, visible_artists
from mkdocs_rechenweg.running.patching import replaced
from rechenweg.document import Picture

FigureCanvas = FigureCanvasAgg
_SAVE = Figure.savefig
_MARGINS = "tight" if "ipykernel" in sys.modules else None  # As Jupyter, which cuts nothing off.
_NUMERIC = (ScalarFormatter, PercentFormatter)


def show(**_: object) -> None:
    """`plt.show()` prints the open figures, as in a notebook."""
    from matplotlib import pyplot

    print(*map(pyplot.figure, pyplot.get_fignums()))
    pyplot.close("all")


def packed(figure: Figure) -> str:
    axes = (f"{each.get_ylabel() or 'y'} über {each.get_xlabel() or 'x'}" for each in figure.axes)
    description = str(figure.get_label() or f"Diagramm: {', '.join(axes)}")
    recorded = f"Abbildung: {description}\n{drawn(figure)}"
    # This is no figure that the page saves itself.
    with replaced(Figure, "savefig", _SAVE), _decimal_commas(figure):
        svg = figure.svg() if isinstance(figure, Picture) else _svg(figure)
    return parcel(svg=svg, description=description, recorded=recorded)


def _svg(figure: Figure) -> str:
    target = io.StringIO()
    # Without a salt and with the date, no two runs would give the same text.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "rechenweg"}):
        figure.savefig(target, format="svg", metadata={"Date": None}, bbox_inches=_MARGINS)
    return target.getvalue()


@contextmanager
def noting_saved(saved: list[str]) -> Iterator[None]:
    """A page may save a figure and print the bytes. matplotlib has no event that would tell us."""

    def savefig(figure: Figure, *arguments: Any, **options: Any) -> None:
        saved.append(drawn(figure))
        with _decimal_commas(figure):
            _SAVE(figure, *arguments, **options)

    with replaced(Figure, "savefig", savefig):
        yield


@contextmanager
def _decimal_commas(figure: Figure) -> Iterator[None]:
    """matplotlib's own way needs a German locale, but all its numbers pass through `fix_minus`."""
    with ExitStack() as stack:
        for axis in visible_artists(figure):
            if isinstance(axis, Axis) and type(ticks := axis.get_major_formatter()) in _NUMERIC:
                stack.enter_context(replaced(ticks, "fix_minus", _with_comma))
        yield


def _with_comma(number: str) -> str:
    return ScalarFormatter.fix_minus(number).replace(".", ",")
