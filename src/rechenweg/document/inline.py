"""What stands within a sentence or a cell. Strings are always plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rechenweg.numbers import NARROW_SPACE, german

# Braces as words too, since BibTeX counts them even after a backslash.
_TEX_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "%&$#_"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)


@dataclass(frozen=True)
class Math:
    """A formula: inline within a phrase, displayed as a block of its own."""

    tex: str
    text: str

    def __str__(self) -> str:
        return self.text

    def _repr_latex_(self) -> str:
        return f"${self.tex}$"

    def _repr_markdown_(self) -> str:
        return f"$$\n{self.tex}\n$$\n"


@dataclass(frozen=True)
class Italic:
    """Unlike a formula, it stays what it is when pasted into a word processor."""

    text: str

    def __str__(self) -> str:
        return self.text


# A float is printed in German notation; a `Number` keeps its places.
Inline: TypeAlias = str | float | Math | Italic
Phrase: TypeAlias = Inline | Sequence[Inline]


def inlines(phrase: Phrase) -> Sequence[Inline]:
    return [phrase] if isinstance(phrase, str) or not isinstance(phrase, Sequence) else phrase


def amount(value: Inline, unit: str) -> list[Inline]:
    return [value, NARROW_SPACE + unit] if unit else [value]


def listed(items: Sequence[Phrase]) -> list[Inline]:
    """As in "a, b und c"."""
    result: list[Inline] = []
    for position, item in enumerate(items, 1):
        if position > 1:
            result.append(" und " if position == len(items) else ", ")
        result += inlines(item)
    return result


def plain(phrase: Phrase) -> str:
    return "".join(map(_text, inlines(phrase)))


def _text(inline: Inline) -> str:
    return str(inline) if isinstance(inline, (str, Math, Italic)) else german(inline)


def as_tex(text: str) -> str:
    return text.translate(_TEX_ESCAPES)


def as_markdown(phrase: Phrase) -> str:
    return "".join(map(_markdown, inlines(phrase)))


def _markdown(inline: Inline) -> str:
    if isinstance(inline, Math):
        return inline._repr_latex_()
    if isinstance(inline, Italic):
        return f"<i>{_escape(inline.text)}</i>"  # unlike asterisks, also in the middle of a word
    return _escape(inline) if isinstance(inline, str) else german(inline)


def _escape(text: str) -> str:
    # Entities, since Markdown dialects disagree on which characters a backslash escapes.
    special = r"[\\`*_{}\[\]<>&|$~^#@!]|^[-+=:/]|(?<=^\d)[.)]|(?<=^\d\d)[.)]"
    return re.sub(special, lambda match: f"&#{ord(match[0])};", re.sub(r"[\r\n\t]+", " ", text))
