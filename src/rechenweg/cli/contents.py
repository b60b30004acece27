"""What was read from a file, as `rechenweg fit` shows it without a formula."""

import json
from typing import Any

import numpy as np

from rechenweg.cli.arguments import as_options
from rechenweg.data import Column, Table
from rechenweg.data.exact import Exact
from rechenweg.data.table import quoted
from rechenweg.document import Document, Grid, Paragraph, Phrase
from rechenweg.errors import Question
from rechenweg.numbers import german


def _extremes(column: Column) -> list[Any]:
    """The smallest and the largest number, if there is any."""
    known = column.take(~column.missing)
    if not isinstance(known.cells, Exact) or not len(known):
        return []
    return [known[int(known.cells.rough.argmin())], known[int(known.cells.rough.argmax())]]


def _question(column: Column) -> str:
    return Question(column.complaint, column.answers).worded(as_options) if column.answers else ""


def _row(column: Column) -> list[Phrase]:
    if column.is_text:
        distinct = list(dict.fromkeys(np.asarray(column)[~column.missing]))
        values = ", ".join(map(quoted, distinct[:2])) + (", …" if len(distinct) > 2 else "")
    else:
        values = " bis ".join(
            german(value, f".{min(column.places, 6)}f") for value in _extremes(column)
        )
    kind = "unklar" if column.answers else "Text" if column.is_text else "Zahl"
    return [column.name, kind, column.unit, int(column.missing.sum()), values]


def _labels(column: Column) -> str:
    parts = [column.label] if column.label != column.name else []
    for value, label in column.value_labels.items():
        parts.append(f"{value if isinstance(value, str) else format(value, 'g')} = {label}")
    return f"{column.name}: {'; '.join(parts)}" if parts else ""


def as_document(table: Table) -> Document:
    columns = [table[name] for name in table]
    names = f"Spaltennamen in Zeile {table.header}, " if table.header else ""
    extent = f"{german(len(table))} Beobachtungen in Zeile {table.lines[0]} bis {table.lines[-1]}"
    notes = [*map(_labels, columns), *map(str, table.left_out), *map(_question, columns)]
    return Document(
        Paragraph(f"„{table.file}“: {names}{extent}."),
        Grid(["Spalte", "Art", "Einheit", "fehlend", "Werte"], list(map(_row, columns))),
        *(Paragraph(note) for note in notes if note),
    )


def as_json(table: Table) -> str:
    columns = [
        {
            "name": column.name,
            "label": column.label,
            "type": "text" if column.is_text else "number",
            "unit": column.unit,
            "n_missing": int(column.missing.sum()),
            "range": _extremes(column) or None,
            "question": _question(column) or None,
        }
        for column in (table[name] for name in table)
    ]
    left_out = [part._asdict() | {"count": len(part.lines)} for part in table.left_out]
    contents = {"header": table.header, "n": len(table), "columns": columns, "left_out": left_out}
    return json.dumps(contents, ensure_ascii=False, indent=2)
