"""All that surrounds a page's text: look, search, glossary links, citation and downloads."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mkdocs_rechenweg.reader import downloads, glossary, markup, search, sections, theme, work
from mkdocs_rechenweg.reader.citation import Citation
from rechenweg.errors import RechenwegError


class Reader:
    """One build's. `address` is the public one, if there is one."""

    def __init__(self, config: MkDocsConfig, address: str, *, png: bool) -> None:
        theme.install(config)
        self._config, self._address, self._png = config, address, png
        folder = Path(config.config_file_path).parent
        self.work = work.read(folder, config.site_name, config.site_author)
        self._contexts: dict[str, dict[str, Any]] = {}

    def finish(
        self, files: Files, nav: Navigation, printed: Mapping[str, object]
    ) -> dict[str, Any]:
        """Once all pages have their content. `printed` holds each page's computed values.

        Adds to the pages and the files, and returns what every template needs.
        """
        pages = [page for uri in sorted(printed) if (page := files.src_uris[uri].page)]
        parts = {page.file.src_uri: list(markup.pieces(page.content or "")) for page in pages}
        terms = glossary.entries(sections.split(parts.get(glossary.PAGE, [])))
        index = search.Index()
        for page in pages:
            uri = page.file.src_uri
            own = sections.split(parts[uri])
            citation = self._citation(page, own[0].title, printed[uri])
            if boost := _boost(page):
                index.add(page.url, citation.title, own, boost)
            if terms and uri != glossary.PAGE:
                url = files.src_uris[glossary.PAGE].url_relative_to(page.file)
                parts[uri] = glossary.linked(parts[uri], terms, url)
            credit = f"{citation.attribution()}. {citation.edition}."
            content, offered = downloads.offer(
                parts[uri], page.file.dest_uri, credit, png=self._png
            )
            page.content = "".join(piece.html for piece in content)
            self._add(files, offered)
            contents = [(part.anchor, part.title) for part in own if part.level == 2]
            self._contexts[uri] = {"citation": citation, "contents": contents}
        index.add_synonyms(terms)
        assets = {"search-index.js": index.script(), "reader.css": theme.stylesheet()}
        self._add(files, {f"{theme.ASSETS}/{name}": text.encode() for name, text in assets.items()})
        return {
            "work": self.work,
            "menu": theme.menu(nav),
            "links": theme.legal_links(self._config, files),
            "material_css": theme.keep_material_stylesheet(files, self._config),
        }

    def context(self, page: Page) -> dict[str, Any]:
        return self._contexts[page.file.src_uri]

    def _citation(self, page: Page, heading: str, printed: object) -> Citation:
        return Citation(
            self.work,
            title=heading or " ".join(str(page.title).split()),
            path=page.url,
            fingerprint=sha256(json.dumps(printed, sort_keys=True).encode()).hexdigest()[:8],
            address=self._address,
            description=str(page.meta.get("description") or self._config.site_description or ""),
            publisher=" ".join(str(self._config.extra.get("einrichtung") or "").split()),
        )

    def _add(self, files: Files, contents: Mapping[str, bytes]) -> None:
        for path, content in contents.items():
            if path in files.src_uris:
                raise RechenwegError(f"Der Dateiname „{path}“ wird für einen Download gebraucht.")
            files.append(File.generated(self._config, path, content=content))


def _boost(page: Page) -> float:
    """The page's weight in search, set in its front matter as in Material."""
    settings = page.meta.get("search", {})
    if not isinstance(settings, dict) or not isinstance(settings.get("boost", 1), int | float):
        example = "„search: {boost: 2}“ oder „search: {exclude: true}“"
        raise RechenwegError(f"{page.file.src_uri}: Erwartet wird {example}.")
    return 0 if settings.get("exclude") else float(settings.get("boost", 1))
