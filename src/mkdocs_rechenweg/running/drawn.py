"""The data drawn in a figure, as text for the ledger. Ticks, styles and layout stay out."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection, QuadMesh
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.text import Annotation

_LISTED = 48


def drawn(figure: Figure) -> str:
    lines = [f"Text: {text.get_text()}" for text in figure.texts] + _legends(figure.legends)
    for axes in figure.findobj(Axes):
        lines += _axes(axes)
    return "\n".join(lines)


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
    array: Any = np.ma.filled(np.ma.asarray(values, dtype=float), np.nan)
    largest = np.abs(np.where(np.isfinite(array), array, 0)).max(axis=0, initial=0)
    largest = np.where(largest > 1e-12, largest, 1)
    unit = 10.0 ** (np.floor(np.log10(largest) + 1e-9) - 5)
    return np.round(np.round(array / unit, 4)) * unit + 0.0


def _numbers(values: Any) -> str:
    rows = [" ".join(f"{x:.7g}" for x in np.atleast_1d(row)) for row in _rounded(values).tolist()]
    rows = [re.sub("-?(nan|inf)", "–", row) for row in rows]  # matplotlib leaves a gap there.
    if len(rows) <= _LISTED:
        return "; ".join(rows)
    checksum = hashlib.sha256(";".join(rows).encode()).hexdigest()[:10]
    return f"{rows[0]}; {rows[1]}; …; {rows[-1]} ({len(rows)} Stück, Prüfsumme {checksum})"
