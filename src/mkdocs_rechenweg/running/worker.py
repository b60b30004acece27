"""The process that runs one job, which it finds on a desk.

Without a desk as its argument, the process is the forker. That loads each common library once,
and forks a worker for each desk that it is sent.
"""

import ast
import gc
import io
import os
import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import NoReturn

from mkdocs_rechenweg.jobs import CodeBlock, Job
from mkdocs_rechenweg.running.desk import Desk
from mkdocs_rechenweg.running.reads import Listener

_SHARED = {"rechenweg", "numpy", "matplotlib", "scipy", "pandas", "statsmodels"}


def main() -> None:
    gc.set_threshold(50_000)  # Imports and figures make many objects, and little garbage.
    pool = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    listener = Listener()
    _import_markdown_exec_alone()
    if sys.argv[1:]:
        _work(Desk(sys.argv.pop()), pool, listener)
    else:
        _fork_on_order(socket.socket(fileno=pool), listener)


def _import_markdown_exec_alone() -> None:
    """If it finds MkDocs it loads that too, which takes as long as a page."""
    sys.modules["mkdocs"] = None  # type: ignore[assignment]
    import_module("markdown_exec")
    del sys.modules["mkdocs"]


def _fork_on_order(orders: socket.socket, listener: Listener) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Nobody waits for the workers here.
    while True:
        name, descriptors, _, _ = socket.recv_fds(orders, bufsize=4096, maxfds=1)
        if not name:
            return
        desk, lifeline = Desk(os.fsdecode(name)), descriptors[0]
        job = desk.get("job")  # None if the pool has given up on it.
        if job and not job.is_notebook:
            _preload(job)
        if os.fork() == 0:
            orders.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            os.set_inheritable(lifeline, False)
            _work(desk, lifeline, listener)
        os.close(lifeline)


def _preload(job: Job) -> None:
    """Does the imports that the page would do, so that the next page finds them done."""
    import_module("mkdocs_rechenweg.running.blocks")
    for block in (request for request in job.requests if isinstance(request, CodeBlock)):
        with suppress(Exception):  # The page will meet the same error, and report it.
            for statement in filter(_is_shared_import, ast.parse(block.code).body):
                exec(ast.unparse(statement), {})
    if "matplotlib.figure" in sys.modules:
        _warm_up()
    gc.freeze()


def _is_shared_import(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom(module=str(name)) | ast.Import(names=[ast.alias(name=name)]):
            return name.partition(".")[0] in _SHARED
    return False


@cache
def _warm_up() -> None:
    """The first figure fills font caches that every later one uses."""
    from matplotlib.figure import Figure

    import_module("mkdocs_rechenweg.running.figures")
    import_module("numpy.random")  # numpy would load it on first use, so in each page.
    figure = Figure()
    figure.subplots().plot([0, 1], "o-")
    figure.savefig(io.StringIO(), format="svg")


def _work(desk: Desk, lifeline: int, listener: Listener) -> NoReturn:
    try:
        desk.put("pid", os.getpid())
        threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
        job = desk.get("job")
        os.chdir(job.folder)
        if job.is_notebook:
            from mkdocs_rechenweg.running.notebook import run_notebook

            run = run_notebook(job, desk)
        else:
            from mkdocs_rechenweg.running.blocks import run_page

            run = run_page(job, desk, listener)
        desk.put("run", run)
    except OSError as error:  # A full disk, which needs no traceback.
        print(error, file=sys.stderr)
    except Exception:
        traceback.print_exc()
    finally:
        _end()


def _end_with(lifeline: int) -> None:
    """Endless code must end even if the build that would have stopped it is killed."""
    os.read(lifeline, 1)
    _end()


def _end() -> NoReturn:
    """At once, and with all that the page has started."""
    if hasattr(os, "killpg"):
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    main()
