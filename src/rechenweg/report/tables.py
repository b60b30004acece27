"""German tables of a fit: by coefficient, by observation and by model."""

from collections.abc import Callable, Sequence

from rechenweg.data import Column, Table
from rechenweg.data.table import sources
from rechenweg.document import GAP, Grid, Math, Phrase, shown_rows
from rechenweg.document.grid import LONGEST_GRID
from rechenweg.numbers import NARROW_SPACE, Number
from rechenweg.report.rounding import (
    UNDEFINED,
    coefficient_places,
    fixed,
    p_cell,
    places_for,
    readable,
)
from rechenweg.report.summary import ROBUST
from rechenweg.stats import Comparison, Model

_SEQUENTIAL = (
    "Sequenzielle Quadratsummen (Typ I), wie bei anova() in R: Jeder Term wird nur um die Terme "
    "über ihm bereinigt. Die Reihenfolge zählt, und p kann vom t-Test des Koeffizienten "
    "abweichen, der alle übrigen Terme berücksichtigt."
)


def _heading(column: Column) -> str:
    return f"{column.label} ({column.unit})" if column.unit else column.label


def _shortened(
    count: int, limit: int, row: Callable[[int], Sequence[Phrase]]
) -> list[Sequence[Phrase]]:
    return [
        [GAP] * len(row(0)) if index is None else row(index) for index in shown_rows(count, limit)
    ]


def table(data: Table, limit: int = LONGEST_GRID) -> Grid:
    """Die Daten selbst. Von einer längeren Tabelle zeigt sie nur Anfang und Ende."""
    columns = [data[name] for name in data]

    def row(index: int) -> list[Phrase]:
        return [UNDEFINED if column.missing[index] else column[index] for column in columns]

    head = [_heading(column) for column in columns]
    return Grid(head, _shortened(len(data), limit, row), source=data.source)


def coefficients(model: Model, level: float = 0.95) -> Grid:
    """Eine Zeile je Koeffizient, mit Konfidenzintervall und standardisiertem Wert."""
    intervals = model.coefficient_intervals(level) if model.df_residual else {}
    rows = []
    for term, estimate in model.coefficients.items():
        error, places = model.std_errors[term], coefficient_places(model, term)
        low, high = (fixed(bound, places) for bound in intervals.get(term, (None, None)))
        rows.append(
            [
                term,
                fixed(estimate, places),
                fixed(error, places),
                fixed(model.t_values[term], 2),
                p_cell(model.p_values[term]),
                low,
                high,
                fixed(model.standardized_coefficients.get(term), 3),
            ]
        )
    tail = (1 - Number(level)) * 50
    bounds = [f"{percent}{NARROW_SPACE}%" for percent in (tail, 100 - tail)]
    head = ["Term", "b", "SE", "t", "p", *bounds, "Beta"]
    return Grid(head, rows, source=model.data.source, note=ROBUST if model.robust else "")


def vif(model: Model) -> Grid:
    """Eine Zeile je Prädiktor: wie sehr die übrigen die Varianz seines Koeffizienten aufblähen."""
    rows = [
        [term, fixed(value, 2), fixed(1 / value, 3)] for term, value in model.vif.items() if value
    ]
    return Grid(["Term", "VIF", "Toleranz"], rows, source=model.data.source)


def observations(model: Model, limit: int = LONGEST_GRID) -> Grid:
    """Eine Zeile je Beobachtung: Vorhersage, Residuum und ihr Einfluss auf das Modell."""
    columns = [model.data[name] for name in model.data.names[1:]] + [model.response]
    places = max(places_for([model.sigma], 3), min(model.response.places, 2))

    def row(index: int) -> list[Phrase]:
        return [
            int(model.rows[index]) + 1,
            *(readable(column, index) for column in columns),
            fixed(model.fitted[index], places),
            fixed(model.residuals[index], places),
            fixed(model.standardized_residuals[index], 2),
            fixed(model.leverage[index], 3),
            fixed(model.cooks_distance[index], 3),
        ]

    head = ["Nr.", *map(_heading, columns), "ŷ", "e", "e stand.", "Hebelwert", "Cook-Distanz"]
    return Grid(head, _shortened(model.n, limit, row), source=model.data.source)


def overview(*models: Model) -> Grid:
    """Eine Zeile je Modell, zum Vergleich."""
    places = places_for((model.sigma for model in models), 3)
    rows = [
        [
            model.formula,
            model.n,
            fixed(model.r_squared, 3),
            fixed(model.adj_r_squared, 3),
            fixed(model.sigma, places),
            fixed(model.f, 2),
            p_cell(model.f_p),
        ]
        for model in models
    ]
    head: list[Phrase] = ["Modell", "n", "R²", "korr. R²", Math("s_e", "s_e"), "F", "p"]
    return Grid(head, rows, source=sources(model.response for model in models))


def comparison(compared: Comparison) -> Grid:
    """Das kleinere und das größere Modell aus `model.against(…)`, mit dem Test des Zuwachses."""
    smaller, larger = compared.smaller, compared.larger
    gain = [fixed(compared.delta_r_squared, 3), fixed(compared.f, 2)]
    test: list[Phrase] = [*gain, compared.df, larger.df_residual, p_cell(compared.p)]
    rows: list[list[Phrase]] = [
        [smaller.formula, smaller.n, fixed(smaller.r_squared, 3), *[""] * len(test)],
        [larger.formula, larger.n, fixed(larger.r_squared, 3), *test],
    ]
    head = ["Modell", "n", "R²", "ΔR²", "F", "df₁", "df₂", "p"]
    return Grid(head, rows, source=larger.data.source, note=ROBUST if larger.robust else "")


def anova(model: Model) -> Grid:
    """Die Varianzanalyse: was jeder Term zusätzlich zu den vorigen erklärt."""
    error = model.ss_residual / model.df_residual if model.df_residual else None
    places = max(2, places_for([error or model.ss_total], 3))
    rows: list[list[Phrase]] = [
        [
            row.term,
            row.df,
            fixed(row.ss, places),
            fixed(row.mean_square, places),
            fixed(row.f, 2),
            p_cell(row.p),
        ]
        for row in model.anova
    ]
    unexplained = [fixed(model.ss_residual, places), fixed(error, places)]
    rows.append(["Residuen", model.df_residual, *unexplained, "", ""])
    foot = ("Gesamt", model.k + model.df_residual, fixed(model.ss_total, places), "", "", "")
    head = ["Quelle", "df", "Quadratsumme", "Mittel der Quadrate", "F", "p"]
    remarks = [_SEQUENTIAL] if len(model.anova) > 1 else []
    remarks += ["Diese F-Tests sind nicht robust."] if model.robust else []
    return Grid(head, rows, foot, source=model.data.source, note=" ".join(remarks))
