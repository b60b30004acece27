"""Resolves what a page says about the rest of the site: links, references, the Formelsammlung."""

import html
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote, urlsplit, urlunsplit

from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Link
from mkdocs.structure.pages import Page

from mkdocs_rechenweg.model import PageError
from mkdocs_rechenweg.pages.captions import Label
from mkdocs_rechenweg.pages.render import Rendered, line_of
from mkdocs_rechenweg.pages.source import Source
from rechenweg.errors import RechenwegError

_EXTERNAL = r"[a-zA-Z][\w+.-]*:|//"
_ADDRESS = re.compile(
    r"""<!--[\s\S]*?-->|<(?:a|img|script|link|source|video|audio|iframe)\s(?:[^<>]*?\s)?(?:href|src)="""
    r"""(?P<quote>["'])(?P<url>.*?)(?P=quote)(?P<empty>></a>)?"""
)


class Links:
    def __init__(
        self, files: Files, order: list[Page], pages: dict[str, tuple[Source, Rendered]]
    ) -> None:
        self._pages = pages
        self._order = [page for page in order if page.file.src_uri in pages]
        self._sources = {file.src_uri: file for file in files if file.inclusion.is_in_serve()}
        self._destinations = {file.dest_uri: file for file in self._sources.values()}
        self.labels: dict[str, tuple[File, Label]] = {}
        for uri, (_, rendered) in pages.items():
            for label in rendered.labels:
                if label.id in self.labels:
                    first = self.labels[label.id][0].src_uri
                    message = f"Die Marke {label.id} ist schon vergeben, in {first}."
                    raise self._error(uri, f"#{label.id}", message)
                self.labels[label.id] = self._sources[uri], label

    def resolve_all(self) -> dict[str, str]:
        contents, faults = {}, []
        for uri in self._pages:
            try:
                contents[uri] = self.resolve(uri)
            except RechenwegError as fault:
                faults.append(str(fault))
        if faults:
            raise RechenwegError("\n".join(faults))
        return contents

    def resolve(self, uri: str) -> str:
        file = self._sources[uri]

        def address(match: re.Match[str]) -> str:
            if match["url"] is None:
                return match[0]
            url = html.unescape(match["url"])
            start, rest = match.string[match.start() : match.start("url")], match["empty"] or ""
            if url.startswith("@"):
                target, label = self._label(url, file)
                url, rest = _anchor(target, label.id, file), f">{label.text}</a>"
            else:
                url = self._link(url, file)
            return f"{start}{html.escape(url)}{match['quote']}{rest}"

        text = _ADDRESS.sub(address, self._pages[uri][1].html)
        marker = "<p>[FORMELSAMMLUNG]</p>"
        return text.replace(marker, self._formulas(file)) if marker in text else text

    def _label(self, reference: str, file: File) -> tuple[File, Label]:
        if reference[1:] not in self.labels:
            message = f"Der Verweis {reference} führt zu keiner Gleichung, Abbildung oder Tabelle."
            raise self._error(file.src_uri, reference, message)
        return self.labels[reference[1:]]

    def _link(self, url: str, file: File) -> str:
        if re.match(_EXTERNAL, url):
            return url
        _, _, path, query, anchor = urlsplit(url)
        target = self._target(unquote(path), file) if path else file
        if target is None or (target.inclusion.is_excluded() and file.inclusion.is_included()):
            raise self._error(file.src_uri, url, f"Der Link „{url}“ führt zu keiner Datei.")
        page = self._pages.get(target.src_uri)
        if anchor and page and unquote(anchor) not in page[1].anchors:
            message = f"Der Link „{url}“ führt zu keiner Stelle in {target.src_uri}."
            raise self._error(file.src_uri, url, message)
        return urlunsplit(("", "", target.url_relative_to(file) if path else "", query, anchor))

    def _target(self, path: str, file: File) -> File | None:
        """A path names a source file or, as is usual in raw HTML, an address in the built site."""
        source, built = (
            posixpath.normpath(posixpath.join(posixpath.dirname(base), path)).lstrip("/")
            for base in (file.src_uri, file.dest_uri)
        )
        index = posixpath.normpath(posixpath.join(built, "index.html"))
        known = self._destinations
        return self._sources.get(source) or known.get(built) or known.get(index)

    def _formulas(self, file: File) -> str:
        parts = []
        for page in self._order:
            rendered = self._pages[page.file.src_uri][1]
            labels = [label for label in rendered.labels if label.formula]
            if labels:
                name = re.sub(r"\W+", "-", posixpath.splitext(page.file.src_uri)[0])
                parts.append(f'<h2 id="formeln-{name}">{rendered.title or page.title or name}</h2>')
            for label in labels:
                url = _anchor(page.file, label.id, file)
                name = _ADDRESS.sub(lambda link: self._label(link["url"], file)[1].text, label.name)
                parts.append(
                    f'<p class="rw-formula-name"><a href="{url}">{name}</a></p>\n'
                    f'<div class="rw-equation">{label.formula}'
                    f'<a class="rw-number" href="{url}">{label.text}</a></div>'
                )
        return '<div class="rw-formulas">\n' + "\n".join(parts) + "\n</div>"

    def _error(self, uri: str, needle: str, message: str) -> RechenwegError:
        source, rendered = self._pages[uri]
        return source.error(PageError(message, line_of(needle, source, rendered.printed)))


def refuse_dead_entries(items: Iterable[StructureItem], files: Files, config: Path) -> None:
    """MkDocs turns an entry of `nav` whose page is missing into a link that leads nowhere."""
    for item in items:
        refuse_dead_entries(getattr(item, "children", None) or [], files, config)
        if isinstance(item, Link) and not re.match(f"{_EXTERNAL}|/|\\.\\./", item.url):
            path = item.url.partition("#")[0]
            if not any(path in (file.url, file.dest_uri) for file in files):
                line = config.read_text("utf-8").partition(item.url)[0].count("\n") + 1
                raise RechenwegError(f"{config.name}:{line}: Die Seite „{item.url}“ gibt es nicht.")


def _anchor(target: File, anchor: str, file: File) -> str:
    return f"{'' if target is file else target.url_relative_to(file)}#{anchor}"
