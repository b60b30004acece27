import io
import re
from zipfile import ZipFile

import pdfs
import pytest
from python_calamine import CalamineWorkbook

from rechenweg.document import Document, Paragraph
from rechenweg.exercises import Choice, Kind, Task
from rechenweg.export import exam
from rechenweg.export.exam import Exam, paper
from rechenweg.export.exam.own import OwnTasks


def rows(papers):
    book = CalamineWorkbook.from_filelike(io.BytesIO(papers["korrektur.xlsx"]))
    head, *rest = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    return [dict(zip(head, row, strict=True)) for row in rest]


@pytest.fixture(scope="module")
def drawn():
    return Exam(3, 4711)


@pytest.fixture(scope="module")
def papers(drawn):
    """Typeset in two batches, as a large exam is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paper, "_BATCH", 2 * len(drawn.points))
        return exam.contents(drawn, "pdf")


@pytest.fixture(scope="module")
def awkward_papers(awkward):
    return exam.contents(awkward, "pdf")


def test_each_variant_has_a_cover_its_own_sheets_and_whole_tasks_on_a_page(drawn, papers):
    pages = pdfs.pages(papers["aufgaben.pdf"])
    for number in drawn.variants:
        own = [page for page in pages if f"Variante{number}·" in page]
        assert len(own) % 2 == 0
        assert "Matrikelnummer" in own[0]
        for question in drawn.variant(number):
            [page] = [page for page in own if pdfs.squeezed(question.title) in page]
            below = page.partition(pdfs.squeezed(question.title))[2]
            assert f"{question.subtasks[-1].letter})" in below
            for given_value in re.findall(r"\d+,\d+", str(question.task.text)):
                assert given_value in below
    assert "4711" not in "".join(pages)  # it would let anyone compute the answers


def test_key_spreadsheet_and_solutions_hold_every_answer(drawn, papers):
    found = iter(rows(papers))
    keys = pdfs.text(papers["korrektur.pdf"]).split("KorrekturVariante")[1:]
    solutions = pdfs.text(papers["loesungen.pdf"]).split("LösungenVariante")[1:]
    for number, key, solution in zip(drawn.variants, keys, solutions, strict=True):
        for question in drawn.variant(number):
            for letter, part, points in question.subtasks:
                row = next(found)
                assert (row["Variante"], row["Punkte"]) == (number, points)
                assert row["Antwort"] == f"{question.number}{letter}"
                if isinstance(part, Choice):
                    assert part.options["ABCDEF".index(row["Ergebnis"])].right
                    continue
                assert row["Ergebnis"] == float(part.answer)
                least, greatest = row["richtig von"], row["richtig bis"]
                assert least <= row["Ergebnis"] <= greatest
                assert least in part.accepted and least - 1e-6 not in part.accepted
                assert greatest in part.accepted and greatest + 1e-6 not in part.accepted
                for value in (part.answer, part.accepted):
                    assert pdfs.squeezed(str(value)) in key
                    assert pdfs.squeezed(str(value)) in solution
                for mistake, span in part.mistakes.items():
                    assert pdfs.squeezed(f"{mistake.name}:{span}") in key
                    assert f"{mistake.name}: {span}" in row["Typische Fehler"]
    assert next(found, None) is None
    assert "Startwert4711" in key


def test_the_key_has_the_follow_through_rule_in_the_variants_numbers(awkward_papers):
    rule = "a = 156,7 − b · 157,5"
    assert [row["Folgerichtig"] for row in rows(awkward_papers)] == ["", rule, "", ""]
    assert pdfs.squeezed(rule) in pdfs.text(awkward_papers["korrektur.pdf"])


def test_short_solutions_share_their_pages():
    solutions = exam.contents(Exam(8, 1, {"residuen": None}), "pdf")["loesungen.pdf"]
    assert len(pdfs.pages(solutions)) <= 2


def test_what_is_longer_than_a_page_runs_on():
    def long(dice, setting):
        text = Document(*(Paragraph("Wort " * 60) for _ in range(40)))
        return Task(text, [], text)

    own = OwnTasks({"lang": Kind("lang", "Lang", long)})
    papers = exam.contents(Exam(1, 1, {"lang": None}, own=own), "pdf")
    for name in ("aufgaben.pdf", "loesungen.pdf", "korrektur.pdf"):
        counts = [page.count("Wort") for page in pdfs.pages(papers[name])]
        assert max(counts) < sum(counts) == 2400


def test_text_stays_text_on_paper(awkward_papers, text):
    def count(name):
        pages = pdfs.pages(awkward_papers[name])
        return sum(page.count(text) - 1 for page in pages)  # but for the title in each footer

    assert list(map(count, ["aufgaben.pdf", "loesungen.pdf", "korrektur.pdf"])) == [11, 6, 4]


def test_text_stays_text_in_the_spreadsheet(awkward_papers, text):
    _, number, _, open_question = rows(awkward_papers)
    assert number["Frage"] == number["Einheit"] == open_question["Ergebnis"] == text
    with ZipFile(io.BytesIO(awkward_papers["korrektur.xlsx"])) as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
