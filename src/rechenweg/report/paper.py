"""A model for a term paper: the results paragraph and the table in APA form.

Symbols are italic text and not formulas, so that they survive pasting into a word processor.
"""

from rechenweg.document import Grid, Inline, Italic, Paragraph, Phrase, plain
from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number, german, rounded
from rechenweg.report.rounding import coefficient_places, fixed, p_cell, p_relation
from rechenweg.report.summary import ROBUST, notes
from rechenweg.report.words import Words
from rechenweg.stats import Comparison, Model
from rechenweg.stats.engine import INTERCEPT

_SPACE = "\u00a0"  # no line breaks between a symbol and its value


def results(model: Model, level: float = 0.95, *, against: str | None = None) -> Paragraph:
    """Der Ergebnisabsatz. `against` nennt ein kleineres Modell, mit dem er vergleicht."""
    _need_tests(model)
    words, formula = Words(model), model.design.formula
    kind = "linearen Regression" if model.has_intercept else "Regression ohne Achsenabschnitt"
    dropped = f"; ausgeschlossene Fälle: {german(model.n_dropped)}" if model.n_dropped else ""
    spread = "der Varianz" if model.has_intercept else "der Quadratsumme um null"
    text: list[Inline] = [
        f"In einer {kind} wurde „{words.label(formula.response)}“ aus ",
        *words.terms(formula.terms),
    ]
    text += [" vorhergesagt (", *_equals("N", model.n), f"{dropped}). "]
    if model.robust:
        text.append(f"{ROBUST} ")
    text += [f"Das Modell erklärt {model.r_squared:.1%} {spread} (", *_whole_model(model), "). "]
    if against is not None:
        text += _comparison(model.against(against))
    intervals = model.coefficient_intervals(level)
    for regressor in model.design.regressors:
        term = regressor.name
        places, p = coefficient_places(model, term), model.p_values[term]
        b = rounded(model.coefficients[term], places)
        text += [words.effect(regressor, b), " (", *_equals("b", b)]
        text += [f"; {_interval_name(level)} ", plain(_bounds(intervals[term], places)), "; "]
        text += [*_test("t", [model.df_residual], model.t_values[term], p)]
        text += ["; nicht signifikant). " if p is not None and p >= 1 - Number(level) else "). "]
    return Paragraph(*text, "Diese Vergleiche zwischen Fällen belegen für sich keine Ursache.")


def apa(model: Model, level: float = 0.95) -> Grid:
    """Die Koeffizienten als Tabelle in APA-Form, mit den Kennwerten des Modells darunter."""
    _need_tests(model)
    words, intervals = Words(model), model.coefficient_intervals(level)
    titles = {INTERCEPT: "Achsenabschnitt"}
    titles |= {regressor.name: words.title(regressor) for regressor in model.design.regressors}
    rows = []
    for term, b in model.coefficients.items():
        places = coefficient_places(model, term)
        rows.append(
            [
                titles[term],
                fixed(b, places),
                fixed(model.std_errors[term], places),
                _bounds(intervals[term], places),
                "" if term == INTERCEPT else fixed(model.standardized_coefficients[term], 2),
                fixed(model.t_values[term], 2),
                p_cell(model.p_values[term]),
            ]
        )
    head: list[Phrase] = ["Prädiktor", Italic("b"), Italic("SE"), _interval_name(level), "β"]
    head += [Italic("t"), Italic("p")]
    return Grid(head, rows, source=model.data.source, note=_note(model), ruled=True)


def _note(model: Model) -> list[Inline]:
    words, design = Words(model), model.design
    references = [
        words.group(variable)
        for term in design.formula.terms
        for variable in term.variables
        if variable.is_factor and design.has_reference(term)
    ]
    return [
        Italic("Anmerkungen."),
        f" Kriterium: {words.label(design.formula.response)}. ",
        *[*_equals("N", model.n), "; ", *_whole_model(model), ". "],
        f"Referenz: {', '.join(dict.fromkeys(references))}. " if references else "",
        f"{ROBUST} " if model.robust else "",
        "" if model.has_intercept else "Ohne Achsenabschnitt gilt R² für den Abstand von null. ",
        "KI = Konfidenzintervall; β = standardisierter Koeffizient.",
    ]


def _need_tests(model: Model) -> None:
    if model.f is None:
        why = notes(model)[-1] if model.k and not model.ss_residual else "F ist nicht definiert."
        raise RechenwegError(f"Zu „{model.formula}“ gibt es keinen Test zu berichten. {why}")


def _equals(symbol: str, value: Inline, between: str = "", sign: str = "=") -> list[Inline]:
    return [Italic(symbol), f"{between}{_SPACE}{sign}{_SPACE}", value]


def _r_squared(value: float | None) -> list[Inline]:
    return _equals("R", fixed(value, 3), "²")


def _test(symbol: str, df: list[int], value: float | None, p: float | None) -> list[Inline]:
    degrees = f",{_SPACE}".join(map(german, df))
    statistic = _equals(symbol, fixed(value, 2), f"({degrees})")
    if p is None:
        return statistic
    sign, shown = p_relation(p)
    return [*statistic, "; ", *_equals("p", shown, sign=sign)]


def _whole_model(model: Model) -> list[Inline]:
    test = _test("F", [model.k, model.df_residual], model.f, model.f_p)
    adjusted = _r_squared(model.adj_r_squared)
    return [*_r_squared(model.r_squared), "; korrigiertes ", *adjusted, "; ", *test]


def _comparison(comparison: Comparison) -> list[Inline]:
    df = [comparison.df, comparison.larger.df_residual]
    start = f"Gegenüber dem Modell {_smaller_model(comparison)} auf denselben Fällen ist "
    test = _test("F", df, comparison.f, comparison.p)
    if comparison.delta_r_squared is None:
        return [start, *test, ". "]
    return [start, "Δ", *_r_squared(comparison.delta_r_squared), " (", *test, "). "]


def _smaller_model(comparison: Comparison) -> str:
    """By the terms that it lacks or, where that is not the whole difference, by its formula."""
    smaller, larger = comparison.smaller.design.formula, comparison.larger.design.formula
    if smaller.has_intercept != larger.has_intercept or set(smaller.terms) - set(larger.terms):
        return f"„{smaller}“"
    lacking = [term for term in larger.terms if term not in smaller.terms]
    return f"ohne {plain(Words(comparison.larger).terms(lacking))}"


def _interval_name(level: float) -> str:
    return f"{Number(level) * 100}-%-KI"


def _bounds(interval: tuple[float, float], places: int) -> list[Inline]:
    lower, upper = interval
    return ["[", rounded(lower, places), f";{_SPACE}", rounded(upper, places), "]"]
