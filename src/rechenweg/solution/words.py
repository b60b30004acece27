"""What the results mean, in sentences with the user's column names."""

from rechenweg.data import Column
from rechenweg.document import Inline, Paragraph
from rechenweg.numbers import NARROW_SPACE
from rechenweg.stats import Model
from rechenweg.steps import Step


def name(column: Column) -> str:
    return f"„{column.label}“"


def _amount(value: float, column: Column) -> list[Inline]:
    return [value, f"{NARROW_SPACE}{column.unit}"] if column.unit else [value]


def effect(x: Column, y: Column, slope: Step, *, others_equal: bool = False) -> Paragraph:
    start = [f"Ist {name(x)} um ", *_amount(1, x), " größer"]
    start.append(" und alles andere gleich, " if others_equal else ", ")
    if not slope.exact.fraction:
        return Paragraph(*start, f"erwartet das Modell für {name(y)} denselben Wert.")
    direction = "mehr" if slope.exact > 0 else "weniger"
    return Paragraph(
        *start,
        f"erwartet das Modell für {name(y)} im Mittel ",
        *_amount(abs(slope), y),
        f" {direction}.",
    )


def origin(x: Column, y: Column, intercept: Step) -> Paragraph:
    observed = x.exact.floats.min() <= 0 <= x.exact.floats.max()
    return Paragraph(
        f"Wo {name(x)} null ist, erwartet es ",
        *_amount(intercept, y),
        "." if observed else ". Dort liegen keine Daten: Dieser Wert ist extrapoliert.",
    )


def share(model: Model, r_squared: Step) -> Paragraph:
    spread = "der Varianz" if model.has_intercept else "der Quadratsumme (um null)"
    percent = format(r_squared, f".{max((r_squared.places or 0) - 2, 0)}%")
    return Paragraph(
        f"Das Modell erklärt {percent} {spread} von {name(model.response)}. "
        "Über Ursachen sagt das allein nichts."
    )


def significance(model: Model, p: float) -> Paragraph:
    size = "p < 0,001" if p < 0.001 else f"p ≈ {p:.3f}"
    return Paragraph(
        "Zu diesem F gehört bei ", model.k, " und ", model.df_residual, f" Freiheitsgraden {size}."
    )
