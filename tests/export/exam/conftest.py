import pytest

from rechenweg.document import Document, Grid, Paragraph
from rechenweg.exercises import Choice, Kind, Mistake, Option, Part, Task
from rechenweg.export.exam import Cover, Exam
from rechenweg.export.exam.own import OwnTasks
from rechenweg.numbers import Number
from rechenweg.steps import formulas, given


@pytest.fixture(scope="session")
def text():
    """Markup of every format, and the beginning of a formula in a spreadsheet."""
    return "=a<b>&amp;#1$$c$$~}\\(d\\){1:NM:=2}{#1}/e\\"


@pytest.fixture(scope="session")
def awkward(text):
    """Exercise 8-2 with a choice, and an open question. Every text in them is `text`."""

    def closed(dice, setting):
        hand = given(mean_x=157.5, mean_y=156.7, variance_x=1080.94, covariance=869.83)
        plus = formulas.intercept.changed(formulas.mean_y + formulas.slope * formulas.mean_x)
        slope = Part("b", hand, formulas.slope, places=3)
        mistakes = [Mistake(text, text, plus)]
        intercept = Part(text, hand, formulas.intercept, unit=text, mistakes=mistakes)
        choice = Choice(text, [Option(text, text), Option("ja", "darum", right=True)])
        table = Grid([text], [[Number(1)]], [Number(1)])
        return Task(Document(table), [slope, intercept, choice], Document(Paragraph(text)))

    def open_question(dice, setting):
        return Task(Document(Paragraph("Warum?")), [], Document(Paragraph(text)))

    kinds = {"zu": Kind("zu", text, closed), "offen": Kind("offen", "Offen", open_question)}
    cover = Cover(text, text, text, 90, text, 7, [text])
    return Exam(1, 1, {"zu": 9, "offen": 5}, cover, OwnTasks(kinds))
