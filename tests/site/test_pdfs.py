"""The course's Skript and Formelsammlung carry what its pages print."""

import re
from collections import Counter

import pdfs
import project
import pytest
import yaml
from lxml import html
from pathspec import GitIgnoreSpec

NUMBER = re.compile(r"−?\d+(?:\u202f\d{3})*(?:[,.]\d+)?")


def on_paper(path):
    """The text of a page, in pieces, without what is only for the screen."""
    [article] = html.parse(path).xpath("//article")
    unprinted = "self::annotation or self::nav or self::script or contains(@class, 'rw-screen')"
    unprinted += " or contains(@class, 'rw-cite') or contains(@class, 'headerlink')"
    return article.xpath(f".//text()[not(ancestor::*[{unprinted}])]")


def chapters(course):
    config = yaml.safe_load((course.parent / "mkdocs.yml").read_text("utf-8"))
    left_out = GitIgnoreSpec.from_lines(config["plugins"][0]["rechenweg"]["not_in_skript"].split())
    sources = re.findall(r"[\w/-]+\.(?:md|ipynb)", str(config["nav"]))
    return [
        (course / name).with_suffix(".html") for name in sources if not left_out.match_file(name)
    ]


@pytest.fixture(scope="module")
def skript(course):
    return (course / "skript.pdf").read_bytes()


def test_every_printed_value_is_in_the_skript_as_often_as_on_the_pages(course, skript):
    pieces = [piece for page in chapters(course) for piece in on_paper(page)]
    values = Counter(pdfs.squeezed(value) for piece in pieces for value in NUMBER.findall(piece))
    assert len(values) > 300
    text = pdfs.text(skript)
    assert {value: count for value, count in values.items() if text.count(value) < count} == {}


def test_no_word_drops_out(course, skript):
    pieces = [piece for page in chapters(course) for piece in on_paper(page)]
    words = {word for piece in pieces for word in re.findall(r"[a-zäöüßA-ZÄÖÜ]{3,}", piece)}
    text = pdfs.text(skript).replace("-", "")
    assert {word for word in words if word not in text} == set()


def test_it_is_a_tagged_german_book_with_vector_figures(skript):
    reader = pdfs.read(skript)
    work = yaml.load((project.ROOT / "CITATION.cff").read_bytes(), yaml.BaseLoader)
    assert reader.metadata.title == work["title"]
    assert f"Version{work['version']}" in pdfs.pages(skript)[0]
    assert pdfs.pages(skript)[1].startswith("Inhalt")
    assert "Anhang: Lösungen" in [entry.title for entry in reader.outline if "/Title" in entry]
    assert reader.root_object["/MarkInfo"]["/Marked"]
    assert any(
        re.search("[a-z]{3}-\n[a-z]{3}", page.extract_text()) for page in reader.pages
    )  # hyphenated
    assert not any(page.images for page in reader.pages)


def test_the_formelsammlung_has_every_equation_on_two_pages(course):
    pages = pdfs.pages((course / "formelsammlung.pdf").read_bytes())
    numbers = html.parse(course / "formelsammlung.html").xpath("//*[@class='rw-number']/text()")
    assert len(pages) <= 2
    assert "(8.6)" in numbers
    assert [number for number in numbers if number not in "".join(pages)] == []
