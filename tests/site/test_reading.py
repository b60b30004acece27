"""Every page of the course in Chromium."""

import gzip
import io
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import search, served, transferred, visit
from playwright.sync_api import expect
from project import ROOT
from pypdf import PdfReader

PAGES = sorted(
    path.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for path in (ROOT / "docs").rglob("*")
    if path.suffix in {".md", ".ipynb"} and "/." not in path.relative_to(ROOT).as_posix()
)
PHONE = {"width": 360, "height": 740}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
SHIFT = """new Promise(done => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    done(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
})"""
SIDEWAYS = """[document.documentElement, ...document.querySelectorAll("article *")]
    .filter(box => box.scrollWidth > box.clientWidth + 1 && box instanceof HTMLElement)
    .filter(box => !box.parentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
    .filter(box => !box.matches(".rw-scroll, pre > code:not(:has(span)), input"))
    .map(box => box.outerHTML.slice(0, 100))"""
OVERLAPS = """[...document.querySelectorAll(".rw-equation")].filter(equation => {
    const box = (selector) => equation.querySelector(selector).getBoundingClientRect();
    const number = box(".rw-number");
    return box(".rw-scroll").right > number.left + 0.5 || number.right > innerWidth;
}).map(equation => equation.id)"""


@pytest.fixture(scope="module")
def root(course):
    with served(course) as address:
        yield address


def violations(page, kind="tag", values=WCAG):
    page.evaluate(NEXT_FRAME)
    options = {"runOnly": {"type": kind, "values": values}, "resultTypes": ["violations"]}
    found = Axe().run(page, options=options).response["violations"]
    return [(each["id"], node["html"][:150]) for each in found for node in each["nodes"]]


@pytest.mark.parametrize("path", PAGES)
def test_page_holds_still_fits_a_phone_and_is_accessible(browser, root, path):
    with visit(browser, root, path, viewport=PHONE) as page:
        page.evaluate(NEXT_FRAME)
        assert page.evaluate(SHIFT) == 0
        page.evaluate(UNFOLD)
        assert page.evaluate(SIDEWAYS) == []
        assert page.evaluate(OVERLAPS) == []
        assert violations(page) == []


@pytest.mark.parametrize("path", PAGES)
def test_page_works_from_a_folder_and_in_the_dark(browser, course, path):
    with visit(browser, course.as_uri() + "/", path, color_scheme="dark") as page:
        page.evaluate(NEXT_FRAME)
        assert page.evaluate(SHIFT) == 0
        assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"
        assert page.get_by_role("heading", name="Diese Seite zitieren").is_visible()
        links = page.locator("a[href]:not(.rw-screen a[href^='#'])").evaluate_all(
            "all => all.map(a => a.getAttribute('href'))"
        )
        for link in (urlsplit(urljoin(page.url, link)) for link in links):
            assert link.scheme != "file" or (course / url2pathname(link.path)).is_file()
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => each.id)")
        assert len(ids) == len(set(ids))
        assert {unquote(link[1:]) for link in links if link.startswith("#")} <= set(ids)
        page.evaluate(UNFOLD)
        # The other rules depend neither on the colours nor on the width.
        assert (
            violations(page, "rule", ["color-contrast", "link-in-text-block", "target-size"]) == []
        )


def test_the_checks_notice_a_bad_page(browser, root):
    with visit(browser, root, "index.html", viewport=PHONE) as page:
        page.evaluate(NEXT_FRAME)
        bad = '<p style="width: 500px; height: 200px; color: #ccc">blass</p>'
        page.locator("h1").evaluate("(h1, bad) => h1.insertAdjacentHTML('beforebegin', bad)", bad)
        assert [rule for rule, _ in violations(page)] == ["color-contrast"]
        assert page.evaluate(SHIFT) > 0
        assert page.evaluate(SIDEWAYS)


@pytest.mark.parametrize(
    "path", ["sitzung-8.html", "quadratsummen.html", "mehrere-praediktoren.html"]
)
def test_first_visit_stays_within_200_kb_and_221_with_a_search(browser, root, path):
    with visit(browser, root, path) as page:
        assert page.evaluate("[...document.fonts].some(font => font.status === 'loaded')")
        assert transferred(page) <= 200_000
        assert search(page, "Steigung")
        assert transferred(page) <= 221_000


def test_scripts_of_the_theme_stay_within_7_kb(course):
    scripts = [course / "assets/rechenweg" / name for name in ("reader.js", "search.js")]
    assert sum(len(gzip.compress(script.read_bytes())) for script in scripts) < 7000


def test_menu_search_and_scheme_work_by_keyboard_on_a_phone(browser, root):
    with visit(browser, root, "sitzung-8.html", viewport=PHONE) as page:

        def press(*keys):
            for key in keys:
                page.keyboard.press(key)
            return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.text")

        menu = page.get_by_role("navigation", name="Navigation")
        assert press("Tab").strip() == "Zum Inhalt"
        assert menu.is_hidden()
        assert press("Tab", "Enter") == "Inhaltsverzeichnis"
        assert menu.is_visible()
        assert violations(page) == []
        assert press("Escape") == "Inhaltsverzeichnis"
        assert menu.is_hidden()
        assert press("Tab", "Enter") == "Hell darstellen"
        assert press("Tab") == "Suchen"
        hits = search(page, "Kovarianz")
        page.wait_for_function("!document.getAnimations().some(a => a instanceof CSSTransition)")
        assert violations(page) == []
        assert press("ArrowDown", "ArrowDown") == hits[1][1]
        page.keyboard.press("Enter")
        page.wait_for_url(root + hits[1][0])
        assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_a_hit_on_the_same_page_scrolls_there_on_a_phone(browser, root):
    with visit(browser, root, "vorwissen.html", viewport=PHONE) as page:
        page.locator(".md-header__button[for=__search]").click()
        search(page, "Kovarianz")
        page.wait_for_selector("[data-md-scrolllock]", state="attached")
        page.locator(".rw-results a[href$='vorwissen.html#kovarianz']").click()
        page.wait_for_selector("[data-md-scrolllock]", state="detached")
        expect(page.locator("#kovarianz")).to_be_in_viewport()


def test_printed_lesson_is_a_handout(browser, root):
    with visit(browser, root, "sitzung-8.html", color_scheme="dark") as page:
        sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
        page.emulate_media(media="print")
        assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") != "dark"
    printed = "".join("".join(sheet.extract_text() for sheet in sheets).split())
    for kept in ["Residuen", "(8.2)", "Abbildung8.2", "Fingerabdruck"]:
        assert kept in printed
    for chrome in ["Suchen", "CodeinPython", "SVG", "BibTeX"]:
        assert chrome not in printed


def test_every_figure_and_numbered_table_can_be_downloaded(browser, root):
    with visit(browser, root, "sitzung-8.html", java_script_enabled=False) as page:
        for kind, formats in [("rw-figure", ["SVG", "PNG"]), ("rw-table", ["CSV"])]:
            exhibits = page.locator(f"figure.{kind}:visible").all()
            assert exhibits
            for exhibit in exhibits:
                assert exhibit.locator("a[download]:visible").all_text_contents() == formats


def test_no_csv_download_is_an_excerpt(course):
    assert not [path.name for path in course.rglob("*.csv") if "⋮".encode() in path.read_bytes()]
    whole = (course / "daten/alben.csv").read_text("utf-8").splitlines()
    offered = (course / "downloads/quadratsummen-tab-alben.csv").read_text("utf-8-sig").splitlines()
    assert offered[: len(whole)] == [row.replace(",", ";").replace(".", ",") for row in whole]
