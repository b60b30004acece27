import re
from fractions import Fraction
from html import unescape

import pdfs
import platforms
import pytest
from lxml import etree, html
from platforms import Cloze

from rechenweg.document import Document, Grid, Paragraph
from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS, Kind, Mistake, Part, Task
from rechenweg.export import exam
from rechenweg.numbers import Number, rounded
from rechenweg.steps import formulas, given

AWKWARD = "=a<b>&amp;#1$$c$$~}\\(d\\){1:NM:=2}{#1}/e"


def files(drawn, format):
    return {name: write(drawn) for name, write in exam.writers(format).items()}


def questions(drawn):
    return [question for pool in drawn.pools for question in pool]


def typed(value, point=","):
    return re.sub(r"\s", "", str(value)).replace("−", "-").replace(",", point)


def trials(part):
    """Right, rounded by hand and wrong answers, each with whether it earns the points."""
    span, last_place = part.accepted, Fraction(1, 10**part.places)
    exact = part.answer.exact
    right = [part.answer, rounded(exact, part.places), rounded(exact, 6), span.low, span.high]
    wrong = [span.low - last_place, span.high + last_place]
    wrong += [mistake.low for mistake in part.mistakes.values()]
    ties = (span.centre - span.tolerance, span.centre + span.tolerance)
    right += [tie for tie in ties if tie in span]
    return [(value, True) for value in right] + [(value, False) for value in wrong]


@pytest.fixture(scope="module")
def drawn():
    return exam.draw(12, 7)


@pytest.fixture
def awkward(monkeypatch):
    """An exam on exercise 8-2 in which every text is awkward."""

    def make(dice, setting):
        hand = given(mean_x=157.5, mean_y=156.7, variance_x=1080.94, covariance=869.83)
        plus = formulas.intercept.changed(formulas.mean_y + formulas.slope * formulas.mean_x)
        mistakes = [Mistake("plus", AWKWARD, plus)]
        part = Part(AWKWARD, hand, formulas.intercept, unit=AWKWARD, mistakes=mistakes)
        table = Grid([AWKWARD], [[Number(1)]], [Number(1)])
        return Task(Document(table), [part], Document(Paragraph(AWKWARD)))

    monkeypatch.setitem(KINDS, "eigen", Kind("eigen", AWKWARD, make))
    return exam.draw(1, 1, {"eigen": 3}, AWKWARD)


@pytest.fixture(scope="module")
def qti_schema(reference):
    folder = reference / "schemas" / "qti"

    class Local(etree.Resolver):
        def resolve(self, url, _, context):
            return self.resolve_filename(str(folder / url.removeprefix("http://")), context)

    parser = etree.XMLParser()
    parser.resolvers.add(Local())
    return etree.XMLSchema(etree.parse(folder / "www.imsglobal.org/xsd/imsqti_v2p1.xsd", parser))


@pytest.mark.parametrize("format", exam.FORMATS)
def test_a_seed_always_gives_the_same_files(format):
    assert files(exam.draw(2, 5), format) == files(exam.draw(2, 5), format)


def test_variants_differ_from_each_other_from_other_seeds_and_from_the_site(drawn):
    def wording(task):
        return f"{task.text}{task.solution}"

    tasks = [question.task for each in (drawn, exam.draw(12, 8)) for question in questions(each)]
    tasks += [kind.variant(number) for kind in KINDS.values() for number in range(1, 61)]
    assert len(set(map(wording, tasks))) == len(tasks)


def test_more_variants_or_other_types_leave_a_task_as_it_was(drawn):
    [[alone]] = exam.draw(1, 7, {"residuen": None}).variants
    [within] = [question for question in drawn.variants[0] if question.kind.name == "residuen"]
    assert str(alone.task.solution) == str(within.task.solution)


def test_points_are_shared_as_whole_numbers():
    [variant] = exam.draw(1, 1, {"quadratsummen": 8, "tabelle": None}).variants
    assert [[answer.points for answer in each.answers] for each in variant] == [[3, 3, 2], [2, 2]]


def test_variants_with_unequal_questions_are_refused(monkeypatch):
    def make(dice, setting):
        return KINDS[dice.pick(["residuen", "quadratsummen"])].make(dice, setting)

    monkeypatch.setitem(KINDS, "eigen", Kind("eigen", "Eigen", make))
    with pytest.raises(RechenwegError, match="„eigen“ stellt nicht immer gleich viele"):
        exam.draw(20, 1, {"eigen": None})


def test_moodle_marks_as_the_site_does(drawn):
    exported = platforms.moodle_questions(files(drawn, "moodle")["moodle.xml"])
    for question, element in zip(questions(drawn), exported, strict=True):
        for (_, part, points), field in zip(question.answers, Cloze.all_in(element), strict=True):
            assert field.alternatives[0][1] == part.answer  # shown as the right answer
            for value, is_right in trials(part):
                assert field.mark(typed(value))[0] == points * is_right
                assert field.mark(typed(value, "."))[0] == points * is_right
            for mistake, span in part.mistakes.items():
                assert unescape(field.mark(typed(span.high))[1]) == mistake.hint
        assert "nicht 1.062,50" in element.findtext("questiontext/text")
        assert r"\[" in element.findtext("generalfeedback/text")


def test_qti_marks_as_the_site_does(drawn):
    package = platforms.qti_files(files(drawn, "qti")["qti.zip"])
    for question in questions(drawn):
        item = package[f"aufgabe-{question.number}-variante-{question.variant}.xml"]
        for letter, part, points in question.answers:
            for value, is_right in trials(part):
                assert platforms.qti_score(item, {letter: typed(value, ".")}) == points * is_right
        solved = {letter: typed(part.answer, ".") for letter, part, _ in question.answers}
        most = item.findtext("{*}outcomeDeclaration[@identifier='MAXSCORE']//{*}value")
        assert platforms.qti_score(item, solved) == question.points == int(most)
        assert all(re.fullmatch(r"-?\d+(\.\d+)?", value.text) for value in item.iter("{*}value"))


@pytest.mark.parametrize(("answer", "points"), [("29,96", 3), ("29,91", 3), ("30,1", 0)])
def test_both_platforms_accept_the_exact_and_the_hand_result(awkward, answer, points):
    [question] = platforms.moodle_questions(files(awkward, "moodle")["moodle.xml"])
    assert Cloze.all_in(question)[0].mark(answer)[0] == points
    item = platforms.qti_files(files(awkward, "qti")["qti.zip"])["aufgabe-1-variante-1.xml"]
    assert platforms.qti_score(item, {"a": answer.replace(",", ".")}) == points


def test_qti_is_valid(drawn, awkward, qti_schema):
    for each in (drawn, awkward):
        package = platforms.qti_files(files(each, "qti")["qti.zip"])
        del package["imsmanifest.xml"]
        for tree in package.values():
            qti_schema.assertValid(tree)
    tree.find("{*}itemBody").set("style", "")
    assert not qti_schema.validate(tree)


def test_the_qti_package_is_a_test_that_draws_one_variant_of_each_task(drawn):
    package = platforms.qti_files(files(drawn, "qti")["qti.zip"])
    resources = package.pop("imsmanifest.xml").findall(".//{*}resource")
    assert {resource.get("href") for resource in resources} == set(package)
    [test] = [each.get("href") for each in resources if each.get("type") == "imsqti_test_xmlv2p1"]
    sections = package.pop(test).findall(".//{*}assessmentSection")
    drawing = [section.find("{*}selection").get("select") for section in sections]
    assert drawing == ["1"] * len(KINDS)
    items = [item.get("href") for each in sections for item in each.iter("{*}assessmentItemRef")]
    assert sorted(items) == sorted(package)


def test_the_papers_hold_the_same_exam():
    drawn = exam.draw(2, 4711)
    papers = files(drawn, "pdf")
    sheets, key = pdfs.pages(papers["aufgaben.pdf"]), pdfs.text(papers["korrektur.pdf"])
    for number, variant in enumerate(drawn.variants, 1):
        own = [page for page in sheets if f"Variante{number}" in page]
        assert len(own) % 2 == 0
        assert "Matrikelnummer" in own[0]
        pages = pdfs.pages(papers["loesungen.pdf"])
        solution = "".join(page for page in pages if f"Variante{number}" in page)
        for question in variant:
            for given_value in re.findall(r"\d+,\d+", str(question.task.text)):
                assert given_value in "".join(own)
            for _, part, _ in question.answers:
                for value in map(str, (part.answer, part.accepted)):
                    assert pdfs.squeezed(value) in key
                    assert pdfs.squeezed(value) in solution
    assert "Startwert4711" in key
    assert "4711" not in "".join(sheets)  # it would let anyone compute the answers


def test_text_stays_text_on_paper(awkward):
    counts = {name: pdfs.text(pdf).count(AWKWARD) for name, pdf in files(awkward, "pdf").items()}
    assert counts == {"aufgaben.pdf": 7, "loesungen.pdf": 5, "korrektur.pdf": 2}


def shown(text):
    assert not re.search(r"\$\$|\\[([]", text), "this would begin a formula"
    return text.replace("\u2060", "")


def test_text_stays_text_in_moodle(awkward):
    xml = files(awkward, "moodle")["moodle.xml"]
    [question] = platforms.moodle_questions(xml)
    [field] = Cloze.all_in(question)
    body = re.sub(r"\{3:NUMERICAL:.*?\}", "", question.findtext("questiontext/text"))
    assert "{#" not in body
    texts = [body, question.findtext("generalfeedback/text"), field.mark("283,44")[1]]
    counts = [shown(html.fromstring(text).text_content()).count(AWKWARD) for text in texts]
    assert counts == [3, 1, 1]
    path = re.split("(?<!/)/(?!/)", etree.fromstring(xml).findtext(".//category/text"))
    names = [*(name.replace("//", "/") for name in path[2:]), question.findtext("name/text")]
    assert [html.fromstring(name).text_content().count(AWKWARD) for name in names] == [1, 1, 1]


def test_text_stays_text_in_qti(awkward):
    package = platforms.qti_files(files(awkward, "qti")["qti.zip"])
    assert package["klausur.xml"].get("title") == AWKWARD
    body = package["aufgabe-1-variante-1.xml"].find("{*}itemBody")
    assert shown("".join(body.itertext())).count(AWKWARD) == 3
