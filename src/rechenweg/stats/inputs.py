"""From what a caller hands over to the tables that a model is fitted to and predicts for."""

from typing import Any

import numpy as np

from rechenweg.data import Table
from rechenweg.data.table import NO_NUMBER, column_names, unknown_column
from rechenweg.errors import RechenwegError
from rechenweg.stats.descriptive import refuse_gaps
from rechenweg.stats.model_formula import ModelFormula
from rechenweg.stats.parser import parse, spellings


def select(text: str, data: Any) -> tuple[ModelFormula, Table]:
    """The formula and its columns, named as it spells them."""
    keys = column_names(data)
    keys = {written: keys[name] for name, written in spellings(text, list(keys)).items()}
    formula = parse(text, list(keys))
    chosen = {}
    for name in (*formula.response.columns, *formula.inputs):
        if name not in keys:
            raise unknown_column(name, list(keys), data.file if isinstance(data, Table) else "")
        chosen[name] = keys[name]
    if isinstance(data, Table):
        table = data.select(chosen.values()).renamed(chosen)
    else:
        table = Table({name: data[key] for name, key in chosen.items()})
    for variable in (each for each in formula.variables if each.kind == "column"):
        name, hint = variable.text, f" Sind es Gruppen, schreiben Sie factor({variable})."
        if table[name].complaint.endswith(NO_NUMBER):
            raise RechenwegError(table[name].complaint + hint)
        if str(getattr(data[keys[name]], "dtype", "")) == "category":  # from pandas
            raise RechenwegError(f"„{name}“ enthält Kategorien.{hint}")
    # Before rows are counted, since text is the likelier cause of too few.
    for variable in (formula.response, *formula.variables):
        if not variable.is_factor:
            for name in variable.columns:
                table[name].need_numbers()
    return formula, table


def within(text: str, larger: ModelFormula, table: Table) -> tuple[ModelFormula, Table]:
    """A formula that makes do with a larger one's columns, and all of these as it spells them."""
    table = table.renamed({written: name for name, written in spellings(text, table.names).items()})
    formula = parse(text, table.names)
    same_column = formula.response.columns[0] == table.names[0]
    if not same_column or str(formula.response).casefold() != str(larger.response).casefold():
        raise RechenwegError(f"Zum Vergleich muss links von ~ ebenfalls {larger.response} stehen.")
    for name in formula.inputs:
        if name not in table.names:
            raise not_nested(larger, f"„{name}“ kommt dort nicht vor.")
    return formula, table


def not_nested(larger: ModelFormula, why: str) -> RechenwegError:
    return RechenwegError(
        f"Vergleichen lässt sich nur mit einem Modell, das in „{larger}“ enthalten ist. {why}"
    )


def new_rows(names: list[str], given: Any, named: dict[str, Any]) -> tuple[Table, bool]:
    """The arguments of `predict` as a table, and whether they were single values."""
    for name in named:
        if name not in names:
            raise unknown_column(name, names)
    is_table = hasattr(given, "keys") and getattr(given, "ndim", 2) == 2  # a Series has keys too
    if is_table:
        named = {name: given[key] for name, key in column_names(given).items()} | named
    elif given is not None and len(names) == 1:
        named = {names[0]: given} | named
    if absent := [name for name in names if name not in named]:
        raise RechenwegError(f"Für die Vorhersage fehlt der Wert von „{absent[0]}“.")
    lengths = {name: len(named[name]) for name in names if np.ndim(named[name])}
    n = max(lengths.values(), default=1)
    columns = {name: named[name] if name in lengths else [named[name]] * n for name in names}
    table = Table(columns, np.arange(n) + 1)
    for name in table:
        refuse_gaps(table[name])
    return table, not lengths
