"""A fitted linear model, with its results by model, by coefficient and by observation."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rechenweg.data import Column, Table
from rechenweg.data.exact import Exact, Floats, constant
from rechenweg.data.table import NO_NUMBER, column_names, unknown_column
from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number
from rechenweg.stats import diagnostics
from rechenweg.stats.descriptive import complete, root, variance
from rechenweg.stats.design import Design, numeric
from rechenweg.stats.distributions import f_test, t_critical, t_test
from rechenweg.stats.engine import INTERCEPT, Solution
from rechenweg.stats.formula import Formula, Node, parse, spellings
from rechenweg.stats.line import Line


class Interval(NamedTuple):
    """Die Grenzen sind Zahlen oder, wenn nach mehreren Stellen gefragt war, Arrays."""

    lower: Any
    upper: Any


class AnovaRow(NamedTuple):
    term: str
    df: int
    ss: Number
    mean_square: Number
    f: Number | None
    p: Number | None


def fit(formula: str, data: Any) -> Model:
    """Schätzt ein Modell wie `"y ~ x1 + x2"` aus einer Tabelle, einem dict oder DataFrame."""
    keys = column_names(data)
    keys = {written: keys[name] for name, written in spellings(formula, list(keys)).items()}
    parsed = parse(formula, list(keys))
    names = [*parsed.response.columns, *parsed.inputs]
    for name in names:
        if name not in keys:
            raise unknown_column(name, list(keys))
    lines = data.lines if isinstance(data, Table) else None
    columns = {name: data[keys[name]] for name in names}
    table = Table(columns, lines)
    for name in (term.text for term in parsed.terms if term.kind == "column"):
        hint = f" Sind es Gruppen, schreiben Sie factor({Node('column', name)})."
        if table[name].complaint.endswith(NO_NUMBER):
            raise RechenwegError(table[name].complaint + hint)
        if getattr(getattr(columns[name], "dtype", None), "name", "") == "category":
            raise RechenwegError(f"„{name}“ enthält Kategorien.{hint}")
    return Model(parsed, table)


class Model:
    """Das Ergebnis von `fit`. Was für diese Daten nicht definiert ist, ist `None`."""

    def __init__(self, formula: Formula, table: Table) -> None:
        for term in (formula.response, *formula.terms):
            # Before rows are counted, since text is the likelier cause of too few.
            for name in () if term.is_factor else term.columns:
                if table[name].is_text:
                    raise RechenwegError(table[name].complaint)
        gaps = np.any([table[name].missing for name in table], axis=0)
        self.data = table.take(~gaps) if gaps.any() else table
        self.rows = np.flatnonzero(~gaps)
        self.n, self.n_dropped = len(self.data), int(gaps.sum())
        self.formula, self.has_intercept = str(formula), formula.has_intercept
        self._need_rows(len(formula.terms) + self.has_intercept, table)
        self.design = Design(formula, self.data)
        self.response = numeric(formula.response, self.data)
        self.predictors = self.design.predictors(self.data)
        columns = self._with_intercept(self.predictors, self.n)
        self._need_rows(len(columns), table)
        self.terms = [column.name for column in columns]
        self.k, self.df_residual = len(self.predictors), self.n - len(columns)
        self._vectors = [column.exact for column in columns]
        self._solution = solution = Solution(columns, self.response)
        self.coefficients = dict(zip(self.terms, map(Number, solution.coefficients), strict=True))

        # As in R, a model without intercept is compared with y = 0 and not with the mean.
        total, residual = solution.remaining[self.has_intercept], solution.remaining[-1]
        self.ss_total, self.ss_residual = Number(total), Number(residual)
        self.ss_model = Number(total - residual)
        self._error = residual / self.df_residual if self.df_residual else None
        self.sigma = None if self._error is None else root(self._error)
        self.r_squared = Number(1 - residual / total) if total else None
        self.adj_r_squared = None
        if total and self._error is not None:
            self.adj_r_squared = Number(1 - self._error * (self.n - self.has_intercept) / total)
        self.f = self._f(total - residual, self.k)

    def _need_rows(self, count: int, table: Table) -> None:
        if self.n < count:
            gappy = ", ".join(f"„{name}“" for name in table if table[name].missing.any())
            raise RechenwegError(
                f"Zu wenige Zeilen: „{self.formula}“ braucht mindestens {count}, vollständig "
                f"sind {self.n}." + (f" Es fehlen Werte in {gappy}." if gappy else "")
            )

    def _with_intercept(self, predictors: list[Column], n: int) -> list[Column]:
        ones = Column(INTERCEPT, constant(1, n), np.zeros(n, dtype=bool))
        return [ones, *predictors] if self.has_intercept else predictors

    def __repr__(self) -> str:
        return f"Model({self.formula!r}, n={self.n})"

    # By model

    def _f(self, explained: Fraction, df: int) -> Number | None:
        return Number(explained / df / self._error) if df and self._error else None

    @cached_property
    def f_p(self) -> Number | None:
        return None if self.f is None else f_test(self.f, self.k, self.df_residual)

    @cached_property
    def anova(self) -> list[AnovaRow]:
        """Was jeder Term zusätzlich zu den vorigen erklärt, wie bei `anova()` in R."""
        rows, index = [], int(self.has_intercept)
        for term, df in self.design.widths.items():
            gain = self._solution.remaining[index] - self._solution.remaining[index + df]
            f = self._f(gain, df)
            p = None if f is None else f_test(f, df, self.df_residual)
            rows.append(AnovaRow(str(term), df, Number(gain), Number(gain / df), f, p))
            index += df
        return rows

    # By coefficient

    @property
    def intercept(self) -> Number:
        return self.coefficients[INTERCEPT] if self.has_intercept else Number(0)

    @property
    def slope(self) -> Number:
        if self.k != 1:
            raise RechenwegError(
                f"Eine Gerade hat genau einen Prädiktor; „{self.formula}“ hat {self.k}."
            )
        return self.coefficients[self.terms[-1]]

    @property
    def line(self) -> Line:
        return Line(self.intercept, self.slope)

    @cached_property
    def std_errors(self) -> dict[str, Number | None]:
        return {
            term: None if self._error is None else root(self._error * factor)
            for term, factor in zip(self.terms, self._solution.variance_factors, strict=True)
        }

    @cached_property
    def t_values(self) -> dict[str, Number | None]:
        errors = self.std_errors.items()
        return {term: self.coefficients[term] / error if error else None for term, error in errors}

    @cached_property
    def p_values(self) -> dict[str, Number | None]:
        values = self.t_values.items()
        return {term: None if t is None else t_test(t, self.df_residual) for term, t in values}

    @cached_property
    def standardized_coefficients(self) -> dict[str, Number | None]:
        """b · s_x / s_y für jeden Prädiktor."""
        spread = variance(self.response).fraction if self.n > 1 else 0
        return {
            x.name: self.coefficients[x.name] * root(variance(x).fraction / spread)
            if spread
            else None
            for x in self.predictors
        }

    def _margin(self, level: float) -> Number:
        if self.sigma is None:
            raise RechenwegError("Für ein Intervall braucht es mehr Zeilen als Koeffizienten.")
        return t_critical(level, self.df_residual) * self.sigma

    def coefficient_intervals(self, level: float = 0.95) -> dict[str, Interval]:
        """Das Konfidenzintervall jedes Koeffizienten."""
        margin = self._margin(level)
        halves = (margin * root(factor) for factor in self._solution.variance_factors)
        pairs = zip(self.coefficients.items(), halves, strict=True)
        return {term: Interval(b - half, b + half) for (term, b), half in pairs}

    # By observation

    @cached_property
    def _fitted_and_residuals(self) -> tuple[Floats, Floats]:
        return diagnostics.split(self._solution, self._vectors, self.response.exact)

    @property
    def fitted(self) -> Floats:
        return self._fitted_and_residuals[0]

    @property
    def residuals(self) -> Floats:
        return self._fitted_and_residuals[1]

    @cached_property
    def leverage(self) -> Floats:
        return diagnostics.leverage(self._solution, self._vectors)

    @cached_property
    def standardized_residuals(self) -> Floats:
        """Wie `rstandard()` in R. Wo sie nicht definiert sind, ist das Array maskiert."""
        return diagnostics.ratio(
            self.residuals, float(self.sigma or 0) * (1 - self.leverage) ** 0.5
        )

    @cached_property
    def cooks_distance(self) -> Floats:
        pull = self.standardized_residuals**2 * self.leverage
        return diagnostics.ratio(pull, len(self.terms) * (1 - self.leverage))

    # At new values

    def _at(self, given: Any, named: dict[str, Any]) -> tuple[list[Exact], bool]:
        """The design's vectors for new values, and whether these were single values."""
        inputs = self.design.formula.inputs
        for name in named:
            if name not in inputs:
                raise unknown_column(name, inputs)
        if hasattr(given, "keys") and getattr(given, "ndim", 2) == 2:
            named = {name: given[key] for name, key in column_names(given).items()} | named
        elif given is not None and len(inputs) == 1:
            named = {inputs[0]: given} | named
        if absent := [name for name in inputs if name not in named]:
            raise RechenwegError(f"Für die Vorhersage fehlt der Wert von „{absent[0]}“.")
        lengths = {name: len(named[name]) for name in inputs if np.ndim(named[name])}
        n = max(lengths.values(), default=1)
        table = Table(
            {name: named[name] if name in lengths else [named[name]] * n for name in inputs}
        )
        for name in table:
            if table[name].missing.any():
                complete(table[name])
        columns = self._with_intercept(self.design.predictors(table), n)
        return [column.exact for column in columns], not lengths

    def predict(self, x: Any = None, /, **values: Any) -> Any:
        """ŷ, etwa `predict(20)`, `predict([20, 30])`, `predict(x1=2, x2=5)`, `predict(tabelle)`."""
        vectors, single = self._at(x, values)
        expected = self._solution.predict(vectors)
        return Number(expected.at(0)) if single else expected.floats

    def _interval(self, x: Any, values: dict[str, Any], level: float, own: int) -> Interval:
        vectors, single = self._at(x, values)
        centre = self._solution.predict(vectors).floats
        half = float(self._margin(level)) * np.sqrt(own + self._solution.leverage(vectors).floats)
        bounds = (centre - half, centre + half)
        return Interval(*(Number(bound[0]) if single else bound for bound in bounds))

    def confidence_interval(self, x: Any = None, /, level: float = 0.95, **values: Any) -> Interval:
        """Wo der Mittelwert von y an dieser Stelle liegt. Argumente wie bei `predict`."""
        return self._interval(x, values, level, 0)

    def prediction_interval(self, x: Any = None, /, level: float = 0.95, **values: Any) -> Interval:
        """Wo ein einzelner neuer Wert an dieser Stelle liegt. Argumente wie bei `predict`."""
        return self._interval(x, values, level, 1)

    def inverse(self, y: Any) -> Any:
        """Der Wert des einzigen Prädiktorterms, bei dem das Modell y erwartet."""
        if not self.slope.fraction:
            raise RechenwegError(
                f"Die Steigung von „{self.terms[-1]}“ ist 0: Das Modell erwartet überall dasselbe."
            )
        return self.line.inverse(y)
