"""What is done to one page. It depends on its arguments alone, so the result can be cached."""

from dataclasses import dataclass

from lxml.html import HtmlElement
from lxml.html.builder import BUTTON

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.reader import downloads, glossary, search, sections
from mkdocs_rechenweg.reader.citation import Citation
from rechenweg.document import as_tex


@dataclass(frozen=True)
class Finished:
    html: str
    hits: list[search.Hit]
    files: dict[str, bytes]


def finish(
    html: str,
    citation: Citation,
    citable: bool,
    terms: list[glossary.Entry],
    glossary_url: str,
    data: dict[str, bytes],
    png: bool,
) -> Finished:
    page = markup.parse(html)
    _name_folds(page)
    for number, code in enumerate(page.xpath(".//pre[not(@id or ../@id)]"), 1):
        code.set("id", f"rw-pre-{number}")  # Material's copy button goes by the nearest id.
    hits = search.hits(page, citation.title)
    for fold in page.iter("details"):
        fold.set("data-search-exclude", "true")  # Material's own search would show solutions.
    if terms:
        glossary.Linker(terms, glossary_url).link(page)
    files = downloads.offer(page, citation, data, png=png)
    if citable:
        for part in [*page.xpath(".//h2[@id] | .//h3[@id]"), *sections.exhibits(page)]:
            _offer_citation(part)
    return Finished(markup.write(page), hits, files)


def _name_folds(page: HtmlElement) -> None:
    """After their section, so that a hit can link to one and open it."""
    section, number = "rw", 0
    for element in page.iter("details", *sections.HEADINGS):
        if element.tag == "details":
            number += 1
            element.set("id", element.get("id", f"{section}--{number}"))
        elif "id" in element.attrib:
            section, number = element.attrib["id"], 0


def _offer_citation(part: HtmlElement) -> None:
    name = sections.name(part)
    button = BUTTON({"class": "rw-cite-here rw-screen"}, type="button", title="Stelle zitieren")
    button.set("aria-label", "Stelle zitieren")
    button.attrib.update({"data-anchor": part.attrib["id"], "data-name": name})
    if as_tex(name) != name:
        button.set("data-tex", as_tex(name))
    holder = part.findall("figcaption")[0] if part.tag == "figure" else part
    holder.append(button)
