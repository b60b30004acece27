"""The calculator as a page prints it."""

from pathlib import Path
from string import Template

from rechenweg.browser import fields
from rechenweg.data import Table
from rechenweg.document import plain
from rechenweg.exercises import quantities
from rechenweg.export.html import escape
from rechenweg.export.mathml import mathml
from rechenweg.solution import MAX_PLACES, summary
from rechenweg.steps import by_hand
from rechenweg.widgets import Widget

_HERE = Path(__file__).parent


class Calculator(Widget):
    """Der Rechner. `example` ist die Tabelle hinter „Beispiel“, mit x und y als Spalten."""

    assets = ("fields.css",)

    def __init__(self, example: Table) -> None:
        self.example = example

    def _example_text(self) -> str:
        columns = [self.example[name] for name in self.example]
        rows = ([plain(column[i]) for column in columns] for i in range(len(self.example)))
        return "\n".join("; ".join(row) for row in ([column.label for column in columns], *rows))

    def body(self) -> str:
        any_line = by_hand("y ~ x", {"x": [1, 2, 3], "y": [1, 3, 2]})
        given = (
            f'<label>{fields.label(symbol, mathml)}<input name="given-{symbol.name}" '
            'autocomplete="off"></label>'
            for group in summary.ALTERNATIVES
            for symbol in group
        )
        return Template((_HERE / "calculator.html").read_text("utf-8")).substitute(
            example=escape(self._example_text()).replace("\n", "&#10;"),
            given="".join(given),
            places="".join(f"<option>{count}</option>" for count in range(MAX_PLACES // 2 + 1)),
            own=fields.own_values(quantities(any_line), mathml),
        )

    def _repr_files_(self) -> dict[str, str]:
        names = ("calculator.js", "calculator.css")
        own = {f"assets/rechenweg/{name}": (_HERE / name).read_text("utf-8") for name in names}
        return super()._repr_files_() | own
