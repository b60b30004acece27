"""Die Abbildungen des Kurses. Jede beschreibt sich selbst aus ihren Daten."""

from rechenweg.figures.areas import squares
from rechenweg.figures.distances import deviations, residual_plot, residuals
from rechenweg.figures.lines import anatomy, groups, panels, quadrants, scatter
from rechenweg.figures.marks import trend
from rechenweg.figures.style import Plot, canvas

__all__ = [
    "Plot",
    "anatomy",
    "canvas",
    "deviations",
    "groups",
    "panels",
    "quadrants",
    "residual_plot",
    "residuals",
    "scatter",
    "squares",
    "trend",
]
