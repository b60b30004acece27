"""An exam on paper: the sheets, the worked solutions, and the table for marking."""

from collections.abc import Iterable
from importlib.resources import files

from rechenweg.document import Document, Grid
from rechenweg.export import pdf
from rechenweg.export.exam.model import ROUNDING, Answer, Exam, Question, in_words
from rechenweg.export.pdf import array, call, string


def _typeset(layout: str, exam: Exam, rows: Iterable[str], **more: str) -> bytes:
    source = call(layout, string(exam.title), array(rows), **more)
    return pdf.typeset(source, layouts=files(__package__).joinpath("paper.typ").read_text("utf-8"))


def _task(question: Question, body: Document, answers: Iterable[str] = ()) -> str:
    return call(
        "dict",
        title=string(question.title),
        points=string(in_words(question.points)),
        body=pdf.content(body),
        answers=array(answers),
    )


def _pages(variant: list[Question]) -> list[list[Question]]:
    """Two tasks share a page, except the first one and where a table has to be worked."""

    def is_long(question: Question) -> bool:
        has_table = any(isinstance(block, Grid) for block in question.task.solution.blocks)
        return has_table or question.number == 1 or len(question.answers) > 3

    pages: list[list[Question]] = []
    for question in variant:
        if pages and len(pages[-1]) == 1 and not any(map(is_long, [*pages[-1], question])):
            pages[-1].append(question)
        else:
            pages.append([question])
    return pages


def sheets(exam: Exam) -> bytes:
    def field(answer: Answer) -> str:
        return array([pdf.line(answer.prompt), string(answer.terms), string(answer.part.unit)])

    def page(questions: list[Question]) -> str:
        return array(_task(each, each.task.text, map(field, each.answers)) for each in questions)

    variants = (array(map(page, _pages(variant))) for variant in exam.variants)
    total = sum(question.points for question in exam.variants[0])
    return _typeset("sheets", exam, variants, total=str(total), advice=string(ROUNDING))


def solutions(exam: Exam) -> bytes:
    def result(answer: Answer) -> str:
        part = answer.part
        value, span = f"{part.answer} {part.unit}", f"richtig: {part.accepted}"
        return array([pdf.line(answer.prompt), string(value), string(span)])

    variants = (
        array(_task(each, each.task.solution, map(result, each.answers)) for each in variant)
        for variant in exam.variants
    )
    return _typeset("solutions", exam, variants, seed=string(str(exam.seed)))


def key(exam: Exam) -> bytes:
    def cell(answer: Answer) -> str:
        lines = dict.fromkeys(map(str, [answer.part.answer, answer.part.accepted]))
        return array(string(line.replace(" bis ", " bis\xa0")) for line in lines)

    def head(question: Question, answer: Answer) -> str:
        name = f"{question.number}{answer.letter}"
        return array([string(name), pdf.line(answer.part.answer.symbol), str(answer.points)])

    heads = [head(question, answer) for question in exam.variants[0] for answer in question.answers]
    rows = (
        array(cell(answer) for question in variant for answer in question.answers)
        for variant in exam.variants
    )
    return _typeset("key", exam, rows, heads=array(heads), seed=string(str(exam.seed)))


FILES = {"aufgaben.pdf": sheets, "loesungen.pdf": solutions, "korrektur.pdf": key}
