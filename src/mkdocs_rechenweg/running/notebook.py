"""Has mkdocs-jupyter run the cells of a notebook, and takes their outputs as Markdown."""

import json
import os
import pickle
import re
import sys
from pathlib import Path
from typing import Any

import nbformat
from markdown_exec import add_source, code_block
from mkdocs_jupyter import convert
from mkdocs_jupyter.config import settings
from nbclient.exceptions import CellExecutionError, DeadKernelError

from mkdocs_rechenweg.model import Block, Job, PageError, Run, parcel
from mkdocs_rechenweg.running.recorded import block_output
from rechenweg.errors import RechenwegError


def run_notebook(job: Job, desk: Path) -> Run:
    blocks = [step for step in job.steps if isinstance(step, Block)]
    failure = None
    try:
        cells = _execute([block.code for block in blocks], desk)
    except (CellExecutionError, DeadKernelError):
        failure = "Die Zelle hat den Kernel beendet."
    # The kernel keeps its own account of what it read and of what went wrong.
    run: Run = pickle.loads((desk / "kernel").read_bytes()) if (desk / "kernel").exists() else Run()
    if failure and not run.error:
        run.error = PageError(
            failure, blocks[int((desk / "progress").read_text().split()[-1])].line
        )
    if run.error:
        return run
    for block, cell in zip(blocks, cells[1:-1], strict=True):
        printed = "\n\n".join(filter(None, map(_markdown, _joined(cell["outputs"]))))
        where = block.options.get("source")
        layout: Any = {"location": where, "language": "python", "tabs": ("Code", "Ergebnis")}
        text = add_source(source=block.code, output=printed, **layout) if where else printed
        try:
            run.outputs.append(block_output(re.sub(r"(?m)^`{8,}.*", "", printed), text))
        except RechenwegError as error:
            run.error = PageError(str(error), block.line)
            break
    return run


def _execute(codes: list[str], desk: Path) -> list[dict[str, Any]]:
    """A first and a last cell of our own start and end the kernel's account."""
    kernel = "__import__('mkdocs_rechenweg.running.kernel').running.kernel"
    codes = [f"{kernel}.start({str(desk)!r})", *codes, f"{kernel}.finish()"]
    v4: Any = nbformat.v4
    notebook = v4.new_notebook(cells=[v4.new_code_cell(code) for code in codes])
    # Always this Python, and none of the author's own Jupyter settings or startup files.
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    argv += ["--HistoryManager.enabled=False", "--log-level=ERROR"]
    transport = {"transport": "ipc", "ip": str(desk / "socket")} if os.name == "posix" else {}
    files = {
        "cells.ipynb": json.dumps(notebook),
        "kernels/rechenweg/kernel.json": json.dumps({"argv": argv, "language": "python"}),
        "jupyter_nbconvert_config.json": json.dumps({"KernelManager": transport}),
        # In place of Jupyter's HTML, which brings its own styles and scripts.
        "mkdocs_html/notebook.html.j2": "{{ nb.cells | tojson }}",
    }
    for name, content in files.items():
        (desk / name).parent.mkdir(parents=True, exist_ok=True)
        (desk / name).write_text(content, encoding="utf-8")
    os.environ |= dict.fromkeys(["JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"], str(desk))
    del os.environ["MPLBACKEND"]
    settings.templates_dir = str(desk)
    path = str(desk / "cells.ipynb")
    result = convert.nb2html(path, execute=True, kernel_name="rechenweg", allow_errors=False)
    return list(json.JSONDecoder().raw_decode(result.lstrip())[0])


def _joined(outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Where a stream is cut into pieces depends on timing. Warnings go to the terminal."""
    joined: list[dict[str, Any]] = []
    for output in outputs:
        if output.get("name") == "stderr":
            sys.stderr.write(output["text"])
        elif joined and "text" in output and "text" in joined[-1]:
            joined[-1]["text"] += output["text"]
        else:
            joined.append(output)
    return joined


def _markdown(output: dict[str, Any]) -> str:
    data = output.get("data") or {"text/plain": output.get("text", "")}
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return str(data[kind])
    for kind in ("text/html", "image/svg+xml"):
        if kind in data:
            return parcel(html=data[kind])
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            return f"![Ausgabe der Zelle](data:{kind};base64,{data[kind].strip()})"
    text = data.get("text/plain", "").rstrip("\n")
    return code_block("{.text .rw-output}", text) if text else ""
