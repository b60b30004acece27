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
_SCRIPTS = (".py", ".r", ".R", ".sh", ".sql")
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
        seen = [name for kind, name in recorder.reads if kind == "file" and name.endswith(".py")]
        scripts = [name for name in seen if not name.startswith(reads.OWN)]
        words = set(_words([*hints, *(recorder.handed_over or ()), *scripts]))
        words |= set(filter(os.path.isfile, list(self._paths)))
        steps = {step for word in words for step in re.split(r"[/\\]", word)}
        found = {*_data(Path(self._project), None), *_data(reads.PACKAGE, None)}
        # A pattern names its folder, and SQLite keeps its latest changes beside the file.
        names = (re.sub(r"[^/]*\*.*", "", word) + end for word in words for end in ("", "-wal"))
        for name in filter(os.path.exists, map(os.path.expanduser, names)):
            if name.strip("/.") and not reads.is_library(str(path := Path(name).absolute())):
                found.update(_data(path, steps) if path.is_dir() else [("file", str(path))])
        found |= {("variable", word) for word in words if re.fullmatch(r"[A-Z]\w+", word, re.A)}
        # A build whose log lies in the project would otherwise never be done changing it.
        read = (each for each in found if each[1] not in recorder.written and not _is_log(each[1]))
        return {each: self._before(*each) for each in read}

    def _before(self, kind: str, name: str) -> str:
        """The fingerprint, or one that never matches if the file changed during the run."""
        found = reads.fingerprint(kind, name)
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


def _words(hints: Iterable[Any], depth: int = 3) -> Iterator[str]:
    """Whatever might be a path or a variable's name, also in the scripts that are named."""
    for hint in hints if depth else ():
        if isinstance(hint, list | tuple | dict):
            yield from _words([*(hint.values() if type(hint) is dict else hint)][:100], depth - 1)
        elif isinstance(hint, str | bytes | PurePath):
            text = os.path.expandvars(given := os.fsdecode(hint)[:100_000])
            words = {text, *re.split(r"[\"'{}\n]", text), *re.split(r"[\s\"'();<>|=?:]", text)}
            yield from words | set(re.findall(r"\$\{?(\w+)", given))
            scripts = (Path(word) for word in words if word.endswith(_SCRIPTS))
            yield from _words(map(Path.read_bytes, filter(os.path.isfile, scripts)), depth - 1)


def _data(folder: Path, named: set[str] | None) -> Iterator[tuple[str, str]]:
    """With all folders below it, or with those that are `named`."""
    yield "listing", str(folder)
    for path in reads.entries(folder):
        if path.is_dir() and not path.is_symlink() and (named is None or path.name in named):
            yield from _data(path, named)
        elif not path.name.endswith(_NOT_DATA):
            yield "file", str(path)
