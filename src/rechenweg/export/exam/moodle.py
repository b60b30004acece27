"""Moodle XML: a category for each task, and in it a question for each variant."""

import re
from base64 import b64encode
from collections import defaultdict
from html import escape

from rechenweg.document import Document, Paragraph
from rechenweg.exercises import Choice, Part, Range
from rechenweg.export.exam import online
from rechenweg.export.exam.variants import Exam, Item, Progress, Subtask

_FIELD = "\1"  # stands for the brace that opens one of our own fields


class _Dialect(online.Dialect):
    table_class = "table table-sm w-auto"
    picture_folder = "@@PLUGINFILE@@/"
    # In English, Moodle reads -3,25 as -325. In German it grades a point rightly, but calls the
    # answer incomplete. In neither does it know a true minus sign.
    typing = (
        "Tippen Sie nur die Zahl, ohne Einheit und ohne Tausendertrennzeichen. "
        "<strong>Das Dezimalzeichen hängt von der Sprache Ihrer Moodle-Oberfläche ab:</strong> "
        "auf Englisch der Punkt (-3.25), auf Deutsch das Komma (-3,25). "
        "Im Zweifel nehmen Sie den Punkt; er wird bei der Abgabe in jeder Sprache richtig gewertet."
    )

    def math(self, tex: str, display: bool) -> str:
        return rf"\[{escape(tex)}\]" if display else rf"\({escape(tex)}\)"

    def number_field(self, subtask: Subtask, part: Part) -> str:
        """The first match counts, and the first right answer is the one that Moodle shows."""
        right = [f"={online.decimal(part.answer)}:0", f"={_within(part.accepted)}"]
        wrong = [
            f"%0%{_within(span)}#{_in_field(self.phrase(mistake.hint))}"
            for mistake, span in part.mistakes.items()
        ]
        return f"{_FIELD}{subtask.points}:NUMERICAL:{'~'.join(right + wrong)}}}"

    def choice_field(self, subtask: Subtask, choice: Choice) -> str:
        options = (
            f"{'=' if option.right else '%0%'}{_in_field(self.phrase(option.phrase))}"
            f"#{_in_field(self.phrase(option.reason))}"
            for option in choice.options
        )
        return f"<div>{_FIELD}{subtask.points}:MULTICHOICE_V:{'~'.join(options)}}}</div>"


def _within(span: Range) -> str:
    return f"{online.decimal(span.centre)}:{online.decimal(online.tolerance(span))}"


def _in_field(html: str) -> str:
    """Here ~, # and } end a text. On import Moodle decodes entities once, and then \\# and \\}."""
    without_signs = re.sub("[~{}]", lambda sign: f"&#{ord(sign[0])};", html)
    return escape(without_signs, quote=False).replace("#", r"\#")


def _text(tag: str, html: str, pictures: dict[str, bytes] | None = None) -> str:
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{b64encode(data).decode()}</file>'
        for name, data in (pictures or {}).items()
    )
    return f'<{tag} format="html"><text>{escape(html, quote=False)}</text>{files}</{tag}>'


def _document(tag: str, document: Document) -> str:
    dialect = _Dialect(tag)
    return _text(tag, dialect.block(document), dialect.pictures)


def _entry(kind: str, name: str, *elements: str) -> bytes:
    html = escape(name, quote=False)  # or Moodle would strip what looks like a tag
    named = f"<name><text>{escape(html, quote=False)}</text></name>"
    return "\n".join([f'<question type="{kind}">', named, *elements, "</question>"]).encode()


def _question(item: Item) -> bytes:
    name, task = f"{item.title}, Variante {item.variant}", item.task
    feedback = _document("generalfeedback", task.solution)
    if not task.parts:
        text, model = _document("questiontext", task.text), _document("graderinfo", task.solution)
        grade = f"<defaultgrade>{item.points}</defaultgrade>"
        return _entry("essay", name, text, feedback, grade, model)
    dialect = _Dialect("aufgabe")
    # Only our own fields may begin with a brace that Moodle acts on.
    body = re.sub(r"\{(?=\d*:|#)", "&#123;", dialect.body(item)).replace(_FIELD, "{")
    return _entry("cloze", name, _text("questiontext", body, dialect.pictures), feedback)


def _category(*names: str) -> bytes:
    # A slash in a name is doubled; spaces keep it apart from those between the names.
    path = "".join(f"/ {escape(name, quote=False).replace('/', '//')} " for name in names)
    text = f"<text>$course$/top{escape(path, quote=False)}</text>"
    return f'<question type="category"><category>{text}</category></question>'.encode()


def write(exam: Exam, progress: Progress) -> list[bytes]:
    categories = defaultdict(list)
    if exam.cover.preface.blocks:
        preface = Document(Paragraph(exam.cover.title), exam.cover.preface)
        description = _entry("description", "Deckblatt", _document("questiontext", preface))
        categories["Deckblatt"].append(description)
    for variant in progress(exam.variants):
        for item in exam.variant(variant):
            categories[item.title].append(_question(item))
    lines = [b'<?xml version="1.0" encoding="UTF-8"?>', b"<quiz>"]
    for title, questions in categories.items():
        lines += [_category(exam.confidential_title, title), *questions]
    return [b"\n".join([*lines, b"</quiz>\n"])]
