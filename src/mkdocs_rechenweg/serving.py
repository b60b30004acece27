"""`mkdocs serve`: errors appear in the browser, and the server never runs on outdated code."""

import html
import logging
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.commands import build, serve
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import write_file

from mkdocs_rechenweg import cache, reads
from mkdocs_rechenweg.model import Reads
from mkdocs_rechenweg.watcher import Watcher

_log = logging.getLogger("mkdocs.plugins.rechenweg")
_PROBE = "import sys, mkdocs.config as c, mkdocs_rechenweg.serving; c.load_config(sys.argv[1])"
_ERROR_PAGE = """<!doctype html>
<html lang="de"><head><meta charset="utf-8"><title>Fehler</title></head>
<body style="font: 1.1rem/1.5 system-ui; max-width: 50rem; margin: 4rem auto; padding: 0 1rem">
<h1>Der Kurs lässt sich so nicht bauen</h1>
<pre style="white-space: pre-wrap; border-left: 4px solid #c4362b; padding: 1rem">{}</pre>
<p>Beheben Sie den Fehler und speichern Sie. Die Seite lädt dann von selbst neu.</p>
</body></html>
"""


class Serving:
    def __init__(self, watched: Callable[[], Reads]) -> None:
        self._watched, self._watcher = watched, Watcher()
        self._remember(cache.machinery())
        self._watcher.trees |= {str(reads.PACKAGE), str(Path(__file__).parent)}
        self._watcher.listings |= set(sys.path)
        serve.build = self._build  # type: ignore[attr-defined]

    def attach(self, server: LiveReloadServer, config: MkDocsConfig) -> None:
        self._follow(config)
        watched = list(server._watched_paths)
        server._watched_paths.clear()
        server.observer, server.build_delay = self._watcher, 0.01  # type: ignore[assignment]
        for path in watched:
            server.watch(path)

    def _build(self, config: MkDocsConfig, *, serve_url: str | None = None, **_: Any) -> None:
        """Never a dirty build, which would leave stale pages and save nothing."""
        self._watcher.build_started = time.time_ns()
        site = Path(config.site_dir)
        pages = {site / "index.html", site / "404.html", *site.rglob("*.html")}
        try:
            if self._is_outdated():
                _restart(config)
            build.build(config, serve_url=serve_url)
        except (Abort, Exception) as error:
            cause = error.__context__ if isinstance(error, Abort) else None
            if not cause:  # Otherwise MkDocs has logged it.
                _log.error(str(error), exc_info=not isinstance(error, PluginError | Abort))
            for page in pages:
                write_file(_ERROR_PAGE.format(html.escape(str(cause or error))).encode(), str(page))
        self._follow(config)

    def _remember(self, sources: list[Path]) -> None:
        self._sources, self._installation = sources, cache.installation(sources)

    def _is_outdated(self) -> bool:
        return cache.installation(self._sources) != self._installation

    def _follow(self, config: MkDocsConfig) -> None:
        if (loaded := cache.machinery()) != self._sources and not self._is_outdated():
            self._remember(loaded)
        watched = self._watched()
        self._watcher.paths |= {name for kind, name in watched if kind == "file"}
        project = Path(config.config_file_path).parent  # One mkdocs.yml may inherit from another.
        self._watcher.paths |= set(map(str, [*loaded, *project.glob("*.yml")]))
        self._watcher.listings |= {name for kind, name in watched if kind in ("listing", "modules")}
        self._watcher.trees |= set(filter(None, [config.theme.custom_dir, *config.watch]))


def _restart(config: MkDocsConfig) -> None:
    """Loaded modules cannot be trusted to reload, so the process replaces itself."""
    probe = [sys.executable, "-c", _PROBE, config.config_file_path]
    if (tried := subprocess.run(probe, capture_output=True, errors="replace")).returncode:
        raise PluginError(f"Das Paket lässt sich nicht laden.\n{tried.stderr}")
    _log.info("Das Paket oder eine Bibliothek hat sich geändert. Der Server startet neu.")
    shutil.rmtree(config.site_dir, ignore_errors=True)
    arguments = [each for each in sys.orig_argv[1:] if each not in ("-o", "--open")]
    os.execv(sys.executable, [sys.executable, *arguments])
