"""Brings every page up to date: from the cache if it can, by running its code if it must."""

import logging
import os
import re
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import meta
from pymdownx.snippets import SnippetMissingError  # type: ignore[import-untyped]

from mkdocs_rechenweg.cache import Cache, digest
from mkdocs_rechenweg.jobs import CodeBlock, Job, Output, PageError, Request
from mkdocs_rechenweg.pages import download
from mkdocs_rechenweg.pages.addresses import Addresses
from mkdocs_rechenweg.pages.extension import Conversion, RechenwegExtension
from mkdocs_rechenweg.pages.notebook import Notebook
from mkdocs_rechenweg.pages.options import IDLE, LANGUAGES
from mkdocs_rechenweg.pages.render import Converted, Rendered, render
from mkdocs_rechenweg.pages.scan import requests, scan
from mkdocs_rechenweg.pages.source import Source
from mkdocs_rechenweg.running import Runner
from rechenweg.errors import RechenwegError

_log = logging.getLogger("mkdocs.plugins.rechenweg")


class Site:
    """Serves one build. Faults are collected, so that it can report them all."""

    def __init__(
        self, config: MkDocsConfig, timeout: float, fresh: bool, languages: Collection[str]
    ) -> None:
        self.folder = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        self.cache = Cache(self.folder / ".cache" / "rechenweg", fresh)
        self.runner = Runner(config, self.cache, timeout)
        self.pages: dict[str, Converted] = {}
        self.faults: list[str] = []
        self._config, self._languages = config, languages
        self._outputs: dict[str, list[Output]] = {}  # By the requests that gave them.

    def start(self, files: Files, pages: list[File]) -> None:
        """MkDocs converts one page after another, but their code can run side by side."""
        self._addresses = Addresses(files)
        configured: list[Any] = self._config.markdown_extensions
        self._extensions = [each for each in configured if not isinstance(each, RechenwegExtension)]
        settings = repr((self._extensions, self._config.mdx_configs))
        self._needs_page = "RelativeDirPlaceholder" in settings  # As `!relative` does.
        self._surroundings = digest(re.sub(r" at 0x\w+", "", settings), self._addresses.urls)
        for file in sorted(pages, key=lambda file: not isinstance(file, Notebook)):  # The slowest.
            if text := self._read(file):
                with suppress(Exception):  # A guess only; the conversion will report it.
                    source = self._source(file, *meta.get_data(text))
                    self.runner.start(file.src_uri, self._job(file, source))

    def convert(self, file: File, text: str, head: dict[str, Any]) -> Rendered:
        source = Source(self._path(file), text, head, text)
        try:
            source = self._source(file, text, head)
            rendered = self._render(file, text, source)
        except PageError as error:
            rendered = Rendered(faults=[error])
        except (RechenwegError, SnippetMissingError) as error:
            rendered = Rendered(faults=[PageError(str(error), 0)])
        self.faults += source.head_faults()
        for fault in sorted(rendered.faults, key=lambda fault: fault.line):
            self.faults.append(source.fault(fault.message, fault.line))
        self.pages[file.src_uri] = Converted(source, rendered)
        return rendered

    def outputs(self, wanted: list[Request]) -> list[Output]:
        """For text that another plugin converts. Mostly, it is that of a page."""
        if wanted and repr(wanted) not in self._outputs:
            job = Job(wanted, str(self.folder), False, dict(self._config.extra))
            if (run := self.runner.result("other text", job)).error:
                raise RechenwegError(run.error.message)
            return run.outputs
        return self._outputs.get(repr(wanted), [])

    def _render(self, file: File, text: str, source: Source) -> Rendered:
        job = self._job(file, source)
        written = {name for block in _blocks(job.requests) for name in block.options}
        if idle := sorted(written & IDLE):
            _log.info(f"{source.path}: Neben rechenweg ohne Wirkung: {', '.join(idle)}.")
        run = self.runner.result(file.src_uri, job)
        done = job.requests[: len(run.outputs)]
        outputs = self._outputs[repr(job.requests)] = list(map(_unless_silent, done, run.outputs))

        def convert() -> Rendered:
            return render(self._converter(), text, source, done, outputs, self._addresses, file)

        # An extension that comes as an object belongs to a plugin, which may need to see each page.
        if run.error or not all(isinstance(each, str) for each in self._extensions):
            rendered = convert()
            rendered.faults += [run.error] if run.error else []
            return rendered
        key = source, run.fingerprint, self.runner.state, self._surroundings
        return self.cache.memo(f"page {file.src_uri}", (key, download.is_offered(file)), convert)

    def _read(self, file: File) -> str:
        """MkDocs would answer a file that it cannot read with a traceback."""
        try:
            return file.content_string
        except UnicodeDecodeError as error:
            if self._config.plugins.events["page_read_source"]:  # Perhaps a hook can.
                return ""
            line = error.object.count(b"\n", 0, error.start) + 1
            fault = f":{line}: Die Datei ist nicht als UTF-8 gespeichert."
        except RechenwegError as error:
            fault = f": {error}"
        self.faults.append(self._path(file) + fault)
        file.content_string = ""
        return ""

    def _path(self, file: File) -> str:
        path = os.path.relpath(file.abs_src_path or self.folder / file.src_uri, self.folder)
        return Path(path).as_posix()

    def _source(self, file: File, text: str, head: dict[str, Any]) -> Source:
        includer = Conversion(self._converter(), self.outputs) if self._needs_page else self._shared
        written = text
        with suppress(ValueError, OSError):  # A hook may have made up the text.
            written = file.content_string
        return Source(self._path(file), includer.included(text), head, written)

    def _job(self, file: File, source: Source) -> Job:
        wanted = self.cache.memo(
            f"requests {file.src_uri}", source.text, lambda: _requests(source.text)
        )
        allowed = LANGUAGES if source.is_notebook else self._languages
        for block in _blocks(wanted):
            if block.language not in allowed:
                where = "in mkdocs.yml bei markdown-exec unter languages"
                raise PageError(f"„{block.language}“ fehlt {where}.", block.line)
        # As in Jupyter, a notebook runs in its own folder.
        folder = (self.folder / source.path).parent if source.is_notebook else self.folder
        return Job(wanted, str(folder), source.is_notebook, dict(self._config.extra))

    @cached_property
    def _shared(self) -> Conversion:
        return Conversion(self._converter(), self.outputs)

    def _converter(self) -> Markdown:
        return Markdown(extensions=self._extensions, extension_configs=self._config.mdx_configs)


def _blocks(wanted: list[Request]) -> list[CodeBlock]:
    return [request for request in wanted if isinstance(request, CodeBlock)]


def _unless_silent(request: Request, output: Output) -> Output:
    return Output("", "") if isinstance(request, CodeBlock) and request.has("silent") else output


def _requests(text: str) -> list[Request]:
    """After a slip nothing runs, since the code's errors might only follow from it."""
    pieces = scan(text)
    return [] if any(isinstance(piece, PageError) for piece in pieces) else list(requests(pieces))
