"""What a page may have read behind Python's back, through a program or a compiled library."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path, PurePath
from typing import Any

from mkdocs_rechenweg import reads
from mkdocs_rechenweg.model import Reads

# Compiled, but known to open their files through Python.
_TRANSPARENT = {"numpy", "scipy", "matplotlib", "pandas", "PIL", "contourpy", "kiwisolver"}
_TRANSPARENT |= {"fontTools", "charset_normalizer", "math_core", "markupsafe", "yaml"}
_NOT_OURS = (".", "__pycache__", "node_modules")
_NOT_DATA = (".md", ".ipynb", ".css", ".js", ".html", ".log")


class Unseen:
    """Where reads cannot be seen, all data counts as read: in the project, and wherever named."""

    def __init__(self, project: str, not_the_pages: Iterable[str] = ()) -> None:
        self._project, self._start = project, time.time_ns()
        self._modules = set(not_the_pages)
        self._paths: set[str] = set()
        spell = PurePath.__fspath__

        def noting(path: PurePath) -> str:
            if not sys._getframe(1).f_code.co_filename.startswith("<frozen"):
                self._paths.add(spell(path))
            return spell(path)

        PurePath.__fspath__ = noting  # type: ignore[method-assign,assignment]

    def guess(self, recorder: reads.Recorder, hints: Iterable[Any]) -> Reads:
        """`hints` are the page's code and variables."""
        if recorder.handed_over is None and not self._loaded_compiled_code():
            return {}
        named = {
            *filter(os.path.isfile, list(self._paths)),
            *_words([*hints, *(recorder.handed_over or ())]),
        }
        files = {*_data(self._project, deep=True), *_data(str(reads.PACKAGE), deep=True)}
        for name in filter(os.path.exists, named):
            path = Path(name).absolute()
            if not reads.is_library(str(path)) and name.strip("/."):
                files.update(_data(str(path), deep=False) if path.is_dir() else [str(path)])
        # A build whose log lies in the project would otherwise never be done changing it.
        unwritten = (name for name in files - recorder.written if not _is_log(name))
        return {("file", name): self._before(name) for name in unwritten}

    def _before(self, name: str) -> str:
        """The fingerprint, or one that never matches if the file changed during the run."""
        found = reads.fingerprint("file", name)
        changed = Path(name).is_file() and Path(name).stat().st_ctime_ns > self._start
        return "changed" if changed else found

    def _loaded_compiled_code(self) -> bool:
        for name in sys.modules.keys() - self._modules:
            if name.startswith("multiprocessing.popen"):  # It starts processes without an event.
                return True
            file = getattr(sys.modules[name], "__dict__", {}).get("__file__") or ""
            known = {*name.split(".")[:1], *Path(file).parts} & _TRANSPARENT
            harmless = known or name in sys.stdlib_module_names or name.endswith("__mypyc")
            if file.endswith(tuple(EXTENSION_SUFFIXES)) and not harmless:
                return True
        return False


def _is_log(name: str) -> bool:
    return Path(name).is_file() and os.path.samestat(Path(name).stat(), os.fstat(2))


def _words(hints: Iterable[Any]) -> Iterator[str]:
    for hint in hints:
        for item in hint[:100] if isinstance(hint, list | tuple) else [hint]:
            if isinstance(item, str | bytes | PurePath):
                text = os.fsdecode(item)[:100_000]
                yield text
                yield from re.split(r"[\"'{}\n]", text)
                yield from re.split(r"[\s\"'();<>|=]", text)


def _data(folder: str, deep: bool) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        if parent != folder and {"pyvenv.cfg", "sitemap.xml"} & set(names):  # Installed or built.
            folders.clear()
            continue
        folders[:] = [name for name in folders if deep and not name.startswith(_NOT_OURS)]
        for name in names:
            if name[0] != "." and not name.endswith(_NOT_DATA):
                yield str(Path(parent, name))
