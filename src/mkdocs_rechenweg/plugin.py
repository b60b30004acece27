"""The MkDocs plugin: only the wiring between MkDocs' events and the machinery."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from mkdocs_rechenweg import browser, publishing, reader, skript, templates
from mkdocs_rechenweg.browser.wheel import build_wheel, wheel_path
from mkdocs_rechenweg.cache import digest
from mkdocs_rechenweg.neighbours import Neighbours, as_written
from mkdocs_rechenweg.pages import download
from mkdocs_rechenweg.pages.extension import RechenwegExtension, stand_in
from mkdocs_rechenweg.pages.links import Links, dead_entries
from mkdocs_rechenweg.pages.notebook import Notebook
from mkdocs_rechenweg.pages.render import heading_anchor
from mkdocs_rechenweg.site import Site
from mkdocs_rechenweg.staging import Stage
from rechenweg.errors import RechenwegError

_EXTENSIONS = ["admonition", "attr_list", "md_in_html", "pymdownx.details"]
_EXTENSIONS += ["pymdownx.highlight", "pymdownx.superfences"]
_FIRST, _LAST = 200, -200  # Other plugins keep between 100 and -100.


@contextmanager
def _reported() -> Iterator[None]:
    """MkDocs shows its own kind of error as a message, and any other as a traceback."""
    try:
        yield
    except RechenwegError as error:
        raise PluginError(str(error)) from None


class Settings(base.Config):
    timeout = config_options.Type((int, float), default=60)
    data_dir = config_options.Optional(config_options.Dir(exists=True))
    downloads = config_options.Type(bool, default=False)
    browser = config_options.Type(bool, default=False)
    not_in_skript = config_options.Optional(config_options.PathSpec())


class RechenwegPlugin(BasePlugin[Settings]):
    site: Site
    serving = False
    fresh = False  # The drift check trusts no cache.
    _stage: Stage | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self._server = self._take_over_serving() if self.serving else None

    def on_serve(self, server: Any, /, *, config: MkDocsConfig, **_: Any) -> None:
        # `mkdocs serve --clean` has announced itself as a build.
        (self._server or self._take_over_serving()).attach(server, config)

    def _take_over_serving(self) -> Any:
        from mkdocs_rechenweg.serving import Serving

        return Serving(lambda: self.site.runner)

    @event_priority(_FIRST)
    @_reported()
    def _set_defaults(self, config: MkDocsConfig) -> None:
        if not self.serving and (address := os.environ.get("SITE_URL") or config.site_url):
            config.site_url = address.rstrip("/") + "/"
        config.markdown_extensions[:] = dict.fromkeys([*config.markdown_extensions, *_EXTENSIONS])
        toc = {"slugify": heading_anchor, "permalink_title": "Link zu diesem Abschnitt"}
        config.mdx_configs["toc"] = toc | config.mdx_configs.get("toc", {})
        self._written = as_written(config)
        reader.configure(config, self._written)

    @event_priority(_LAST)
    @_reported()
    def _prepare(self, config: MkDocsConfig) -> None:
        self._neighbours = Neighbours(config, self._written)
        self.site = Site(config, self.config.timeout, self.fresh, self._neighbours.languages)
        config.markdown_extensions.append(RechenwegExtension(self.site.outputs))  # type: ignore[arg-type]
        self._downloads = self.config.downloads and not self.serving
        # Under `mkdocs serve`, site_url is the preview's address, which nobody should cite.
        address = os.environ.get("SITE_URL") if self.serving else config.site_url
        self.reader = reader.Reader(config, self.site.cache, address or "", png=self._downloads)
        templates.quicken(config.theme, self.site.cache)
        self._stage = None if self.serving else Stage(config, self.site.cache.folder)

    on_config = CombinedEvent(_set_defaults, _prepare)

    @event_priority(-50)  # Once the other plugins have added their files.
    @_reported()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        publishing.add_notebooks(files, self._neighbours.jupyter)
        publishing.silence_copied_scripts(files)
        if self.config.data_dir:
            publishing.add_data(files, config, self.config.data_dir)
            config.watch.append(self.config.data_dir)
        if self.config.browser:
            browser.add_runtime(files, config, wait=not self.serving)
        if self.config.browser or any(map(download.needs_package, files)):
            publishing.add(files, config, wheel_path(), build_wheel())

    @event_priority(_LAST)
    @_reported()
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav
        if "nav" not in self._neighbours.levels:
            self.site.faults += dead_entries(nav, files, Path(config.config_file_path))
        shown = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        self.site.start(files, list(files.documentation_pages(inclusion=shown)))
        if self.site.runner.is_busy and not self.fresh:
            templates.compile_ahead(config.theme)

    @event_priority(_LAST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """The page comes from our cache if it can, so MkDocs gets only its title to convert."""
        self._markdown = markdown
        title = self.site.convert(page.file, markdown, dict(page.meta)).title
        is_ignored = isinstance(page.file, Notebook) and page.file.options.get("ignore_h1_titles")
        return stand_in(title) if title and not is_ignored else ""

    @event_priority(_FIRST)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        rendered = self.site.pages[page.file.src_uri].rendered
        page.markdown, page.toc = self._markdown, get_toc(rendered.toc)
        page.update_date = "1980-01-01"  # The day of the build would end up in sitemap.xml.gz.
        return rendered.html

    @_reported()
    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        site = self.site
        site.runner.close()
        printed = {source.path: rendered.files for source, rendered in site.pages.values()}
        site.faults += publishing.add_printed(files, config, printed)
        self._links = Links(files, site.pages, self._neighbours.levels)
        for page in filter(None, (files.src_uris[uri].page for uri in site.pages)):
            self._links.complete(page, self._nav.pages)
        if faults := site.faults + self._links.faults:
            raise RechenwegError("\n".join(dict.fromkeys(faults)))
        download.add_all(files, config, self._links.captions, self.reader.work)
        if self._downloads:  # before the pages get their links to glossary and downloads
            left_out, work = self.config.not_in_skript, self.reader.work
            skript.offer(config, files, self._nav, left_out, work, site.cache)
        fingerprints = {uri: digest(each.rendered.values)[:8] for uri, each in site.pages.items()}
        env.globals["rw"] = self.reader.complete(files, self._nav, fingerprints)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self._links.referenced(output, page.file)  # In what other plugins have converted.

    def on_post_template(self, output: str, /, **_: Any) -> str:
        return re.sub(r"\s*<lastmod>.*?</lastmod>", "", output)

    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.site.runner.close()
        if self._stage:
            self._stage.publish()
        if self.serving and self.config.browser:
            browser.prepare_meanwhile(config)

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "site"):
            self.site.runner.close()
        if self._stage:
            self._stage.discard(error)
