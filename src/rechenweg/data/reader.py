"""From a file to a table."""

import csv
from decimal import Decimal, InvalidOperation
from pathlib import Path

from rechenweg.data.table import Table


def _cell(text: str) -> object:
    try:
        return None if text in ("", "NA") else Decimal(text)
    except InvalidOperation:
        return text


def read(path: str | Path) -> Table:
    head, *rows = csv.reader(Path(path).read_text("utf-8").splitlines())
    return Table({name: [_cell(row[i]) for row in rows] for i, name in enumerate(head)})
