"""What the learning platforms share: plain HTML, formulas as TeX, and decimal points."""

import re
from collections.abc import Callable

from rechenweg.document import Document, Line, Paragraph, Picture, inlines
from rechenweg.errors import RechenwegError
from rechenweg.export import html
from rechenweg.export.exam.model import ROUNDING, Answer, Question
from rechenweg.numbers import MINUS, NARROW_SPACE, Number, decimal_places, german

_FENCE = "\0"  # around formulas; no escaped text holds it
_PLAIN = str.maketrans({",": ".", MINUS: "-", NARROW_SPACE: ""})


def decimal(value: Number) -> str:
    """In full, as both platforms read it."""
    return german(Number(value, decimal_places(value))).translate(_PLAIN)


def inert(text: str) -> str:
    """Both platforms begin a formula at $$ and at a backslash, unless a word joiner follows."""
    return re.sub(r"\\|\$(?=\$)", "\\g<0>\u2060", text)


def markup(document: Document, math: html.MathWriter) -> str:
    if any(isinstance(block, Picture) for block in document.blocks):
        raise RechenwegError("Aufgaben mit Abbildungen gibt es nur im Format pdf.")
    fenced = html.fragment(document, lambda *formula: f"{_FENCE}{math(*formula)}{_FENCE}")
    pieces = fenced.split(_FENCE)
    pieces[::2] = map(inert, pieces[::2])
    plain = "".join(pieces).replace(' class="rw-scroll" tabindex="0"', "")
    # Both are built on Bootstrap, whose classes give a table its spacing.
    return plain.replace("<table>", '<table class="table table-sm w-auto">')


def body(
    question: Question, math: html.MathWriter, field: Callable[[Answer], str], typing: str
) -> str:
    """The task, a `field` for each answer, and the advice on rounding and `typing`."""

    def inline(line: Line) -> str:
        return markup(Document(Paragraph(*inlines(line))), math)[len("<p>") : -len("</p>")]

    rows = (
        f"<p>{inline(answer.prompt)}: {field(answer)} {inline(answer.part.unit)} "
        f"<small>({answer.terms})</small></p>"
        for answer in question.answers
    )
    advice = f"<p><small>{ROUNDING} {typing}</small></p>"
    return "\n".join([markup(question.task.text, math), *rows, advice])
