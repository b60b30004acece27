"""Results on disk. An entry counts only while its key and all that it read are unchanged."""

import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from mkdocs_rechenweg import reads
from mkdocs_rechenweg.model import Reads

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def machinery() -> list[Path]:
    """The source files that take part in a build outside the pages' own processes."""
    package = reads.PACKAGE
    found = [*Path(__file__).parent.rglob("*.py"), *package.glob("*.py")]
    found += [*package.glob("document/*.py"), *package.glob("export/**/*.py")]
    # Hooks and Markdown extensions of the author's own.
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        ours = name.startswith(("__main__", "rechenweg.", "mkdocs_rechenweg."))
        if file and file.endswith(".py") and not ours and not reads.is_library(file):
            found.append(Path(file))
    return sorted(set(found))


def installation(files: list[Path]) -> str:
    """Changes with Python, with any installed library and with the machinery itself."""
    libraries = sorted(
        (entry.path, entry.stat().st_mtime_ns)
        for folder in filter(os.path.isdir, sys.path)
        for entry in os.scandir(folder)
        if entry.name.endswith((".dist-info", ".egg-info", ".pth"))
    )
    sources = [reads.fingerprint("file", str(path)) for path in files]
    return digest(sys.version, os.environ.get("PYTHONPATH"), libraries, sources)


class Cache:
    """Serves one build. Each slot holds its latest result, so the folder does not grow."""

    def __init__(self, folder: Path, fresh: bool = False) -> None:
        self.folder, self.fresh = folder, fresh
        self.installation = installation(machinery())
        self.watched: Reads = {}  # All that any result depends on, valid or not.
        self._now: Reads = {}
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".gitignore").write_bytes(b"*\n")

    def get(self, slot: str, key: object) -> tuple[Any, Reads] | None:
        if self.fresh:
            return None
        try:
            stored = (self.folder / digest(slot)).read_bytes()
        except OSError:
            return None
        body = memoryview(stored)[32:]
        if stored[:32] != self._seal(key, body):
            return None
        value, touched = pickle.loads(body)
        self.watched |= touched
        for read in touched.keys() - self._now.keys():
            self._now[read] = reads.fingerprint(*read)
        return (value, touched) if touched.items() <= self._now.items() else None

    def put(self, slot: str, key: object, value: object, touched: Reads) -> None:
        self.watched |= touched
        body = pickle.dumps((value, touched))
        with suppress(OSError):  # A cache that cannot be written costs time only.
            with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
                file.write(self._seal(key, body) + body)
            Path(file.name).replace(self.folder / digest(slot))

    def memo(self, slot: str, key: object, compute: Callable[[], T]) -> T:
        """`compute()`, kept under `slot` while `repr(key)` and the files it reads stay the same."""
        if found := self.get(slot, key):
            return found[0]  # type: ignore[no-any-return]
        with reads.recording() as recorder:
            value = compute()
        self.put(slot, key, value, recorder.reads)
        return value

    def _seal(self, key: object, body: bytes | memoryview) -> bytes:
        """One hash for both, so a damaged entry is simply a miss."""
        seal = hashlib.sha256(digest(self.installation, key).encode())
        seal.update(body)
        return seal.digest()
