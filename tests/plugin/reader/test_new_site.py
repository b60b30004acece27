"""A lecturer's own site, with nothing but Material and the plugin."""

import io
import json
import re

import project
import pytest
from browsing import search, served, visit
from lxml import html
from pypdf import PdfReader

from mkdocs_rechenweg.reader import german

WORDS = "Bäume Häuser Ergebnisse Formeln Kriterium Flussmaß Niederschlagsmenge korreliert Boden"
PAGES = {
    "index.md": '# Start\n\n!!! definition\n\n    Ein Gefälle ist $x^2$.\n\n## `<b>` & "Co"\n',
    "glossar.md": "# Glossar\n\n## Gefälle {#g}\n\nEnglisch: steep gradient. Auch: Neigung.",
    "geheim.md": "---\nsearch: {exclude: true}\n---\n# Notenliste",
    "lang.md": "# Lang\n\n"
    + "Text.\n\n" * 60
    + "## 2.1 Pegel & Ufer {#pegel}\n\n$$x$$\n\nGleichung: Abfluss {#gl-q}\n\n"
    + '??? vertiefung "Mehr"\n\n    ??? loesung\n\n        Ein Mäander.\n\n'
    + "Text.\n\n" * 60,
    "wert.md": '# Wert\n\nEr ist {{ extra["wert"] }}.',
    "teil/worte.md": "\n\n".join(f"## Teil {{#{i}}}\n\n{w}" for i, w in enumerate(WORDS.split())),
}


def build(folder, settings="", **extra):
    for name, text in PAGES.items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        if not (folder / "docs" / name).exists():
            (folder / "docs" / name).write_text(text, "utf-8")
    extra = json.dumps({"wert": 1} | extra)
    config = (
        f"site_name: A & <B>\ntheme: material\nplugins: [rechenweg]\nextra: {extra}\n{settings}"
    )
    (folder / "mkdocs.yml").write_text(config, "utf-8")
    return project.run(folder, "mkdocs", "build", "--strict")


def built(folder, path):
    return html.fromstring((folder / "site" / path).read_text("utf-8"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    result = build(folder, "repo_url: https://github.com/example/example")
    assert result.returncode == 0, result.stdout
    return folder


@pytest.fixture(scope="module")
def page(browser, folder):
    with served(folder / "site") as root, visit(browser, root, "", color_scheme="dark") as opened:
        yield opened


def test_it_has_formulas_boxes_and_dark_mode(page):
    def style(selector, name):
        return page.locator(selector).evaluate(f"each => getComputedStyle(each).{name}")

    assert "STIX Two Math" in style("math", "fontFamily")
    assert style("body", "backgroundColor") == "rgb(27, 31, 38)"
    assert style(".definition", "borderTopColor") == "rgb(201, 162, 242)"
    assert page.get_by_role("link", name="Gefälle").get_attribute("href") == "glossar/#g"


def test_names_stay_text(page):
    assert page.title() == page.locator(".md-header__topic").first.inner_text() == "A & <B>"
    assert page.locator(".md-nav--secondary a").inner_text() == '<b> & "Co"'
    assert search(page, "Co")[0][1].startswith('<b> & "Co"')


@pytest.mark.parametrize(
    ("query", "word"),
    [
        ("Baum", "Bäume"),
        ("HAEUSERN", "Häuser"),
        ("Ergebnis", "Ergebnisse"),
        ("Formel", "Formeln"),
        ("Kriterien", "Kriterium"),
        ("Maße", "Flussmaß"),
        ("Niederschläge", "Niederschlagsmenge"),
        ("Mengen", "Niederschlagsmenge"),
        ("Niederschalgsmenge", "Niederschlagsmenge"),
        ("Nidersclagsmenge", "Niederschlagsmenge"),
        ("Korrelationen", "korreliert"),
        ("Waldböden", "Boden"),
    ],
)
def test_search_finds_other_forms_of_a_word(page, query, word):
    assert [text.split()[-1] for _, text in search(page, query)] == [word]


@pytest.mark.parametrize("query", ["Neigungen", "steep gradient"])
def test_search_knows_the_glossary(page, query):
    assert [text.split()[0] for _, text in search(page, query)] == ["Gefälle", "Start"]


@pytest.mark.parametrize("query", ["Notenliste", "xyzzy", "constructor", "und"])
def test_search_finds_nothing_where_there_is_nothing(page, query):
    assert search(page, query) == []


def test_browser_stems_each_word_as_the_index_does(page):
    text = (project.ROOT / "docs/glossar.md").read_text("utf-8") + " ŷ x̄ R² GRÖSSEN 8.3"
    search(page, "Baum")  # loads the rules
    assert page.evaluate("text => rechenwegStems(text)", text) == german.stems(text)


@pytest.fixture
def long(browser, folder):
    with served(folder / "site") as root, visit(browser, root, "lang/#pegel") as opened:
        # Material shuts the search 125 ms after it has gone to an anchor.
        opened.evaluate("new Promise(done => setTimeout(done, 250))")
        yield opened


def test_typing_a_query_does_not_scroll_the_page(long):
    before = long.evaluate("scrollY")
    long.keyboard.press("/")
    long.keyboard.type("Kriterium", delay=20)
    long.locator(".rw-results a").wait_for()
    assert long.evaluate("scrollY") == before > 0


def test_hit_in_a_fold_opens_it_and_shows_nothing_before(long):
    [(_, text)] = search(long, "Mäander")
    assert "Mäander" not in text and long.get_by_text("Ein Mäander.").is_hidden()
    long.keyboard.press("Enter")
    long.get_by_text("Ein Mäander.").wait_for()


def test_part_is_cited_where_the_reader_is(long):
    linked = long.locator(".rw-citation").first.inner_text()
    assert linked.startswith("Lang, Abschnitt 2.1: Pegel & Ufer (o. J.).")
    assert linked.endswith("lang/#pegel")
    assert r"Pegel \& Ufer" in long.locator("[data-format=bib] pre").first.text_content()
    long.locator("#gl-q").get_by_role("button", name="Stelle zitieren").click()
    dialog = long.get_by_role("dialog")
    assert dialog.locator(".rw-citation").inner_text().startswith("Lang, Gleichung (1): Abfluss")
    assert dialog.get_by_role("link", name="Link zu").get_attribute("href").endswith("#gl-q")
    assert "Abfluss" in dialog.locator("[download$=ris]").get_attribute("href")


def test_printing_keeps_shut_solutions_shut(long):
    sheets = PdfReader(io.BytesIO(long.pdf())).pages
    printed = "".join(sheet.extract_text() for sheet in sheets)
    assert "Mehr" in printed and "Mäander" not in printed


def test_no_address_licence_or_date_is_made_up(folder):
    source = (folder / "site/wert/index.html").read_text("utf-8")
    assert not re.search(
        "(href|src)=.https?://(?!github.com/example)|canonical|ld\\+json|Lizenz|Impressum|None",
        source,
    )
    assert "Wert (o. J.). In: A &amp; &lt;B&gt;. Fingerabdruck" in source


def test_address_and_lecturers_settings(tmp_path):
    extra = {"lehrperson": "E. <M>", "einrichtung": "</script>", "impressum": "wert.md"}
    build(tmp_path, "site_url: https://example.org/k", datenschutz="https://example.org/d", **extra)
    page = built(tmp_path, "teil/worte/index.html")
    data = json.loads(page.xpath("//head/script[@type='application/ld+json']")[0].text)
    assert data["id"] == "https://example.org/k/teil/worte/"
    assert data["publisher"][0]["name"] == "</script>"
    assert page.find_class("rw-citation")
    assert not built(tmp_path, "wert/index.html").find_class("rw-cite")  # the imprint
    assert page.xpath("//footer//li/text()") == ["A & <B>", "E. <M>", "</script>"]
    assert page.xpath("//footer//li/a/@href") == ["../../wert/", "https://example.org/d"]


def test_dead_legal_link_fails_the_build(tmp_path):
    result = build(tmp_path, impressum="fehlt.md")
    assert result.returncode and "extra.impressum: „fehlt.md“" in result.stdout


def test_fingerprint_follows_the_values_and_not_the_words(folder, tmp_path):
    def cited(site):
        return built(site, "wert/index.html").find_class("rw-citation")[-1].text

    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/wert.md").write_text(PAGES["wert.md"].replace("Er ist", "Es sind"), "utf-8")
    build(tmp_path)
    assert cited(tmp_path) == cited(folder)
    build(tmp_path, wert=2)
    assert cited(tmp_path) != cited(folder)
