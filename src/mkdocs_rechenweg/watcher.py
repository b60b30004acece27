"""Watches all that the last build depended on, in place of MkDocs' slower observer."""

import os
import stat
import threading
import time
from collections.abc import Iterator
from typing import Any

from watchdog.events import FileModifiedEvent


class Watcher(threading.Thread):
    """Polls, since that works alike on every system and for files that do not exist yet."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.trees: set[str] = set()
        self.paths: set[str] = set()
        self.listings: set[str] = set()
        self.build_started = time.time_ns()
        self._stopped = threading.Event()

    def schedule(self, handler: Any, path: str, recursive: bool) -> None:
        self._handler = handler
        self.trees |= {path}

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        before: dict[str, tuple[int, ...]] = {}
        pause = 0.0
        while not self._stopped.wait(pause):
            start = time.thread_time()
            now = {path: self._state(path) for path in self._watched()}
            pause = max(0.025, 15 * (time.thread_time() - start))
            # A path that is new to us may have changed since the build read it.
            new = (now[path][0] for path in now.keys() - before.keys())
            changed = any(now.get(path) != state for path, state in before.items())
            if changed or max(new, default=0) > self.build_started:
                self._handler.on_any_event(FileModifiedEvent(""))
            before = now

    def _watched(self) -> Iterator[str]:
        yield from [*self.paths, *self.listings]
        for tree in list(self.trees):
            yield tree
            for parent, folders, names in os.walk(tree, followlinks=True):
                folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
                yield from (parent + os.sep + name for name in names if name[0] != ".")

    def _state(self, path: str) -> tuple[int, ...]:
        try:
            status = os.stat(path)  # noqa: PTH116 (several times cheaper than a Path)
        except (OSError, ValueError):
            return (0,)
        if not stat.S_ISREG(status.st_mode) and path not in self.listings:
            return (1,)
        return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino
