"""The key for marking by hand: what it says of each answer, and its spreadsheet."""

import io
from datetime import datetime
from typing import NamedTuple

from xlsxwriter import Workbook

from rechenweg.document import plain
from rechenweg.exercises import Choice
from rechenweg.export.exam.variants import Item, Subtask, right_letter

_COLUMN_WIDTHS = {
    "Variante": 10,
    "Antwort": 10,
    "Frage": 36,
    "Punkte": 9,
    "Ergebnis": 12,
    "Einheit": 12,
    "richtig von": 12,
    "richtig bis": 12,
    "Folgerichtig": 36,
    "Typische Fehler": 90,
}


class KeyRow(NamedTuple):
    variant: int
    name: str  # such as 2b
    question: str
    points: int
    result: str  # a number as printed, the letter of a choice, or a model answer
    unit: str = ""
    also_right: str = ""
    numbers: tuple[float, ...] = ()  # the result, and the least and greatest right answer
    rule: str = ""
    mistakes: tuple[tuple[str, str], ...] = ()


def key_rows(item: Item) -> list[KeyRow]:
    if item.subtasks:
        return [_key_row(item, subtask) for subtask in item.subtasks]
    model = " ".join(str(item.task.solution).split())
    return [KeyRow(item.variant, str(item.number), "Offene Frage", item.points, model)]


def _key_row(item: Item, subtask: Subtask) -> KeyRow:
    letter, part, points = subtask
    head = item.variant, f"{item.number}{letter}", plain(part.question), points
    if isinstance(part, Choice):
        return KeyRow(*head, right_letter(part))
    result, accepted = str(part.answer), part.accepted
    return KeyRow(
        *head,
        result,
        part.unit,
        also_right="" if str(accepted) == result else str(accepted),
        numbers=(float(part.answer), *map(float, accepted.bounds)),
        rule="; ".join(formula.text for formula in item.task.follow_through(part)),
        mistakes=tuple((mistake.name, str(span)) for mistake, span in part.mistakes.items()),
    )


def spreadsheet(title: str, rows: list[KeyRow]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"constant_memory": True}) as book:
        book.set_properties({"title": title, "created": datetime(1980, 1, 1)})  # to be repeatable
        sheet, bold = book.add_worksheet("Korrektur"), book.add_format({"bold": True})
        sheet.freeze_panes(1, 2)
        sheet.autofilter(0, 0, len(rows), len(_COLUMN_WIDTHS) - 1)
        for column, (name, width) in enumerate(_COLUMN_WIDTHS.items()):
            sheet.set_column(column, column, width)
            sheet.write_string(0, column, name, bold)
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(_cells(row)):
                # Plain `write` would make a formula of some texts.
                write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                write(line, column, cell)
    return file.getvalue()


def _cells(row: KeyRow) -> list[object]:
    result, least, greatest = row.numbers or (row.result, "", "")
    mistakes = "; ".join(f"{name}: {values}" for name, values in row.mistakes)
    head = row.variant, row.name, row.question, row.points
    return [*head, result, row.unit, least, greatest, row.rule, mistakes]
