"""Runs each job in a process of its own, one for each core, and stops those that take too long."""

import errno
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from mkdocs_rechenweg.cache import digest
from mkdocs_rechenweg.jobs import Job, PageError, Run
from mkdocs_rechenweg.running.desk import Desk

# The system libraries of macOS may crash in a forked child.
_FORKS = hasattr(os, "fork") and sys.platform != "darwin"
_CORES = min(os.cpu_count() or 1, 4)
_GLANCE = 0.05  # Seconds between two looks at the clock.
_FULL = 1_000_000  # Free bytes below which a missing result is the disk's fault.
_SHELL_BOOKKEEPING = {"_", "OLDPWD", "SHLVL"}


class Pool:
    def __init__(self, folder: Path, timeout: float) -> None:
        self._folder, self._timeout = folder, timeout
        self.environment = {
            "MATPLOTLIBRC": os.devnull,  # One's personal settings would not be those of the CI.
            **{name: os.environ[name] for name in os.environ.keys() - _SHELL_BOOKKEEPING},
            "PYTHONHASHSEED": "0",  # The order of a set must not vary between builds.
            "PYTHONUTF8": "1",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONUNBUFFERED": "1",
            "MPLBACKEND": "module://mkdocs_rechenweg.running.figures",
            "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")]),
            "COLUMNS": "88",
            "OPENBLAS_NUM_THREADS": "1",  # Threads do not survive a fork.
        }
        self._threads, self._closing = ThreadPoolExecutor(_CORES), False
        self._forker: subprocess.Popen[bytes] | None = None
        self._ordering = threading.Lock()

    def submit(self, job: Job) -> Future[Run]:
        return self._threads.submit(self._run, job)

    def close(self) -> None:
        """Ends all processes. A later job starts anew."""
        self._closing = True
        self._threads.shutdown(cancel_futures=True)
        self._end_forker()
        self._threads, self._closing = ThreadPoolExecutor(_CORES), False

    def _run(self, job: Job) -> Run:
        with tempfile.TemporaryDirectory(prefix="rechenweg", ignore_cleanup_errors=True) as name:
            desk = Desk(name)
            desk.put("job", job)
            deadline = time.monotonic() + self._timeout
            in_time = self._fork(desk, deadline) if _FORKS else self._spawn(desk, deadline)
            run: Run | None = desk.get("run")
            if run:
                run.fingerprint = digest(run.outputs)
                return run
            if shutil.disk_usage(name).free < _FULL:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), name)
            request = job.requests[desk.current_request()]
        if in_time:
            return Run(error=PageError("Der Code hat seinen Prozess beendet.", request.line))
        message = f"Der Code der Seite lief länger als {self._timeout:g} s und wurde gestoppt."
        return Run(error=PageError(f"{message} Die Einstellung dafür heißt timeout.", request.line))

    def _spawn(self, desk: Desk, deadline: float) -> bool:
        """Whether the worker has ended in time."""
        with self._start(subprocess.PIPE, str(desk.folder)) as worker:
            while self._has_time(deadline):
                with suppress(subprocess.TimeoutExpired):
                    worker.wait(_GLANCE)
                    return True
            _kill(worker.pid)
        return False

    def _fork(self, desk: Desk, deadline: float) -> bool:
        """The same, for a worker that is no child of ours: its end of the lifeline closes."""
        lifeline, workers_end = socket.socketpair()
        with lifeline:
            with workers_end, self._ordering:
                if not self._forker or self._forker.poll() is not None:
                    self._start_forker()
                socket.send_fds(self._orders, [bytes(desk.folder)], [workers_end.fileno()])
            while self._has_time(deadline):
                if select.select([lifeline], [], [], _GLANCE)[0]:
                    return True
            if pid := desk.get("pid"):  # Otherwise it has not begun, and will find its desk gone.
                _kill(pid)
        return False

    def _has_time(self, deadline: float) -> bool:
        return not self._closing and time.monotonic() < deadline

    def _start_forker(self) -> None:
        self._end_forker()
        self._orders, forkers_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with forkers_end:
            self._forker = self._start(forkers_end.fileno())

    def _end_forker(self) -> None:
        if self._forker:
            self._forker.kill()
            self._forker.wait()
            self._orders.close()
            self._forker = None

    def _start(self, stdin: int, *arguments: str) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-P", "-m", "mkdocs_rechenweg.running.worker", *arguments]
        return subprocess.Popen(
            command, stdin=stdin, cwd=self._folder, env=self.environment, start_new_session=True
        )


def _kill(pid: int) -> None:
    """With its children, where the system has process groups."""
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(pid, signal.SIGKILL)
        else:
            os.kill(pid, signal.SIGTERM)
