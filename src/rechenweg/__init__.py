"""Lineare Regression, Schritt für Schritt nachrechenbar."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rechenweg import figures as figures
    from rechenweg import report as report
    from rechenweg import stats as stats
    from rechenweg.data import Table as Table
    from rechenweg.data import datasets as datasets
    from rechenweg.data import read as read
    from rechenweg.errors import RechenwegError as RechenwegError
    from rechenweg.numbers import german as german
    from rechenweg.numbers import rounded as rounded
    from rechenweg.report import summary as summary
    from rechenweg.solution import solve as solve
    from rechenweg.stats import fit as fit
    from rechenweg.steps import by_hand as by_hand
    from rechenweg.steps import formulas as formulas
    from rechenweg.steps import given as given
    from rechenweg.steps import worked as worked

# Each name loads on first use: matplotlib alone takes longer than a whole `rechenweg fit`.
_MODULES = {
    "datasets": "data.datasets",
    "figures": "figures",
    "formulas": "steps.formulas",
    "report": "report",
    "stats": "stats",
}
_HOMES = {
    "RechenwegError": "errors",
    "Table": "data",
    "by_hand": "steps",
    "fit": "stats",
    "german": "numbers",
    "given": "steps",
    "read": "data",
    "rounded": "numbers",
    "solve": "solution",
    "summary": "report",
    "worked": "steps",
}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"rechenweg.{_MODULES[name]}")
    if name in _HOMES:
        return getattr(import_module(f"rechenweg.{_HOMES[name]}"), name)
    raise AttributeError(f"Das Paket rechenweg kennt „{name}“ nicht.")


def __dir__() -> list[str]:
    return [*_MODULES, *_HOMES]
