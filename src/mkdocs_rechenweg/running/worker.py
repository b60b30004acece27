"""A process that loads the common libraries once and forks a child for each page.

It is told on standard input which folder (a "desk") holds the next job, and answers with a line
when the child has ended. Without fork it does one job itself, and its end is the answer.
"""

import gc
import importlib
import io
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

from mkdocs_rechenweg import reads
from mkdocs_rechenweg.model import Job

# The system libraries of macOS may crash in a forked child.
_FORKS = hasattr(os, "fork") and sys.platform != "darwin"


def distrust_bytecode() -> None:
    """A .pyc counts as current if size and second match, which a quick edit can satisfy."""
    cached = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if reads.is_library(loader.path):
            return cached(loader, name)
        return compile(loader.get_data(loader.path), loader.path, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]


def _preload() -> None:
    import matplotlib.pyplot  # noqa: F401
    from matplotlib.figure import Figure

    # The first figure fills font caches that every later one uses.
    figure = Figure()
    figure.subplots().plot([0, 1], "o-")
    figure.savefig(io.StringIO(), format="svg")
    for name in ("mkdocs_rechenweg.running.blocks", "mkdocs_rechenweg.running.drawn"):
        importlib.import_module(name)
    package = importlib.import_module("rechenweg")
    for name in dir(package):
        getattr(package, name)


def _work(desk: Path, recorder: reads.Recorder) -> None:
    recorder.handed_over = None  # So far, it was the worker's doing.
    recorder.note("create", desk)
    job: Job = pickle.loads((desk / "job").read_bytes())
    os.chdir(job.folder)
    progress = (desk / "progress").open("ab", buffering=0)
    if job.is_notebook:
        from mkdocs_rechenweg.running.notebook import run_notebook

        run = run_notebook(job, desk)
    else:
        from mkdocs_rechenweg.running.blocks import run_page

        run = run_page(job, desk, recorder, lambda index: progress.write(b"%d\n" % index))
    (desk / "run").write_bytes(pickle.dumps(run))


def _end_with(orders: int) -> None:
    """Endless code must end even if the build that would have stopped it is killed."""
    os.read(orders, 1)
    if _FORKS:
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def main(preload: bool) -> None:
    orders, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    distrust_bytecode()
    with reads.recording(all_threads=True) as recorder:
        if preload and _FORKS:
            with suppress(Exception):  # The page that imports the same will report it.
                _preload()
            gc.freeze()
        while desk := orders.readline().strip():
            if _FORKS and os.fork():
                os.wait()
                answers.write("\n")
                continue
            try:
                threading.Thread(target=_end_with, args=[orders.fileno()], daemon=True).start()
                _work(Path(desk), recorder)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(0)


if __name__ == "__main__":
    main("preload" in sys.argv)
