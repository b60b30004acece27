"""What the results mean, in sentences with the user's column names."""

from collections.abc import Iterator

from rechenweg.data import Column
from rechenweg.document import Inline, Paragraph, amount
from rechenweg.numbers import Number, german, rounded, significant_places
from rechenweg.report import p_result
from rechenweg.stats import Model
from rechenweg.stats.design import level_name
from rechenweg.steps import Step


def name(column: Column) -> str:
    return f"„{column.label}“"


def _true(step: Step) -> Number:
    """The hand result, unless rounding has spoilt it."""
    if step.is_exact or (step and not step.differs):
        return step
    return rounded(step.exact, max(step.places or 0, significant_places(step.exact, 3)))


def _change(slope: Step, y: Column) -> list[Inline]:
    start = f", erwartet das Modell für {name(y)} "
    if not slope.exact.fraction:
        return [f"{start}denselben Wert."]
    direction = "mehr" if slope.exact > 0 else "weniger"
    return [f"{start}im Mittel ", *amount(abs(_true(slope)), y.unit), f" {direction}."]


def effects(model: Model, slopes: list[Step]) -> Iterator[Paragraph]:
    design, y, pairs = model.design, model.response, zip(model.predictors, slopes, strict=True)
    terms = design.formula.terms
    rest = " und alles andere gleich" * (len(terms) > 1)
    for term in terms:
        own = [next(pairs) for _ in range(design.widths[term])]
        if any(set(term.columns) & set(other.columns) for other in terms if other != term):
            yield Paragraph(f"„{term}“ ändert sich nicht allein und ist nicht für sich zu deuten.")
        elif not term.is_factor:
            ((x, slope),) = own
            step = f"Ist {name(x)} um ", *amount(1, x.unit), f" größer{rest}"
            yield Paragraph(*step, *_change(slope, y))
        elif design.coded[term] == design.levels[term]:
            yield Paragraph(f"Bei „{term}“ hat jede Gruppe ihren eigenen Achsenabschnitt.")
        else:
            first, *others = map(level_name, design.levels[term])
            for group, (_, slope) in zip(others, own, strict=True):
                start = f"Ist die Gruppe in „{term.arguments[0]}“ „{group}“ statt „{first}“{rest}"
                yield Paragraph(start, *_change(slope, y))


def origin(x: Column, y: Column, intercept: Step) -> Paragraph:
    observed = x.exact.floats.min() <= 0 <= x.exact.floats.max()
    return Paragraph(
        f"Wo {name(x)} null ist, erwartet es ",
        *amount(_true(intercept), y.unit),
        "." if observed else ". Dort liegen keine Daten: Dieser Wert ist extrapoliert.",
    )


def share(model: Model, r_squared: Step) -> Paragraph:
    spread = "der Varianz" if model.has_intercept else "der Quadratsumme (um null)"
    value = _true(r_squared)
    percent = format(value, f".{max((value.places or 0) - 2, 0)}%")
    about = "rund " * (value.fraction != r_squared.exact.fraction)
    return Paragraph(
        f"Das Modell erklärt {about}{percent} {spread} von {name(model.response)}. "
        "Über Ursachen sagt das allein nichts."
    )


def significance(model: Model, p: float) -> Paragraph:
    degrees = f"{model.k} und {german(model.df_residual)} Freiheitsgraden"
    return Paragraph(f"Zu diesem F gehört bei {degrees} ", p_result(p), ".")
