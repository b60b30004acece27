"""Lives in a notebook's kernel: shows objects as a page does, and notes what the cells read."""

import os
from typing import Any

import IPython
from IPython.core.formatters import DisplayFormatter

from mkdocs_rechenweg.jobs import PageError, Run
from mkdocs_rechenweg.running.desk import Desk
from mkdocs_rechenweg.running.reads import Listener
from mkdocs_rechenweg.running.showing import explain, show


class _Formatter(DisplayFormatter):
    def format(self, obj: Any, include: Any = None, exclude: Any = None) -> Any:
        if (shown := show(obj)) is not None:
            return {"text/markdown": shown}, {}
        return super().format(obj, include, exclude)  # type: ignore[no-untyped-call]


def start(folder: str) -> None:
    """Puts its account on the desk after the last cell or the first error."""
    desk, shell = Desk(folder), IPython.get_ipython()
    job = desk.get("job")
    os.chdir(job.folder)
    desk.start_counting()
    listener, index = Listener(), -1

    def before_cell(cell: Any) -> None:
        nonlocal index
        if cell.store_history:  # Not a cell within a cell, as `%%capture` runs one.
            index += 1
            desk.count_request()

    def after_cell(result: Any) -> None:
        if index < 0 or not result.info.store_history:
            return
        block = job.requests[index]
        raised = result.error_before_exec or result.error_in_exec
        failed = raised and not block.has("errors")
        if failed or block is job.requests[-1]:
            error = PageError(explain(raised), block.line) if failed else None
            shell.reset(new_session=False)  # This closes files, before the kernel is killed.
            desk.put("account", Run(reads=listener.reads(), error=error))

    shell.display_formatter = _Formatter(parent=shell)
    shell.events.register("pre_run_cell", before_cell)
    shell.events.register("post_run_cell", after_cell)
