"""An object as the Markdown that shows it, or as an inline value."""

import re
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from mkdocs_rechenweg.cache import digest
from mkdocs_rechenweg.jobs import DETAIL, Output, parcel
from mkdocs_rechenweg.running.recorded import blank_missing
from rechenweg import document
from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number, german, is_number, tex


def _ask(thing: Any, kind: str) -> Any:
    method = None if isinstance(thing, type) else getattr(thing, f"_repr_{kind}_", None)
    answer = method() if callable(method) else None
    return answer[0] if isinstance(answer, tuple) else answer  # Jupyter allows (data, metadata).


def show(thing: Any) -> str | None:
    """None for an object that has nothing but its text."""
    shown = _body(thing)
    files, ledgers = _ask(thing, "files"), _ask(thing, "ledger")
    if files is None and ledgers is None:
        return shown
    return (shown or "") + parcel(files=files or {}, ledgers=ledgers or {})


def _body(thing: Any) -> str | None:
    if is_number(thing):
        return str(thing) if isinstance(thing, Number) else None
    if isinstance(thing, document.Document):
        title = [document.Heading(thing.title, 2)] if thing.title else []
        return "".join(show(part) or "" for part in [*title, *thing.blocks])
    figures = sys.modules.get("matplotlib.figure")
    if figures and isinstance(thing, figures.Figure):
        from mkdocs_rechenweg.running.figures import packed

        return f"\n\n{packed(thing)}\n\n"
    if isinstance(thing, document.Picture):
        svg, description = thing.svg(), str(thing.get_label())
        recorded = f"Abbildung: {description}\n{DETAIL}Prüfsumme {digest(svg)[:10]}"
        return f"\n\n{parcel(svg=svg, description=description, recorded=recorded)}\n\n"
    for kind in ("markdown", "html", "latex"):
        if (text := _ask(thing, kind)) is not None:
            return f"\n\n{parcel(html=blank_missing(text)) if kind == 'html' else text}\n\n"
    return None


def inline(value: Any, spec: str, in_formula: bool) -> Output:
    if value is None:
        raise RechenwegError("Der Wert ist None, also nicht definiert.")
    item = value.tolist() if hasattr(value, "tolist") else value
    if type(item) is float and not item.is_integer():
        item = float(f"{item:.15g}")  # As a pocket calculator has it: 1.15 * 3 is a tie.
    if is_number(item):
        text = german(item, spec)
        return Output(tex(item, spec) if in_formula else text, text, is_tex=in_formula)
    if not spec and (formula := _ask(value, "latex")) is not None:
        formula = formula.strip().strip("$")
        return Output(formula, formula, is_tex=True)
    if isinstance(item, Iterable) and not isinstance(item, str | Mapping):
        parts = [inline(each, spec, in_formula) for each in item]
        text = "; ".join(part.recorded for part in parts)
        if any(part.is_tex for part in parts):
            return Output(r";\ ".join(part.text for part in parts), text, is_tex=True)
        return Output(text, text)
    text = format(value, spec)
    if isinstance(item, Mapping) or re.search(r" at 0x[0-9a-fA-F]+>", text):
        raise RechenwegError("Der Wert ist weder Zahl noch Text. Fehlt () oder […]?")
    if in_formula:
        return Output(rf"\text{{{document.as_tex(text)}}}", text, is_tex=True)
    return Output(text, text)


def explain(error: BaseException) -> str:
    if isinstance(error, RechenwegError):
        return str(error)
    if isinstance(error, SystemExit):
        return f"Der Code ruft sys.exit({error.code!r}) auf."
    if isinstance(error, NameError) and error.name:
        return f"Der Name „{error.name}“ ist an dieser Stelle unbekannt (NameError)."
    reason = error.msg if isinstance(error, SyntaxError) else error
    return f"Der Code bricht ab. {type(error).__name__}: {reason}"
