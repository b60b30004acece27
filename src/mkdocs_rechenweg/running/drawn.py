"""What is drawn in a figure, as text for the ledger.

The usual marks are spelt out, so that a change can be read. A checksum covers every artist. Left
out is what depends on the machine's fonts: where the layout puts things, and automatic ticks.
"""

import hashlib
import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.category import StrCategoryLocator
from matplotlib.collections import LineCollection, PathCollection, QuadMesh
from matplotlib.colors import Colormap
from matplotlib.figure import Figure, SubFigure
from matplotlib.patches import FancyArrowPatch, Patch, Rectangle
from matplotlib.table import Cell
from matplotlib.text import Annotation, Text
from matplotlib.ticker import FixedLocator

from mkdocs_rechenweg.jobs import DETAIL

_LISTED = 48
# Asked of every artist that has them.
_PROPERTIES = """text xydata data_3d drawstyle offsets sizes array extent coordinates widths heights
angles color facecolor edgecolor markerfacecolor alpha cmap clim marker markersize linestyle
linewidth hatch fontweight fontstyle scale inverted zorder"""
_GETTERS = [f"get_{name}" for name in _PROPERTIES.split()]
# These have no getters: arrows, a frame, a colour scale, three dimensions.
_ATTRIBUTES = ("U", "V", "xyann", "axison", "norm", "_offsets3d", "_segments3d", "_faces", "_vec")


def drawn(figure: Figure) -> str:
    lines = [f"Text: {text.get_text()}" for text in figure.texts] + _legends(figure.legends)
    artists = list(visible_artists(figure))
    for axes in _all_axes(figure):
        lines += _axes(axes)
    if labels := [label for artist in artists for label in _labels(artist)]:
        lines.append(f"{DETAIL}Beschriftung: {' | '.join(labels)}")
    everything = [_plain(value) for artist in artists for value in _properties(artist)]
    everything += [_numbers(_corners(patch)) for patch in _free_patches(figure)]
    return "\n".join([*lines, f"{DETAIL}Alle Elemente samt Farben: {_checksum(everything)}"])


def visible_artists(artist: Artist) -> Iterator[Artist]:
    """Without the ticks, of which the layout decides how many there are."""
    if artist.get_visible():
        yield artist
        for child in [artist.label] if isinstance(artist, Axis) else artist.get_children():
            yield from visible_artists(child)


def _all_axes(parent: Artist) -> Iterator[Axes]:
    for child in parent.get_children():
        if isinstance(child, Axes | SubFigure):
            yield from _all_axes(child)
    if isinstance(parent, Axes):
        yield parent


def _labels(artist: Artist) -> list[str]:
    if isinstance(artist, Cell):
        return [artist.get_text().get_text()]
    if isinstance(artist, Axis) and _has_set_ticks(artist):
        places = list(artist.get_majorticklocs())
        return [str(label) for label in artist.get_major_formatter().format_ticks(places)]
    return []


def _has_set_ticks(axis: Axis) -> bool:
    return isinstance(axis.get_major_locator(), FixedLocator | StrCategoryLocator)


def _properties(artist: Any) -> Iterator[Any]:
    for name in filter(partial(hasattr, artist), _GETTERS):
        with suppress(AttributeError, TypeError):  # It is another one of that name.
            yield getattr(artist, name)()
    yield from (getattr(artist, name) for name in _ATTRIBUTES if hasattr(artist, name))
    if isinstance(artist, Text):
        yield artist.get_fontsize()
    if isinstance(artist, Axes):  # Limits that were set, and not derived from the data.
        yield None if artist.get_autoscalex_on() else artist.get_xlim()
        yield None if artist.get_autoscaley_on() else artist.get_ylim()
        yield np.array([bar.get_bbox().min for bar in artist.patches if isinstance(bar, Rectangle)])
    if hasattr(artist, "_functions"):  # A secondary axis, which has no limits until it is drawn.
        limits = getattr(artist._parent, f"get_{artist._orientation}lim")()
        yield np.asarray(artist._functions[0](np.array(limits)))
    if isinstance(artist, Axis):
        if _has_set_ticks(artist):
            yield [label.get_color() for label in artist.get_majorticklabels()]
        for ticker, is_own in (
            (artist.major, _has_set_ticks(artist) or not artist.isDefault_majfmt),
            (artist.minor, not artist.isDefault_minfmt),
        ):
            if is_own and ticker.locator and ticker.formatter:
                yield (places := list(ticker.locator()))
                yield ticker.formatter.format_ticks(places)


def _free_patches(figure: Figure) -> list[Patch]:
    return [each for each in [*figure.patches, *figure.artists] if isinstance(each, Patch)]


def _plain(value: Any) -> str:
    if value is None or isinstance(value, str | float | int):
        return f"{value:.6g}" if isinstance(value, float) else str(value)
    if isinstance(value, Text | Colormap):
        return value.name if isinstance(value, Colormap) else value.get_text()
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        columns = value if value.ndim == 2 else np.ma.ravel(value)
        return _numbers(columns) + _close_up(columns) if value.size else ""
    if isinstance(value, list | tuple | np.ndarray):
        return " ".join(map(_plain, value))
    return str(value) if isinstance(value, np.generic) else type(value).__name__


def _close_up(values: Any) -> str:
    """Six digits miss what happens within a narrow range, such as an hour on an axis of dates."""
    array = np.ma.filled(np.asanyarray(values, dtype=float), np.nan).reshape(len(values), -1)
    narrow = []
    for column in array.T:
        finite = column[np.isfinite(column)]
        span, largest = (np.ptp(finite), np.abs(finite).max()) if finite.size > 1 else (0, 0)
        if max(1e-8 * largest, 1e-12) < span < 1e-2 * largest:  # Anything narrower is noise.
            unit = 10.0 ** (np.floor(np.log10(span) + 1e-3) - 3)
            narrow.append(str((finite / unit).round(3).round().tolist()))
    return " ".join(narrow)


def _checksum(parts: list[str]) -> str:
    return hashlib.sha256(";".join(parts).encode()).hexdigest()[:10]


def _axes(axes: Any) -> Iterator[str]:
    titles = [axes.get_title(side) for side in ("left", "center", "right")]
    yield "Achsen: " + " | ".join(filter(None, [axes.get_xlabel(), axes.get_ylabel(), *titles]))
    for line in axes.lines:
        if hasattr(line, "get_xy1"):  # An endless line, whose own data is in axes coordinates.
            given = [line.get_xy1(), line.get_xy2() or (1, line.get_slope())]
            yield f"Gerade: {_numbers(given)}"
        else:
            yield f"Linie: {_numbers(line.get_xydata())}"
    for collection in axes.collections:
        yield from _collection(collection)
    for patch in axes.patches:
        yield f"Fläche: {_numbers(_corners(patch))}"
    for image in axes.images:
        yield f"Bild: {_numbers(np.ma.ravel(image.get_array()))}"
    for text in axes.texts:
        place = text.xy if isinstance(text, Annotation) else text.get_position()
        x, y = text.convert_xunits(place[0]), text.convert_yunits(place[1])
        yield f"Text: {text.get_text()} bei {_numbers([(x, y)])}"
    yield from _legends([axes.get_legend()])


def _legends(legends: list[Any]) -> list[str]:
    return [f"Legende: {text.get_text()}" for legend in legends if legend for text in legend.texts]


def _collection(collection: Any) -> Iterator[str]:
    if isinstance(collection, PathCollection):
        yield f"Punkte: {_numbers(collection.get_offsets())}"
        if len(collection.get_sizes()) > 1:
            yield f"Größen: {_numbers(collection.get_sizes())}"
    elif not isinstance(collection, QuadMesh):
        paths = [np.asarray(path.vertices) for path in collection.get_paths()]
        points = np.concatenate([np.empty((0, 2)), *paths])
        if isinstance(collection, LineCollection):
            yield f"Strecken: {_numbers(points)}"
        else:  # Versions differ in where they start and close an outline.
            yield f"Flächen: {_numbers(np.unique(_rounded(points), axis=0))}"
    if collection.get_array() is not None:
        yield f"Farbwerte: {_numbers(np.ma.ravel(collection.get_array()))}"


def _corners(patch: Patch) -> Any:
    if isinstance(patch, FancyArrowPatch):  # Its path depends on the layout.
        return vars(patch)["_posA_posB"] or []
    corners = patch.get_patch_transform().transform(patch.get_path().vertices)
    return np.unique(_rounded(corners), axis=0)


def _rounded(values: Any) -> Any:
    """Six digits of each column's largest value. The first rounding keeps noise off the ties."""
    array: Any = np.ma.filled(np.asanyarray(values, dtype=float), np.nan)
    largest = np.abs(np.where(np.isfinite(array), array, 0)).max(axis=0, initial=0)
    largest = np.where(largest > 1e-12, largest, 1)
    unit = 10.0 ** (np.floor(np.log10(largest) + 1e-9) - 5)
    return np.round(np.round(array / unit, 4)) * unit + 0.0


def _numbers(values: Any) -> str:
    rows = [
        " ".join(f"{x:.7g}" if math.isfinite(x) else "–" for x in row)  # matplotlib leaves a gap.
        for row in np.column_stack([_rounded(values)]).tolist()
    ]
    if len(rows) <= _LISTED:
        return "; ".join(rows)
    return f"{rows[0]}; {rows[1]}; …; {rows[-1]} ({len(rows)} Stück, Prüfsumme {_checksum(rows)})"
