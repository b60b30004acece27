"""A page as its sections and its numbered exhibits: what search finds and readers cite."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from textwrap import shorten

from lxml import etree
from lxml.html import HtmlElement

from mkdocs_rechenweg.markup import parse, text

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NOT_PROSE = """.//math[@display='block'] | .//*[@hidden
    or @data-search-exclude or contains(@class, 'rw-code') or contains(@class, 'rw-screen')
    or contains(@class, 'rw-print') or contains(@class, 'rw-number')]"""


@dataclass
class Section:
    level: int
    anchor: str
    title: str
    body: HtmlElement = field(default_factory=lambda: parse(""))
    folds: list["Section"] = field(default_factory=list)  # They are not in the body.

    def paragraphs(self) -> list[str]:
        """Those that a reader sees without a click."""
        found = self.body.xpath(
            "(.//p | .//li[not(.//p)])[not(@class='admonition-title' or ancestor::figure"
            " or ancestor::*[contains(@class, 'tabbed-set')])]"
        )
        return [paragraph for paragraph in map(text, found) if paragraph]


def split(page: HtmlElement) -> list[Section]:
    """The page's prose. The first section is the page's own, whether or not it has a title."""
    page = deepcopy(page)
    etree.strip_elements(page, "svg", "pre", "button", with_tail=False)
    for element in page.xpath(_NOT_PROSE):
        element.drop_tree()
    sections = [Section(1, "", "")]
    for block in list(_blocks(page)):
        if block.tag == "h1" and not sections[-1].title:
            sections[-1].title = text(block)
        elif block.tag in HEADINGS:
            anchor = block.get("id", sections[-1].anchor)
            sections.append(Section(HEADINGS.index(block.tag) + 1, anchor, text(block)))
        else:
            sections[-1].body.append(block)
    for section in sections:
        for fold in section.body.findall(".//details"):
            fold.drop_tree()
            title = "".join(map(text, fold.findall("summary")))
            section.folds.append(Section(section.level + 1, fold.get("id", ""), title, fold))
    return sections


def _blocks(parent: HtmlElement) -> Iterator[HtmlElement]:
    """Looks into what wraps headings, but a heading in a fold belongs to the fold."""
    for child in parent.iterchildren("*"):
        if child.tag != "details" and any(True for _ in child.iterdescendants(*HEADINGS)):
            yield from _blocks(child)
        else:
            yield child


def name(element: HtmlElement) -> str:
    """Of a heading or an exhibit, such as: "Abschnitt 8.3: Residuen"."""
    if element.tag in HEADINGS:
        number, _, title = text(element).partition(" ")
        if not re.fullmatch(r"[\d.]+\.\d*", number):
            number, title = "", text(element)
        label = f"Abschnitt {number}"
    elif element.tag == "figure":
        label, _, caption = text(element.findall("figcaption")[0]).partition(":")
        sentence = re.split(r"(?<=\S{3})\. (?=[A-ZÄÖÜ])", caption)[0]
        title = shorten(sentence, 120, placeholder=" …").removesuffix(".")
    else:
        label = f"Gleichung {text(element.find_class('rw-number')[-1])}"
        title = element.get("data-name", "")
    return " ".join(f"{label.strip()}: {title}".split()).removesuffix(":")


def exhibits(page: HtmlElement) -> list[HtmlElement]:
    """The numbered figures, tables and equations."""
    found = page.xpath(".//figure[@id][figcaption] | .//div[@id][contains(@class, 'rw-equation')]")
    return [element for element in found if element.find_class("rw-number")]
