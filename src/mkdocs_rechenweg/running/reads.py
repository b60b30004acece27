"""Hears which files a page's code opens, to tell whether it stays within the project."""

import ctypes  # noqa: F401 (On Windows its own import looks like a call of compiled code.)
import os
import re
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import source_from_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from mkdocs_rechenweg.cache import is_library, is_ours
from mkdocs_rechenweg.jobs import Reads

_ON_BYTECODE = {"open", "os.mkdir", "os.rename", "os.remove"}
_OUT_OF_SIGHT = {"subprocess.Popen", "os.system", "os.posix_spawn", "os.spawn", "os.fork"}
_OUT_OF_SIGHT |= {"os.forkpty", "_winapi.CreateProcess", "socket.connect"}
_OUT_OF_SIGHT |= {"sqlite3.connect", "ctypes.dlsym"}
# Asking about a file raises no event, so we cannot tell where these look.
_SILENT = {"exists", "lexists", "isfile", "is_file", "isdir", "is_dir", "access", "stat", "lstat"}
_SILENT |= {"getsize", "getmtime", "getctime", "readlink", "islink", "is_symlink"}
# Compiled, but known to open their files through Python.
_IN_SIGHT = re.compile(
    r"(numpy|scipy|matplotlib|pandas|statsmodels|PIL|contourpy|kiwisolver|fontTools|markupsafe|yaml"
    r"|charset_normalizer|math_core|wrapt|pyarrow\.lib|pyarrow\._compute|\w+__mypyc)\b"
)
# What libraries look up about the machine: itself, time zones, media types, fonts and their list.
_MACHINE = re.compile(
    r"/(proc|sys)/.*|/dev/\w+|//\./NUL/?|.*/zoneinfo/.*|/etc/(localtime|timezone|.*mime\.types)"
    r"|.*\.(ttf|otf|ttc)|.*/fontlist-[^/]*|.*/python\d+\.zip",
    re.IGNORECASE,
)


class Listener:
    """An audit hook cannot be removed, so this belongs in a process that only runs pages."""

    def __init__(self) -> None:
        tempfile.gettempdir()  # The first call tries folders out.
        self._modules = set(sys.modules)
        self.begin()
        sys.addaudithook(self._hear)

    def begin(self) -> None:
        self._reads, self._created = Reads(), set[str]()

    def reads(self) -> Reads:
        loaded = sys.modules.keys() - self._modules
        complete = self._reads.complete and not any(map(_is_unknown_compiled, loaded))
        return Reads(set(self._reads.read), set(self._reads.written), complete)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        in_pycache = event in _ON_BYTECODE and "__pycache__" in str(arguments[0])
        if in_pycache and _is_import(sys._getframe(1)):
            _refuse_doubtful_bytecode(os.fsdecode(arguments[0]))
        elif event == "open":
            path, _, flags = arguments
            self._note(
                path,
                reads=not flags & os.O_WRONLY,
                writes=bool(flags & (os.O_WRONLY | os.O_RDWR)),
                creates=bool(flags & (os.O_TRUNC | os.O_EXCL)),
            )
        elif event in ("os.listdir", "os.scandir") and not _is_import(sys._getframe(1)):
            self._note(arguments[0] or os.curdir, reads=True)
        elif event == "os.mkdir":
            self._note(arguments[0], writes=True, creates=not os.path.lexists(arguments[0]))
        elif event in ("os.remove", "os.rmdir"):
            self._note(arguments[0], writes=True)
        elif event == "os.rename":
            self._note(arguments[0], reads=True, writes=True)
            self._note(arguments[1], creates=True)
        elif event in _OUT_OF_SIGHT or (event == "exec" and _asks_silently(arguments[0])):
            self._reads.complete = False

    def _note(
        self, target: Any, reads: bool = False, writes: bool = False, creates: bool = False
    ) -> None:
        if isinstance(target, int) or is_library(name := os.fsdecode(target)):
            return
        path = os.path.realpath(name)
        if creates:
            self._created.add(path)
        if creates or writes:
            self._reads.written.add(path)
        if reads and self._is_input(Path(path)):
            self._reads.read.add(path)

    def _is_input(self, path: Path) -> bool:
        if not self._created.isdisjoint(map(str, [path, *path.parents])):
            return False
        return not _MACHINE.fullmatch(path.as_posix())


def _refuse_doubtful_bytecode(name: str) -> None:
    """Python trusts it if size and second match, which a quick edit can satisfy."""
    if is_library(name):
        return
    if not is_ours(name):  # In docs/, it would be published too.
        raise PermissionError(name)
    if name.endswith(".pyc"):
        source = Path(source_from_cache(name)).stat()
        if Path(name).stat().st_mtime_ns <= max(source.st_mtime_ns, source.st_ctime_ns):
            raise PermissionError(name)


def _asks_silently(code: CodeType) -> bool:
    """In the author's own code."""
    if is_library(file := code.co_filename) or is_ours(file) or file.startswith("<frozen"):
        return False
    functions = (each for each in code.co_consts if isinstance(each, CodeType))
    return not _SILENT.isdisjoint(code.co_names) or any(map(_asks_silently, functions))


def _is_import(caller: FrameType) -> bool:
    return "importlib" in caller.f_code.co_filename


def _is_unknown_compiled(name: str) -> bool:
    if name.startswith("multiprocessing.popen"):  # It can start processes without an event.
        return True
    module = getattr(sys.modules[name], "__dict__", {})
    if not str(module.get("__file__")).endswith(tuple(EXTENSION_SUFFIXES)):
        return False
    full_name = getattr(module.get("__spec__"), "name", name)  # Cython registers short ones too.
    return name not in sys.stdlib_module_names and not _IN_SIGHT.match(full_name)
