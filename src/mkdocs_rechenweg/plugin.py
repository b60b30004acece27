"""The MkDocs plugin: only the wiring between MkDocs' events and the machinery."""

import functools
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from mkdocs_rechenweg.cache import digest
from mkdocs_rechenweg.pages.download import clean_notebook
from mkdocs_rechenweg.pages.links import Links
from mkdocs_rechenweg.reader import Reader
from mkdocs_rechenweg.site import Site
from mkdocs_rechenweg.staging import Stage
from rechenweg.errors import RechenwegError

_EXTENSIONS = ["admonition", "attr_list", "md_in_html", "pymdownx.details"]
_EXTENSIONS += ["pymdownx.highlight", "pymdownx.superfences"]
_Event = TypeVar("_Event", bound=Callable[..., Any])


def _reported(event: _Event) -> _Event:
    """MkDocs shows its own kind of error as a message, and any other as a traceback."""

    @functools.wraps(event)
    def reporting(*arguments: Any, **options: Any) -> Any:
        try:
            return event(*arguments, **options)
        except RechenwegError as error:
            raise PluginError(str(error)) from None

    return reporting  # type: ignore[return-value]


class Settings(base.Config):
    timeout = config_options.Type((int, float), default=60)
    data_dir = config_options.Optional(config_options.Dir(exists=True))
    downloads = config_options.Type(bool, default=False)


class _Data(File):
    def is_documentation_page(self) -> bool:
        return False  # not even a NOTICE.md


class _Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


class RechenwegPlugin(BasePlugin[Settings]):
    site: Site
    links: Links
    serving = False
    fresh = False  # The drift check trusts no cache.
    _stage: Stage | None = None

    @property
    def downloads(self) -> bool:
        return self.config.downloads and not self.serving

    @event_priority(-100)  # Once the other plugins have added their extensions.
    @_reported
    def on_config(self, config: MkDocsConfig) -> None:
        if not self.serving:
            config.site_url = os.environ.get("SITE_URL", "").rstrip("/") or config.site_url
            config.site_url = config.site_url and config.site_url.rstrip("/") + "/"
        config.markdown_extensions += [
            name for name in _EXTENSIONS if name not in config.markdown_extensions
        ]
        self.site = Site(config, self.config.timeout, self.fresh)
        # Under `mkdocs serve`, site_url is the preview's address, which nobody should cite.
        address = os.environ.get("SITE_URL") if self.serving else config.site_url
        self.reader = Reader(config, self.site.cache, address or "", png=self.downloads)
        self._stage = None if self.serving else Stage(config, self.site.cache.folder)

    @event_priority(-50)  # Once the other plugins have added their pages.
    @_reported
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in [file for file in files if file.src_uri.endswith(".ipynb")]:
            file.__class__ = _Notebook
            for stale in ("dest_uri", "url", "abs_dest_path"):
                vars(file).pop(stale, None)
            download = File.generated(config, f"{file.src_uri}.download", content="")
            download.dest_uri, download.inclusion = file.src_uri, file.inclusion
            files.append(download)
        shown = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        pages = files.documentation_pages(inclusion=shown)
        self.site.update({file.src_uri: self.site.read(file) for file in pages})
        data = sorted(Path(self.config.data_dir).glob("[!._]*")) if self.config.data_dir else []
        for path in filter(Path.is_file, data):
            files.append(_Data.generated(config, f"daten/{path.name}", abs_src_path=str(path)))
        for source, rendered in self.site.pages.values():
            for name, content in rendered.files.items():
                other = files.get_file_from_path(name)
                if not re.fullmatch(r"(\w[\w.-]*/)*\w[\w.-]*", name) or (
                    other and other.content_bytes != content.encode()
                ):
                    raise RechenwegError(f"{source.path}: Der Dateiname „{name}“ ist nicht frei.")
                if not other:
                    files.append(File.generated(config, name, content=content.encode()))

    @_reported
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav, self.links = nav, Links(files, self.site.pages)
        self._order = [page for page in nav.pages if page.file.src_uri in self.site.pages]
        for uri, (source, _) in self.site.pages.items():
            if source.is_notebook:
                notebook = files.src_uris[uri]
                text = clean_notebook(notebook, files, self.links.labels, config.site_url)
                files.src_uris[f"{uri}.download"].content_bytes = text.encode()

    def on_pre_page(self, page: Page, /, **_: Any) -> None:
        source, rendered = self.site.pages[page.file.src_uri]

        def read_source(config: MkDocsConfig) -> None:
            page.markdown, page.meta = source.text, dict(source.meta)

        def render(config: MkDocsConfig, files: Files) -> None:
            page.content, page.toc = "", get_toc(rendered.toc)
            if rendered.toc and rendered.toc[0]["level"] == 1:
                page._title_from_render = rendered.toc[0]["name"]

        page.read_source, page.render = read_source, render  # type: ignore[method-assign]
        page.update_date = "1980-01-01"  # The day of the build would end up in sitemap.xml.gz.

    @event_priority(100)
    @_reported
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self.links.resolve(page.file, self._order)

    @_reported
    def on_env(self, env: jinja2.Environment, /, *, files: Files, **_: Any) -> None:
        prints = {uri: digest(page.values)[:8] for uri, (_, page) in self.site.pages.items()}
        env.globals["rw"] = self.reader.complete(files, self._nav, prints)

    def on_page_context(self, context: Any, /, **_: Any) -> None:
        context["build_date_utc"] = ""

    def on_post_template(self, output: str, /, **_: Any) -> str:
        return re.sub(r"\s*<lastmod>.*?</lastmod>", "", output)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._stage:
            self._stage.publish()

    def on_build_error(self, *, error: Exception) -> None:
        if self._stage:
            self._stage.discard()
