"""The model in the layout of R's `summary(lm())`, with German notes on anything unusual."""

import math
from collections.abc import Sequence

import numpy as np

from rechenweg.document import Document, Paragraph, Preformatted
from rechenweg.report import r_numbers as r
from rechenweg.stats import Model

ROBUST = "Standardfehler, Tests und Intervalle sind robust gegen ungleiche Streuung (HC3)."
_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."))
_LEGEND = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"


def summary(model: Model) -> Document:
    """Die Zusammenfassung, Zeile für Zeile wie `summary(lm())` in R."""
    sections = [["Call:", f"lm(formula = {model.formula})"], _residuals(model)]
    sections += [_coefficients(model), _closing(model)]
    text = "\n\n".join("\n".join(line.rstrip() for line in lines) for lines in sections)
    return Document(Preformatted(text), *map(Paragraph, notes(model)))


def notes(model: Model) -> list[str]:
    """Was man über dieses Modell wissen muss, um seine Zahlen richtig zu lesen."""
    found = [str(each) for each in model.left_out]
    if model.robust:
        found.append(ROBUST)
    if not model.has_intercept:
        found.append(
            "Das Modell hat keinen Achsenabschnitt. Quadratsummen, R² und F messen deshalb wie in "
            "R den Abstand von 0 statt vom Mittelwert und sind mit denen eines Modells mit "
            "Achsenabschnitt nicht vergleichbar."
        )
    if not model.ss_total:
        found.append(
            f"„{model.response.name}“ ist konstant. Es gibt keine Streuung zu erklären: R², t, F "
            "und p sind nicht definiert."
        )
    elif not model.df_residual:
        found.append(
            "Es gibt nur so viele Zeilen wie Koeffizienten, daher trifft das Modell jeden Punkt. "
            "Standardfehler, t, F und p sind nicht definiert."
        )
    elif not model.ss_residual:
        found.append(
            f"Das Modell trifft jeden Wert von „{model.response.name}“ genau. Ohne Residuen sind "
            "t, F und p nicht definiert."
        )
    elif model.ss_residual < 1e-26 * float(model.ss_total):
        found.append(
            f"Das Modell trifft „{model.response.name}“ bis auf Rundungsfehler. Standardfehler, "
            "t, F und p beschreiben nur diese."
        )
    return found


def _residuals(model: Model) -> list[str]:
    if not model.df_residual:
        return ["Residuals:", f"ALL {model.n} residuals are 0: no residual degrees of freedom!"]
    if model.df_residual > 5:
        names = ["Min", "1Q", "Median", "3Q", "Max"]
        # As np.quantile, whose overhead is a tenth of a small fit.
        quartiles = np.interp(
            np.arange(5) / 4 * (model.n - 1), np.arange(model.n), np.sort(model.residuals)
        )
        places = max(0, round(5 - math.log10(abs(quartiles).max() or 1)))
        # Eight further places shed the noise of interpolating, which could spoil a tie.
        cells = r.together([r.to_places(value, places + 8) for value in quartiles], 4, places)
    else:
        names, cells = [str(row + 1) for row in model.rows], r.together(list(model.residuals), 4)
    width = max(map(len, names + cells))
    step = 80 // (width + 1)
    return ["Residuals:"] + [
        " ".join(text.rjust(width) for text in texts[start : start + step])
        for start in range(0, len(names), step)
        for texts in (names, cells)
    ]


def _estimates(values: Sequence[r.Statistic]) -> list[str]:
    """Estimates and their errors share the places that give the smallest about four digits."""
    smallest = min((r.decimal(value).adjusted() for value in values if value), default=-1)
    return r.together(values, 4, max(1, 3 - smallest))


def _stars(p: r.Statistic) -> str:
    for limit, stars in _STARS:
        if p is not None and p <= limit:
            return stars
    return ""


def _coefficients(model: Model) -> list[str]:
    count = len(model.terms)
    both = _estimates([*model.coefficients.values(), *model.std_errors.values()])
    p = list(model.p_values.values())
    columns = [
        ["Estimate", *both[:count]],
        ["Std. Error", *both[count:]],
        ["t value", *r.together(list(model.t_values.values()), 4, 3)],
        ["Pr(>|t|)", *r.p_values(p, 3)],
    ]
    stars = [_stars(value) for value in p]
    width = max(map(len, model.terms))
    names = [name.ljust(width) for name in ("", *model.terms)]
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    lines = [" ".join(row) for row in zip(names, *padded, ["", *stars], strict=True)]
    return ["Coefficients:", *lines, *(["---", _LEGEND] if any(stars) else [])]


def _closing(model: Model) -> list[str]:
    (sigma,) = r.together([None if model.sigma is None else r.to_digits(model.sigma, 4)], 7)
    lines = [f"Residual standard error: {sigma} on {model.df_residual} degrees of freedom"]
    if model.n_incomplete:
        plural = "s" if model.n_incomplete > 1 else ""
        lines.append(f"  ({model.n_incomplete} observation{plural} deleted due to missingness)")
    if model.k:
        lines += [
            f"Multiple R-squared:  {r.single(model.r_squared):>5},\t"
            f"Adjusted R-squared:  {r.single(model.adj_r_squared):>5}",
            f"F-statistic: {r.single(model.f):>5} on {model.k} and {model.df_residual} DF,  "
            f"p-value: {r.p_values([model.f_p], 4)[0]}",
        ]
    return lines
