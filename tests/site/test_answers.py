"""The answer fields of the lesson, worked in Chromium from a folder."""

import gzip

import pytest


@pytest.fixture(scope="module")
def lesson(browser, course):
    with browser.new_page() as page:
        page.goto((course / "sitzung-8.html").as_uri())
        yield page


def check(page, task, index, typed):
    """The field's `aria-invalid` and its message."""
    field = page.locator(f"#aufgabe-{task} .rw-field").nth(index)
    entry = field.locator("input")
    entry.fill(typed)
    entry.press("Enter")
    return entry.get_attribute("aria-invalid"), field.locator("[role=status]").inner_text()


@pytest.mark.parametrize(
    ("task", "answers"),
    [
        (
            "8-1",
            "-1,77 16,56 11,68 15,29 -30,54 -26,44 34,01 24,07 8,74 -16,90 49,76 8,74 60,02 54,89 "
            "18,99 -1,52 -2,90 0,90 2,38 -2,22 2,83 -3,39 1,24 0,82",
        ),
        ("8-2", "0,805 29,91 0,79"),
        ("8-2", "0,804698 29,96 0,791387"),
        ("8-3", "0,54529 9,818 183,22 217,03"),
        ("8-4", "-0,054 91,56 64,56"),
        ("8-4", "-0,054083 91,64 64,60"),
        ("8-5", "0,069 33,13 57,97 246 970 0,88"),
        ("8-5", "0,069203 33,02 57,94 245,33 967,84 0,89"),
    ],
)
def test_every_field_takes_the_published_answer(lesson, task, answers):
    assert lesson.locator(f"#aufgabe-{task} input").count() == len(answers.split())
    for index, answer in enumerate(answers.split()):
        assert check(lesson, task, index, answer) == ("false", "Richtig."), answer


@pytest.mark.parametrize(
    ("task", "index", "typed"),
    [
        ("8-1", 4, " − 30.54 "),
        ("8-1", 4, "-30,535"),
        ("8-2", 0, "b = ,805"),
        ("8-3", 0, "0,545 Tsd. €/m2"),
        ("8-3", 1, "9.818"),
        ("8-3", 2, "+183,22 tausend Euro"),
        ("8-4", 2, "64,60€/qm"),
        ("8-5", 2, "57,94 Punkte"),
        ("8-5", 3, "246 Minuten"),
    ],
)
def test_a_field_reads_what_students_type(lesson, task, index, typed):
    assert check(lesson, task, index, typed)[0] == "false"


@pytest.mark.parametrize(
    ("task", "index", "typed", "verdict", "words"),
    [
        ("8-2", 0, "0,983", "true", "vertauscht"),
        ("8-2", 1, "30,70", "true", "zu früh"),
        ("8-2", 2, "0,89", "true", "Korrelationskoeffizient"),
        ("8-1", 4, "-30,53", "true", "letzte Stelle"),
        ("8-1", 16, "2,90", "true", "Beobachtung minus Vorhersage"),
        ("8-5", 2, "33,44", "true", "Stunden"),
        ("8-5", 3, "278", "true", "x auf y"),
        ("8-2", 1, "12,34", "true", "stimmt noch nicht"),
        ("8-2", 0, "0,8", None, "3 Nachkommastellen"),
        ("8-2", 0, "7", None, "3 Nachkommastellen"),
        ("8-5", 3, "4,09 h", None, "in min"),
        ("8-3", 2, "183 220,00 €", None, "in Tsd. €"),
        ("8-2", 2, "79,14 %", None, "ohne Einheit"),
        *[("8-2", 1, text, None, "Zahl") for text in ["", "-", "weiß nicht", "1,2,3", "59,82/2"]],
    ],
)
def test_a_field_explains_or_asks_again(lesson, task, index, typed, verdict, words):
    invalid, message = check(lesson, task, index, typed)
    assert (invalid, words in message) == (verdict, True), message


def test_typing_withdraws_the_verdict(lesson):
    check(lesson, "8-2", 0, "0,805")
    field = lesson.locator("#aufgabe-8-2 .rw-field").first
    field.locator("input").press("9")
    assert field.locator("input").get_attribute("aria-invalid") is None
    assert field.locator("[role=status]").inner_text() == ""


@pytest.mark.parametrize(
    ("task", "values"),
    [
        ("8-1", "−1,77 −30,54 24,07 −16,90 60,02 −2,90 0,90 −3,39"),
        ("8-2", "29,91 0,804698 29,9601 0,791387"),
        ("8-3", "9,818 0,54529 183,22 217,03 Interpolation"),
        ("8-4", "91,644 0,054083 64,60 Extrapolation"),
        ("8-5", "33,0225 0,069203 57,94 245,33 967,84 0,8877 278 Extrapolation"),
    ],
)
def test_task_and_solution_remain_without_javascript(browser, course, task, values):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((course / "sitzung-8.html").as_uri())
        solution = page.locator(f"#aufgabe-{task} details.loesung")
        assert values.split()[0] not in solution.inner_text()
        solution.locator("summary").first.press("Enter")
        assert [value for value in values.split() if value not in solution.inner_text()] == []
        assert page.locator(f"#aufgabe-{task} input:visible").count() == 0


@pytest.mark.parametrize("name", ["sitzung-8", "quadratsummen"])
def test_each_concept_question_has_one_right_option_and_a_reason_for_all(browser, course, name):
    with browser.new_page() as page:
        page.goto((course / f"{name}.html").as_uri())
        questions = page.locator(".frage").all()
        assert len(questions) >= 3
        for question in questions:
            assert question.locator(".richtig").count() == 1
            for option in question.locator(".antwort").all():
                reason = option.locator("p").text_content()
                assert reason.startswith("Richtig") == ("richtig" in option.get_attribute("class"))
                assert len(reason) > 40


def test_the_scripts_and_styles_are_small(course):
    names = ["antworten.js", "ueben.js", "labor.js", "aufgaben.css", "labor.css"]
    assert sum(len(gzip.compress((course / "assets" / n).read_bytes())) for n in names) < 11_000
