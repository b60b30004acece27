"""Tabellen und Rechenwege, die in mehreren Aufgaben vorkommen."""

from collections.abc import Sequence

from rechenweg.document import Document, Grid, Paragraph
from rechenweg.exercises.spread import LEAST_PLACES, slope_places
from rechenweg.exercises.task import Part
from rechenweg.steps import Calculation, formulas, worked


def as_taught(hand: Calculation) -> Calculation:
    """Rundet wie die Sitzung: b, r und R² auf drei Stellen, alles andere auf zwei."""
    finer = dict.fromkeys(["r", "r_squared", "r_squared_from_r"], 3)
    return hand.rounding({"*": LEAST_PLACES, "slope": slope_places(hand), **finer})


def moments(hand: Calculation) -> Document:
    """Von der Tabelle zu Mittelwerten, Varianz und Kovarianz."""
    deviations = formulas.deviation_x, formulas.deviation_y
    return Document(
        Paragraph("Zuerst die Mittelwerte:"),
        worked(hand.mean_x, hand.mean_y),
        Paragraph("Dann die Abweichungen und aus ihnen Varianz und Kovarianz:"),
        hand.table(*deviations, formulas.sum_xx, formulas.sum_xy),
        worked(hand.variance_x, hand.covariance),
    )


def line(hand: Calculation) -> Document:
    """Von den Kennwerten zur Regressionsgleichung."""
    return Document(
        Paragraph("Erst die Steigung, dann mit ihr der Achsenabschnitt:"),
        worked(hand.slope, hand.intercept),
        Paragraph("Die Regressionsgleichung lautet:"),
        hand.equation,
    )


def determination(hand: Calculation) -> Document:
    """Von den Varianzen und der Kovarianz zu r und R²."""
    return Document(
        Paragraph("Erst die Standardabweichungen, dann mit ihnen die Korrelation:"),
        worked(hand.sd_x, hand.sd_y, hand.r, hand.r_squared_from_r),
    )


def results(parts: Sequence[Part], *names: str) -> Grid:
    """Gleichartige Fragen als Tabelle: je Zeile die genannten Größen und die Antwort."""
    rows = [[*(getattr(part.hand, name) for name in names), part.answer] for part in parts]
    return Grid([step.symbol for step in rows[0]], rows)


def reach(hand: Calculation, x: float) -> str:
    """Ob eine Vorhersage an dieser Stelle eine „Interpolation“ ist oder eine „Extrapolation“."""
    observed = hand.givens[formulas.x_i.name]
    return "Interpolation" if min(observed) <= x <= max(observed) else "Extrapolation"
