"""Lives in a notebook's kernel: shows objects as a page does, and notes what the cells read."""

import itertools
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import IPython

from mkdocs_rechenweg import reads
from mkdocs_rechenweg.model import PageError, Run
from mkdocs_rechenweg.running.showing import explain, show
from mkdocs_rechenweg.running.unseen import Unseen
from mkdocs_rechenweg.running.worker import distrust_bytecode

finish: Callable[..., None]


def start(folder: str) -> None:
    global finish
    desk, shell = Path(folder), IPython.get_ipython()
    job = pickle.loads((desk / "job").read_bytes())
    os.chdir(job.folder)
    distrust_bytecode()
    recording = reads.recording(all_threads=True)
    recorder, unseen = recording.__enter__(), Unseen(job.project, sys.modules)
    recorder.note("create", desk)
    progress = (desk / "progress").open("ab", buffering=0)
    numbers, current = itertools.count(), 0
    plain_format = shell.display_formatter.format

    def rich_format(thing: Any, **options: Any) -> Any:
        shown = show(thing)
        return plain_format(thing, **options) if shown is None else ({"text/markdown": shown}, {})

    def before_cell(_: Any) -> None:
        nonlocal current
        current = min(next(numbers), len(job.steps) - 1)
        progress.write(b"%d\n" % current)

    def after_cell(result: Any) -> None:
        if error := result and (result.error_before_exec or result.error_in_exec):
            account(PageError(explain(error), job.steps[current].line))

    def account(error: PageError | None = None) -> None:
        recording.__exit__(None, None, None)
        hints = [*(step.code for step in job.steps), *shell.user_ns.values()]
        run = Run(reads=unseen.guess(recorder, hints) | recorder.result(), error=error)
        (desk / "kernel").write_bytes(pickle.dumps(run))

    finish, shell.display_formatter.format = account, rich_format
    shell.events.register("pre_run_cell", before_cell)
    shell.events.register("post_run_cell", after_cell)
