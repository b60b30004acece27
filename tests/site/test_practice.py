"""The practice page in Chromium, from a folder."""

import json

import pytest
from playwright.sync_api import expect

from rechenweg.exercises import KINDS


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors


@pytest.fixture
def address(course):
    return (course / "ueben.html").as_uri()


def answer(page, texts):
    for index, text in enumerate(texts):
        entry = page.locator(".rw-variant input").nth(index)
        entry.fill(text)
        entry.press("Enter")


def solve(page, kind, number):
    expect(page.locator(".rw-variant h2")).to_have_text(f"{KINDS[kind].title}, Nr. {number}")
    answer(page, [f"{part.answer} {part.unit}" for part in KINDS[kind].variant(number).parts])


def solved(page, kind):
    return expect(page.locator(f"[data-kind={kind}] span"))


def test_a_variant_loads_only_when_asked_for(page, address):
    loaded = []
    page.on("request", lambda request: "varianten/" in request.url and loaded.append(request.url))
    page.goto(address)
    assert page.locator("[data-kind]").count() == len(KINDS)
    assert not loaded
    page.click("[data-kind=residuen]")
    expect(page.locator(".rw-variant h2")).to_be_focused()
    assert page.url.endswith("#residuen-1")
    assert len(loaded) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_shared_address_opens_a_task_that_its_solution_solves(page, address, kind):
    page.goto(f"{address}#{kind}-50")
    solve(page, kind, 50)
    solved(page, kind).to_have_text("1")
    page.click(".rw-next")
    solve(page, kind, 1)
    solved(page, kind).to_have_text("2")


def test_progress_needs_every_field_lasts_and_can_be_cleared(page, address):
    page.goto(f"{address}#kennwerte-1")
    answer(page, [str(KINDS["kennwerte"].variant(1).parts[0].answer), "0,00"])
    solved(page, "kennwerte").to_have_text("0")
    solve(page, "kennwerte", 1)
    page.goto(address)
    solved(page, "kennwerte").to_have_text("1")
    assert page.get_attribute("[data-kind=kennwerte]", "href") == "#kennwerte-2"
    page.once("dialog", lambda dialog: dialog.accept())
    page.click(".rw-forget")
    page.reload()
    solved(page, "kennwerte").to_have_text("0")


@pytest.mark.parametrize("stored", ["{", json.dumps({"version": "old", "solved": ["tabelle-1"]})])
def test_progress_that_cannot_be_read_does_not_count(page, address, stored):
    page.add_init_script(f"localStorage.setItem('rechenweg-ueben', {json.dumps(stored)})")
    page.goto(address)
    assert page.get_attribute("[data-kind=tabelle]", "href") == "#tabelle-1"


def test_progress_of_format_1_opens_whole_whatever_the_tasks_are_now(page, address):
    names = ["tabelle-1", "entfernter-typ-7"]
    page.goto(address)
    page.evaluate(
        "s => localStorage['rechenweg-ueben'] = s", json.dumps({"version": 1, "solved": names})
    )
    page.goto(f"{address}#tabelle-3")
    solve(page, "tabelle", 3)
    solved(page, "tabelle").to_have_text("2")
    stored = json.loads(page.evaluate("localStorage['rechenweg-ueben']"))
    assert stored == {"version": 1, "solved": [*names, "tabelle-3"]}


def test_the_page_works_where_storage_is_refused(page, address):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 0 }})")
    page.goto(f"{address}#tabelle-3")
    solve(page, "tabelle", 3)
    solved(page, "tabelle").to_have_text("1")


def test_an_unknown_variant_says_so(page, address):
    page.goto(f"{address}#tabelle-999")
    expect(page.locator(".rw-variant")).to_contain_text("ließ sich nicht laden")


def test_a_jump_within_the_page_keeps_what_was_typed(page, address):
    page.goto(f"{address}#tabelle-2")
    answer(page, ["1,5"])
    page.goto(f"{address}#seite-zitieren")
    page.go_back()
    expect(page.locator(".rw-variant input").first).to_have_value("1,5")


def test_thousands_may_be_grouped_in_any_usual_way(page, address):
    total = {n: KINDS["quadratsummen"].variant(n).parts[0].answer for n in range(1, 51)}
    number = max(total, key=total.get)
    page.goto(f"{address}#quadratsummen-{number}")
    english = f"{float(total[number]):,.1f}"
    assert "," in english
    for group, point in [",.", ".,", " ,", "'."]:
        answer(page, [english.translate(str.maketrans(",.", group + point))])
        assert page.get_attribute(".rw-variant input", "aria-invalid") == "false"


def test_a_result_that_ends_early_needs_no_padding_zeros(page, address):
    number, part = next(
        (number, part)
        for number in range(1, 51)
        for part in KINDS["residuen"].variant(number).parts[:1]
        if str(part.answer).endswith("0")
    )
    page.goto(f"{address}#residuen-{number}")
    answer(page, [str(part.answer)[:-1]])
    assert page.get_attribute(".rw-variant input", "aria-invalid") == "false"


def test_the_variants_stay_out_of_the_search_index(course):
    indexes = [file for file in course.rglob("*") if "search" in str(file.relative_to(course))]
    texts = [file.read_text("utf-8") for file in indexes if file.is_file()]
    assert any("Sanierung" in text for text in texts)
    assert not any("Schlaflabor" in text for text in texts)
