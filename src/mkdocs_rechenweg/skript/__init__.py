"""The Skript and the Formelsammlung as PDF, converted from the built pages."""

from dataclasses import dataclass
from functools import partial

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation
from pathspec import GitIgnoreSpec

from mkdocs_rechenweg import publishing
from mkdocs_rechenweg.cache import Cache
from mkdocs_rechenweg.reader.work import Work

FORMULAS = '<div class="rw-formulas">'


@dataclass(frozen=True)
class Chapter:
    source: str  # the page's file under docs/
    url: str
    title: str
    html: str


@dataclass(frozen=True)
class Imprint:
    work: Work
    address: str  # of the site, or empty
    teachers: tuple[str, ...]


def offer(
    config: MkDocsConfig,
    files: Files,
    nav: Navigation,
    left_out: GitIgnoreSpec | None,
    work: Work,
    cache: Cache,
) -> None:
    """Adds the PDFs to the files and to the menu, once all pages have their content."""
    chapters = [
        Chapter(page.file.src_uri, page.url, str(page.title), page.content or "")
        for page in nav.pages
    ]
    contents = {
        "Skript": [one for one in chapters if not (left_out and left_out.match_file(one.source))],
        "Formelsammlung": [one for one in chapters if FORMULAS in one.html][:1],
    }
    names = (config.extra.get(name) for name in ("lehrperson", "einrichtung"))
    imprint = Imprint(work, config.site_url or "", tuple(str(name) for name in names if name))
    for title, pages in contents.items():
        path = f"{title.lower()}.pdf"
        if pages:
            typeset = partial(_typeset, title.lower(), pages, imprint, files)
            publishing.add(files, config, path, cache.memo(path, (pages, imprint), typeset))
            nav.items.append(Link(f"{title} als PDF", path))


def _typeset(layout: str, pages: list[Chapter], imprint: Imprint, files: Files) -> bytes:
    from mkdocs_rechenweg.skript import book  # Typst is too large to load for nothing

    return book.typeset(layout, pages, imprint, {file.url: file for file in files})
