"""All that surrounds a page's text: look, search, glossary links, citation and downloads."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mkdocs_rechenweg import publishing
from mkdocs_rechenweg.cache import Cache
from mkdocs_rechenweg.reader import downloads, glossary, search, theme, work
from mkdocs_rechenweg.reader.citation import Citation
from mkdocs_rechenweg.reader.page import finish
from mkdocs_rechenweg.reader.theme import configure
from rechenweg.document import GAP
from rechenweg.errors import RechenwegError

__all__ = ["LEGAL_PAGES", "Reader", "configure"]

LEGAL_PAGES = ("impressum", "datenschutz", "barrierefreiheit")  # settings under `extra`


class Reader:
    """Serves one build. `address` is the site's public one, or empty."""

    def __init__(self, config: MkDocsConfig, cache: Cache, address: str, *, png: bool) -> None:
        self._config, self._cache, self._png = config, cache, png
        self._address = f"{address.rstrip('/')}/" if address else ""
        folder = Path(config.config_file_path).parent
        self.work = work.read(folder, config.site_name, config.site_author)
        config.watch += [str(folder / work.FILE), str(Path(__file__).parent)]

    def complete(
        self, files: Files, nav: Navigation, fingerprints: Mapping[str, str]
    ) -> dict[str, Any]:
        """Once all pages have their content: adds to them and to the files.

        Returns what the templates know as `rw`.
        """
        pages = {uri: page for uri in sorted(fingerprints) if (page := files.src_uris[uri].page)}
        lexicon = pages.get(glossary.PAGE)
        source = (lexicon.content or "") if lexicon else ""
        terms = self._cache.memo("glossary", source, partial(glossary.entries, source))
        index, add = search.Index(), partial(publishing.add, files, self._config)
        citations, offered = {}, dict[str, bytes]()
        for uri, page in pages.items():
            if page.is_homepage and page.title == "Home" and not page.toc:
                page.title = "Start"  # MkDocs' own name for a first page without a heading
            citation = self._citation(page, fingerprints[uri])
            if self._is_citable(page):
                citations[uri] = citation
            finishing = partial(
                finish,
                html=page.content or "",
                citation=citation,
                citable=uri in citations,
                terms=[] if page is lexicon else terms,
                glossary_url=lexicon.file.url_relative_to(page.file) if lexicon else "",
                data=_linked_data(page, files),
                png=self._png,
            )
            finished = self._cache.memo(f"reader {uri}", finishing.keywords, finishing)
            page.content = finished.html
            offered |= finished.files
            if boost := _boost(page):
                about = f"{page.meta.get('description', '')} {page.meta.get('tags', '')}"
                index.add(page.url, citation.title, finished.hits, boost, about)
        for path, content in (offered | self._pngs(offered)).items():
            add(path, content)
        for name, content in theme.assets(self._config).items():
            add(f"{theme.ASSETS}/{name}", content)
        if theme.has_german_search(self._config):
            index.add_glossary(terms, lexicon.url if lexicon else "")
            add(f"{theme.ASSETS}/search-index.js", index.script().encode())
            for file in [file for file in files if "assets/javascripts/lunr/" in file.src_uri]:
                files.remove(file)
        self._config.site_name = escape(self._config.site_name)  # Templates print it as it is.
        return {
            "work": self.work,
            "citations": citations,
            "glossary": glossary.PAGE,
            "links": self._legal_links(files),
            "german_search": theme.has_german_search(self._config),
            "menu": theme.Menu(),
            "material": theme.material_templates(),
        }

    def _pngs(self, offered: dict[str, bytes]) -> dict[str, bytes]:
        def draw(path: str) -> tuple[str, bytes]:
            svg = offered[path]
            png = self._cache.memo(f"png {path}", svg, partial(downloads.as_png, svg))
            return f"{path.removesuffix('.svg')}.png", png

        paths = [path for path in offered if self._png and path.endswith(".svg")]
        with ThreadPoolExecutor(os.cpu_count()) as threads:  # Typst works outside Python's lock.
            return dict(threads.map(draw, paths))

    def _citation(self, page: Page, fingerprint: str) -> Citation:
        heading = next((unescape(item.title) for item in page.toc if item.level == 1), "")
        return Citation(
            self.work,
            title=" ".join(str(page.meta.get("title") or heading or page.title).split()),
            path=page.url,
            fingerprint=fingerprint,
            address=self._address,
            description=str(page.meta.get("description") or self._config.site_description or ""),
            publisher=" ".join(str(self._config.extra.get("einrichtung") or "").split()),
        )

    def _is_citable(self, page: Page) -> bool:
        is_legal = page.file.src_uri in map(self._config.extra.get, LEGAL_PAGES)
        is_hidden = "citation" in (page.meta.get("hide") or [])
        return self._config.theme.name == "material" and not (is_legal or is_hidden)

    def _legal_links(self, files: Files) -> dict[str, str]:
        """Each setting is a web address or a file under docs/."""
        links = {}
        for setting in LEGAL_PAGES:
            target = str(self._config.extra.get(setting) or "")
            if (file := files.get_file_from_path(target)) and file.inclusion.is_included():
                links[setting.title()] = file.url
            elif urlsplit(target).scheme in {"https", "http", "mailto"}:
                links[setting.title()] = target
            elif target:
                raise RechenwegError(
                    f"mkdocs.yml, extra.{setting}: „{target}“ ist weder eine Datei unter docs/ "
                    "noch eine Adresse, die mit https:// beginnt."
                )
        return links


def _linked_data(page: Page, files: Files) -> dict[str, bytes]:
    """The CSV files behind a page's shortened tables, by their link."""
    html = page.content or ""
    if GAP not in html:
        return {}
    links = {file.url_relative_to(page.file): file for file in files if file.url.endswith(".csv")}
    return {link: file.content_bytes for link, file in links.items() if f'"{link}"' in html}


def _boost(page: Page) -> float:
    """The page's weight in search, set in its front matter as in Material."""
    settings = page.meta.get("search", {})
    if not isinstance(settings, dict) or not isinstance(settings.get("boost", 1), int | float):
        example = "„search: {boost: 2}“ oder „search: {exclude: true}“"
        raise RechenwegError(f"{page.file.src_uri}: Erwartet wird {example}.")
    return 0 if settings.get("exclude") else float(settings.get("boost", 1))
