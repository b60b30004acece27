"""The inputs for a student's own values: on the page at first, and later for her own table."""

from collections.abc import Iterable

from rechenweg.exercises.homework import USUAL
from rechenweg.export.html import MathWriter, escape
from rechenweg.steps import Symbol


def label(symbol: Symbol, math: MathWriter) -> str:
    words = USUAL.get(symbol.name, "Koeffizient")
    return f"<span>{escape(words)} {math(symbol.tex, False)}</span>"


def own_values(symbols: Iterable[Symbol], math: MathWriter) -> str:
    return "".join(
        f'<div class="rw-field"><label>{label(symbol, math)}<span class="rw-entry">'
        f'<input name="{symbol.name}" autocomplete="off" enterkeyhint="done" '
        f'aria-describedby="rechner-{symbol.name}"></span></label>'
        f'<p role="status" id="rechner-{symbol.name}"></p></div>'
        for symbol in symbols
    )
