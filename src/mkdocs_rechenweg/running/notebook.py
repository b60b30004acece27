"""Has mkdocs-jupyter run the cells of a notebook, and takes their outputs as Markdown."""

import json
import os
import re
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
from mkdocs_jupyter import convert
from mkdocs_jupyter.config import settings
from nbclient.exceptions import CellExecutionError, DeadKernelError

from mkdocs_rechenweg.jobs import CodeBlock, Job, PageError, Run
from mkdocs_rechenweg.running.desk import Desk
from mkdocs_rechenweg.running.outputs import as_markdown
from mkdocs_rechenweg.running.recorded import block_output
from rechenweg.errors import RechenwegError

_FENCE = re.compile(r"(?m)^`{8,}.*")  # As markdown-exec puts around plain text.


def run_notebook(job: Job, desk: Desk) -> Run:
    blocks = [request for request in job.requests if isinstance(request, CodeBlock)]
    cells = []
    with suppress(CellExecutionError, DeadKernelError):
        cells = _execute(blocks, desk.folder)
    # The kernel keeps its own account of what it read and of what went wrong.
    run: Run | None = desk.get("account")
    if run is None:
        line = blocks[desk.current_request()].line
        return Run(error=PageError("Die Zelle hat den Kernel beendet.", line))
    if run.error:
        return run
    for block, cell in zip(blocks, cells[1:], strict=True):
        printed = as_markdown(cell["outputs"])
        try:
            run.outputs.append(block_output(_FENCE.sub("", printed), printed, block))
        except RechenwegError as error:
            run.error = PageError(str(error), block.line)
            break
    return run


def _execute(blocks: list[CodeBlock], folder: Path) -> list[dict[str, Any]]:
    """A first cell of our own starts the kernel's account."""
    kernel = "__import__('mkdocs_rechenweg.running.kernel').running.kernel"
    v4: Any = nbformat.v4
    cells = [v4.new_code_cell(f"{kernel}.start({str(folder)!r})")]
    for block in blocks:
        code = block.code if block.code.strip() else "pass"  # An empty cell would not be counted.
        tags = ["raises-exception"] if block.has("errors") else []
        cells.append(v4.new_code_cell(code, metadata={"tags": tags}))
    # Always this Python, and none of the author's own Jupyter settings or startup files.
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    argv += ["--HistoryManager.enabled=False", "--log-level=ERROR"]
    transport = {"transport": "ipc", "ip": str(folder / "socket")} if os.name == "posix" else {}
    # A kernel that is asked to end often hangs for seconds.
    config = {"KernelManager": transport, "NotebookClient": {"shutdown_kernel": "immediate"}}
    files = {
        "cells.ipynb": json.dumps(v4.new_notebook(cells=cells)),
        "kernels/rechenweg/kernel.json": json.dumps({"argv": argv, "language": "python"}),
        "jupyter_nbconvert_config.json": json.dumps(config),
        # In place of Jupyter's HTML, which brings its own styles and scripts.
        "mkdocs_html/notebook.html.j2": "{{ nb.cells | tojson }}",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    os.environ |= dict.fromkeys(["JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"], str(folder))
    del os.environ["MPLBACKEND"]
    warnings.filterwarnings("ignore", "Proactor event loop")  # On Windows. zmq then helps itself.
    settings.templates_dir = str(folder)
    path = str(folder / "cells.ipynb")
    result = convert.nb2html(path, execute=True, kernel_name="rechenweg", allow_errors=False)
    return list(json.JSONDecoder().raw_decode(result.lstrip())[0])
