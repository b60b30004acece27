"""Moodle XML: a category for each task, and in it a cloze question for each variant."""

import re
from html import escape

from rechenweg.exercises import Range
from rechenweg.export.exam import online
from rechenweg.export.exam.model import Answer, Exam, Question

# Moodle drops the comma of a number that also has a point, and does not know a true minus sign.
TYPING = (
    "Tippen Sie nur die Zahl, ohne Einheit und ohne Tausenderpunkte: 1062,50 oder -3,25, "
    "aber nicht 1.062,50."
)


def _math(tex: str, display: bool) -> str:
    return rf"\[{escape(tex)}\]" if display else rf"\({escape(tex)}\)"


def _within(span: Range) -> str:
    return f"{online.decimal(span.centre)}:{online.decimal(span.tolerance)}"


def _hint(text: str) -> str:
    # Moodle decodes entities once on import, and shows what that gives as HTML.
    twice = escape(escape(online.inert(text), quote=False), quote=False)
    return re.sub(r"[~{}\\]", lambda sign: f"&#{ord(sign[0])};", twice)


def _field(answer: Answer) -> str:
    """The first match counts, and the first right answer is the one that Moodle shows."""
    part = answer.part
    right = [f"={online.decimal(part.answer)}:0", f"={_within(part.accepted)}"]
    wrong = [f"%0%{_within(span)}#{_hint(error.hint)}" for error, span in part.mistakes.items()]
    return f"\1{answer.points}:NUMERICAL:{'~'.join(right + wrong)}}}"


def _text(tag: str, content: str, attributes: str = "") -> str:
    # Names are HTML too: Moodle strips what looks like a tag in them.
    return f"<{tag}{attributes}><text>{escape(content, quote=False)}</text></{tag}>"


def _question(question: Question) -> str:
    body = online.body(question, _math, _field, TYPING)
    # Only our own fields, marked by \1, may begin with a brace that Moodle acts on.
    body = re.sub(r"\{(?=\d*:|#)", "&#123;", body).replace("\1", "{")
    name = f"{question.title}, Variante {question.variant}"
    return f"""<question type="cloze">
{_text("name", escape(name, quote=False))}
{_text("questiontext", body, ' format="html"')}
{_text("generalfeedback", online.markup(question.task.solution, _math), ' format="html"')}
</question>"""


def _category(*names: str) -> str:
    # A slash in a name is doubled; spaces keep it apart from those between the names.
    path = "".join(f"/ {escape(name, quote=False).replace('/', '//')} " for name in names)
    return f'<question type="category">{_text("category", f"$course$/top{path}")}</question>'


def bank(exam: Exam) -> bytes:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    for pool in exam.pools:
        lines.append(_category(f"{exam.title} (Startwert {exam.seed})", pool[0].title))
        lines += map(_question, pool)
    return "\n".join([*lines, "</quiz>\n"]).encode()


FILES = {"moodle.xml": bank}
