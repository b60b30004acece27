"""The sections of a solution, in the order of the lessons."""

from collections.abc import Iterator
from dataclasses import dataclass

import rechenweg
from rechenweg import report
from rechenweg.document import Block, Grid, Heading, Note, Paragraph
from rechenweg.solution import words
from rechenweg.stats import Model
from rechenweg.steps import Calculation, Symbol, Undefined, formulas, worked
from rechenweg.steps.calculation import MAX_ROWS
from rechenweg.steps.hand import is_simple
from rechenweg.steps.notation import write

Blocks = Iterator[Block]


@dataclass(frozen=True)
class Sections:
    model: Model
    hand: Calculation
    with_figures: bool

    def all(self) -> Blocks:
        yield from self.data()
        yield from self.line() if is_simple(self.model) else self.coefficients()
        yield from self.residuals()
        yield from self.squares()
        yield from self.quality()

    def _figure(self, name: str) -> Blocks:
        if self.with_figures:  # the attribute imports matplotlib
            yield getattr(rechenweg.figures, name)(self.model)

    def _predictors(self, *, per_row: bool) -> list[Symbol]:
        if is_simple(self.model):
            return [formulas.x_i if per_row else formulas.x]
        return [formulas.numbered("x", j + 1, per_row=per_row) for j in range(self.model.k)]

    def data(self) -> Blocks:
        model = self.model
        symbols = [formulas.y, *self._predictors(per_row=False)]
        columns = [model.response, *model.predictors]
        yield Heading("Daten")
        yield Paragraph("Die Rechnung verwendet ", self.hand.n.result, " Zeilen.")
        rows = [(write(s), column.label) for s, column in zip(symbols, columns, strict=True)]
        yield Grid(["Symbol", "Spalte"], rows)
        yield from map(Note, report.notes(model))
        if model.n > MAX_ROWS:
            yield Note(
                "Die Tabellen zeigen nur die ersten und die letzten Zeilen. Ihre Summen stammen "
                "aus allen Zeilen und aus ungerundeten Zwischenwerten."
            )

    def line(self) -> Blocks:
        hand, (x,), y = self.hand, self.model.predictors, self.model.response
        yield Heading("Mittelwerte")
        yield hand.table(formulas.sum_x, formulas.sum_y)
        yield worked(hand.mean_x, hand.mean_y)
        yield Heading("Varianzen und Kovarianz")
        deviations = formulas.deviation_x, formulas.deviation_y
        yield hand.table(*deviations, formulas.sum_xx, formulas.ss_total, formulas.sum_xy)
        yield worked(hand.variance_x, hand.variance_y, hand.covariance)
        yield Heading("Regressionsgerade")
        yield worked(hand.slope, hand.intercept)
        yield Paragraph("Die Regressionsgleichung lautet:")
        yield hand.equation
        yield from words.effects(self.model, [hand.slope])
        yield words.origin(x, y, hand.intercept)
        yield from self._figure("scatter")

    def coefficients(self) -> Blocks:
        model, hand = self.model, self.hand
        yield Heading("Regressionsgleichung")
        yield Paragraph("Die Koeffizienten liefert die Methode der kleinsten Quadrate.")
        yield report.coefficients(model)
        yield hand.equation
        slopes = [hand.step(formulas.numbered("b", j + 1)) for j in range(model.k)]
        yield from words.effects(model, slopes)
        if model.has_intercept:
            yield Heading("Mittelwert")
            yield hand.mean_y.steps

    def residuals(self) -> Blocks:
        columns = [*self._predictors(per_row=True)[:6], formulas.y_i, formulas.fitted]
        yield Heading("Vorhersagen und Residuen")
        yield formulas.residuals.definition
        yield self.hand.table(*columns, formulas.residuals)
        yield from self._figure("residuals")

    def squares(self) -> Blocks:
        hand = self.hand
        explained = [formulas.explained] if self.model.has_intercept else []
        yield Heading("Quadratsummen")
        yield hand.table(formulas.ss_total, *explained, formulas.ss_model, formulas.ss_residual)
        yield worked(hand.ss_total, hand.ss_model, hand.ss_residual)
        yield Paragraph("Zur Probe: Bis auf Rundung ergeben die beiden Teile das Ganze.")
        yield hand.ss_parts.line

    def quality(self) -> Blocks:
        model, hand = self.model, self.hand
        if model.r_squared is not None:
            yield Heading("Determinationskoeffizient")
            yield hand.r_squared.steps
            yield words.share(model, hand.r_squared)
            if is_simple(model):
                yield Paragraph("Der Weg über den Korrelationskoeffizienten:")
                yield worked(hand.sd_x, hand.sd_y, hand.r, hand.r_squared_from_r)
        if model.f is not None and model.f_p is not None:
            yield Heading("F-Wert")
            try:
                yield hand.f.steps
            except Undefined:
                yield Note(
                    "Mit so wenigen Stellen wird die Quadratsumme der Residuen null. "
                    f"Exakt ist F ≈ {model.f:.2f}."
                )
            yield words.significance(model, model.f_p)
        if model.df_residual:
            yield from self._figure("residual_plot")
