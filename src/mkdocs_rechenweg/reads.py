"""Notes all that a computation looks at: files, folder listings and environment variables."""

import hashlib
import os
import site
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import rechenweg
from mkdocs_rechenweg.model import Reads

PACKAGE = Path(rechenweg.__file__).parent
OWN = (f"{PACKAGE}{os.sep}", f"{Path(__file__).parent}{os.sep}")
_LIBRARIES = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
_BLIND = {"subprocess.Popen", "os.system", "os.posix_spawn", "os.spawn", "os.fork", "os.forkpty"}
_BLIND |= {"sqlite3.connect", "ctypes.dlsym"}
_LARGE = 20_000_000


def is_library(path: str) -> bool:
    """Libraries change by installation, which the cache notices without looking at each file."""
    return path.startswith(_LIBRARIES) and not path.startswith(OWN)


def entries(folder: str | Path) -> Iterator[Path]:
    """Without what is hidden, installed or built."""
    for path in Path(folder).glob("[!.]*"):
        made = any(os.access(path / mark, os.F_OK) for mark in ("pyvenv.cfg", "sitemap.xml"))
        if not made and path.name not in ("__pycache__", "node_modules"):
            yield path


def fingerprint(kind: str, name: str) -> str:
    try:
        if kind == "variable":
            content = repr(os.environ.get(name)).encode()
        elif kind in ("listing", "modules"):
            found = entries(name) if kind == "listing" else Path(name).glob("*.py")
            content = repr(sorted(path.name for path in found)).encode()
        elif not Path(name).is_file():
            return "folder" if Path(name).exists() else "missing"
        elif (status := Path(name).stat()).st_size > _LARGE:
            return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        else:
            content = Path(name).read_bytes()
    except (OSError, ValueError):
        return "missing"
    return hashlib.sha256(content).hexdigest()


class Recorder:
    def __init__(self, thread: int | None) -> None:
        self.reads: Reads = {}
        self.written: set[str] = set()
        # What was handed to code whose reads Python cannot see. None: there was no such code.
        self.handed_over: list[Any] | None = None
        self._created: tuple[str, ...] = ()
        self._thread, self._busy = thread, set[int]()

    def note(self, kind: str, target: Any) -> None:
        """Takes the fingerprint before the read, so that an edit during the run is not missed."""
        thread = threading.get_ident()
        if self._thread not in (None, thread) or thread in self._busy or isinstance(target, int):
            return
        self._busy.add(thread)
        try:
            name = target if kind == "variable" else str(Path(os.fsdecode(target)).absolute())
            if kind in ("create", "append"):
                self.written.add(name)
                self._created += (name + os.sep,) if kind == "create" else ()
            elif (kind, name) not in self.reads and self._matters(kind, name):
                self.reads[kind, name] = fingerprint(kind, name)
        finally:
            self._busy.remove(thread)

    def result(self) -> Reads:
        """What the computation missed and then made itself counts as it is now."""
        made = [("file", name) for name in self.written]
        missed = [read for read in made if self.reads.get(read) == "missing"]
        return self.reads | {read: fingerprint(*read) for read in missed}

    def _matters(self, kind: str, name: str) -> bool:
        own = (name + os.sep).startswith((*self._created, "/proc/"))
        is_code = kind == "modules" or name.endswith(".py") or ".dist-info" in name
        return not (own or "__pycache__" in name or (is_code and is_library(name)))

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            flags = arguments[2]
            anew = "append" if flags & os.O_APPEND and flags & os.O_WRONLY else "file"
            self.note("create" if flags & (os.O_TRUNC | os.O_EXCL) else anew, arguments[0])
        elif event == "os.mkdir":
            self.note("append" if os.access(arguments[0], os.F_OK) else "create", arguments[0])
        elif event in ("os.listdir", "os.scandir"):
            importing = "importlib" in sys._getframe(2).f_code.co_filename
            self.note("modules" if importing else "listing", arguments[0] or ".")
        elif event in _BLIND:
            self.handed_over = [*(self.handed_over or ()), *arguments[:2]]


_active: list[Recorder] = []


@cache  # An audit hook cannot be removed, so there is one for all recordings.
def _listen() -> None:
    heard = {"open", "os.mkdir", "os.listdir", "os.scandir", *_BLIND}

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in heard:
            for recorder in _active:
                recorder.hear(event, arguments)

    sys.addaudithook(hook)


@contextmanager
def recording(all_threads: bool = False) -> Iterator[Recorder]:
    recorder = Recorder(None if all_threads else threading.get_ident())
    environ = type(os.environ)
    stat, lookup = os.stat, environ.__getitem__

    # Asking whether a file or a variable exists raises no audit event.
    def noting_stat(path: Any, **options: Any) -> os.stat_result:
        recorder.note("file", path)
        return stat(path, **options)

    def noting_lookup(self: Any, name: Any) -> Any:
        recorder.note("variable", os.fsdecode(name))
        return lookup(self, name)

    _listen()
    _active.append(recorder)
    os.stat, environ.__getitem__ = noting_stat, noting_lookup  # type: ignore[method-assign]
    try:
        yield recorder
    finally:
        os.stat, environ.__getitem__ = stat, lookup  # type: ignore[method-assign]
        _active.remove(recorder)
