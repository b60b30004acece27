"""One page as HTML, with all that the rest of the site needs to know about it."""

import html
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote

from lxml.html import HtmlElement
from lxml.html.builder import E
from markdown import Markdown
from markdown.extensions.toc import slugify
from mkdocs.structure.files import File

from mkdocs_rechenweg import browser, markup
from mkdocs_rechenweg.jobs import Output, PageError, Request
from mkdocs_rechenweg.pages import download
from mkdocs_rechenweg.pages.addresses import Addresses, Link
from mkdocs_rechenweg.pages.captions import Caption
from mkdocs_rechenweg.pages.extension import Conversion
from mkdocs_rechenweg.pages.scan import Reference
from mkdocs_rechenweg.pages.source import Source
from mkdocs_rechenweg.pages.values import values


@dataclass
class Rendered:
    """References are not filled in yet, and links not checked."""

    html: str = ""
    toc: list[Any] = field(default_factory=list)
    faults: list[PageError] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    links: list[tuple[Link, int]] = field(default_factory=list)  # Each with its line.
    anchors: set[str] = field(default_factory=set)
    values: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    ledgers: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def title(self) -> str | None:
        return self.toc[0]["name"] if self.toc and self.toc[0]["level"] == 1 else None


class Converted(NamedTuple):
    source: Source
    rendered: Rendered


def render(
    md: Markdown,
    text: str,
    source: Source,
    requests: list[Request],
    outputs: list[Output],
    addresses: Addresses,
    file: File,
) -> Rendered:
    """`text` is the source before its snippets are included."""
    conversion = Conversion(md, lambda _: outputs, source.meta.get("kapitel"))
    tree = conversion.finish(md.convert(text))
    rendered = Rendered(faults=conversion.faults, captions=conversion.captions)
    rendered.references = conversion.references
    for output in outputs:
        rendered.files |= output.files
        for name, entries in output.ledgers.items():
            rendered.ledgers.setdefault(name, {}).update(entries)
    rendered.values = values(requests, outputs) | rendered.ledgers.pop("", {})
    rendered.toc = _contents(getattr(md, "toc_tokens", []), conversion)
    if browser.SCRIPT in addresses.urls:
        browser.add_run_buttons(tree, requests)
    for link in addresses.rewrite(tree, file.src_uri, rendered.files):
        rendered.links.append((link, _line(link.written, source, conversion.printed)))
    if download.is_offered(file):
        download.add_button(tree, file)
    _load_once(tree)
    _add_foreign_anchors(tree, source.is_notebook)
    rendered.html, rendered.anchors = markup.write(tree), anchors(tree)
    return rendered


def anchors(tree: HtmlElement) -> set[str]:
    return set(map(str, tree.xpath(".//@id | .//a/@name")))


def heading_anchor(heading: str, separator: str = "-") -> str:
    umlauts = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
    return slugify(heading.casefold().translate(umlauts), separator)


def _contents(entries: list[Any], conversion: Conversion) -> list[Any]:
    contents: list[Any] = []
    for entry in entries:
        children = _contents(entry["children"], conversion)
        name = html.escape(conversion.stash.plain(html.unescape(entry["name"])), quote=False)
        own = {"level": entry["level"], "id": entry["id"], "name": name, "children": children}
        contents += children if entry["id"] in conversion.unlisted else [own]
    return contents


def _line(url: str, source: Source, printed: dict[int, str]) -> int:
    """Where the address stands in the page, or else the block that printed it."""
    spellings = f"{re.escape(url)}|{re.escape(unquote(url))}"
    if found := re.search(rf"(?<![`/.-])({spellings})(?![\w#`/-])", source.text):
        return source.text.count("\n", 0, found.start()) + 1
    return next((line for line, text in printed.items() if re.search(spellings, text)), 1)


def _load_once(tree: HtmlElement) -> None:
    """Each widget brings its script and style, and a page may have many of a kind."""
    loaded = set()
    for element in tree.xpath(".//script[@src] | .//link[@href]"):
        if (address := element.get("src") or element.get("href")) in loaded:
            element.drop_tree()
        loaded.add(address)


def _add_foreign_anchors(tree: HtmlElement, is_notebook: bool) -> None:
    """Links that were written for Jupyter or for plain MkDocs name a heading differently."""
    taken = anchors(tree)
    for heading in tree.iter("h1", "h2", "h3", "h4", "h5", "h6"):
        title = markup.text(heading)
        names = [slugify(title, "-")] if heading.get("id") == heading_anchor(title) else []
        if is_notebook:
            names.append(title.replace(" ", "-"))
        for name in names:
            if name and name not in taken:
                taken.add(name)
                heading.append(E.span(id=name))
