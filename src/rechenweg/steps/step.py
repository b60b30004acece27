"""One worked line: symbols, the printed values put in, and the result of those printed values."""

from __future__ import annotations

from collections.abc import Mapping

from rechenweg.document import Document, Math, Note, listed
from rechenweg.numbers import Number, rounded
from rechenweg.steps.expression import Constant
from rechenweg.steps.formula import Formula, Sum
from rechenweg.steps.notation import number, relate, write

_PHONE_WIDTH = 38  # characters of a formula that fit on a narrow screen


class Step(Number):
    """Das Ergebnis der Handrechnung. `exact` ist das exakte Ergebnis, `steps` der Rechenweg."""

    exact: Number
    symbol: Math
    formula: Formula | None  # None for a value that is given
    inputs: Mapping[str, Step]

    @property
    def is_exact(self) -> bool:
        return self.fraction == self.exact.fraction

    @property
    def differs(self) -> bool:
        """Weichen Handrechnung und exaktes Ergebnis in einer gedruckten Stelle ab?"""
        return str(self) != str(self.exact)

    @property
    def result(self) -> Math:
        """Nur Symbol und Wert, etwa b ≈ 0,114."""
        return relate(self.symbol, number(self), exactly=self.is_exact)

    @property
    def exact_result(self) -> Math:
        shown = self.exact if self.places is None else rounded(self.exact, self.places)
        return relate(self.symbol, number(shown), exactly=shown.fraction == self.exact.fraction)

    @property
    def line(self) -> Math:
        """Die Zeile, die sich mit dem Taschenrechner nachrechnen lässt."""
        if self.formula is None or isinstance(self.formula.expression, Constant):
            return self.result
        if isinstance(self.formula, Sum):
            return relate(self.formula.definition, number(self), exactly=self.is_exact)
        expression, nothing = self.formula.expression, Math("", "")
        unrounded = expression.evaluate(lambda symbol: self.inputs[symbol.name].fraction)
        inputs_exact = all(value.is_exact for value in self.inputs.values())
        return _aligned(
            self.symbol,
            relate(nothing, write(expression)),
            relate(nothing, write(expression, self.inputs), exactly=inputs_exact),
            relate(nothing, number(self), exactly=unrounded == self.fraction),
        )

    @property
    def steps(self) -> Document:
        """Die Zeile und, wo es abweicht, das exakte Ergebnis mit dem Grund."""
        return worked(self)


def worked(*steps: Step) -> Document:
    """Mehrere Zeilen; darunter, wo sie abweichen, die exakten Ergebnisse mit dem Grund."""
    lines = [step.line for step in steps]
    differing = [step for step in steps if step.differs]
    if not differing:
        return Document(*lines)
    inputs = (value for step in differing for value in step.inputs.values())
    causes = list(dict.fromkeys(value.symbol for value in inputs if not value.is_exact))
    where = ["für ", *listed(causes)] if causes else ["in der Tabelle"]
    note = Note(
        "Exakt ergibt sich ",
        *listed([step.exact_result for step in differing]),
        ". Die Handrechnung weicht ab, weil sie ",
        *where,
        " mit gerundeten Werten arbeitet.",
    )
    return Document(*lines, note)


def _aligned(symbol: Math, symbolic: Math, numeric: Math, result: Math) -> Math:
    """Breaks the line before a relation where it would be too wide for a phone."""
    text = symbol.text + symbolic.text + numeric.text + result.text
    if _width(symbol, symbolic, numeric, result) <= _PHONE_WIDTH:
        return Math(symbol.tex + symbolic.tex + numeric.tex + result.tex, text)
    last = "" if _width(symbol, numeric, result) <= _PHONE_WIDTH else r" \\ &"
    rows = rf"{symbol.tex} &{symbolic.tex} \\ &{numeric.tex}{last}{result.tex}"
    return Math(rf"\begin{{aligned}} {rows} \end{{aligned}}", text)


def _width(*sides: Math) -> int:
    """In characters. A fraction, being stacked, needs about two thirds of its text."""
    return sum(len(s.text) * 2 // 3 if "frac" in s.tex else len(s.text) for s in sides)
