"""Runs a page's blocks through markdown-exec, and its inline values between them."""

import ast
import builtins
import html
import logging
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import markdown_exec
from markdown import Markdown

from mkdocs_rechenweg import reads
from mkdocs_rechenweg.model import Block, Job, Output, PageError, Run, Value, parcel
from mkdocs_rechenweg.running.recorded import block_output, refuse_not_finite
from mkdocs_rechenweg.running.showing import explain, inline, show
from mkdocs_rechenweg.running.unseen import Unseen
from rechenweg.errors import RechenwegError

_FILENAME = "<Block {}>"


def run_page(job: Job, desk: Path, recorder: reads.Recorder, at: Callable[[int], object]) -> Run:
    page, run, unseen = _Page(job, desk / "printed"), Run(), Unseen(job.project)
    for index, step in enumerate(job.steps):
        at(index)
        try:
            output = page.block(step, index) if isinstance(step, Block) else page.value(step)
            run.outputs.append(output)
        except BaseException as error:
            run.error = _located(error, job, index)
            break
    run.reads = recorder.result()
    code = [step.code if isinstance(step, Block) else step.expression for step in job.steps]
    run.reads = unseen.guess(recorder, [*code, *page.namespace.values()]) | run.reads
    return run


def _located(error: BaseException, job: Job, index: int) -> PageError:
    step = job.steps[index]
    if isinstance(step, Value):
        return PageError(f"{{{{ {step.expression} }}}}: {explain(error)}", step.line)
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    starts = {_FILENAME.format(number): each.line for number, each in enumerate(job.steps)}
    lines = [starts[name] + (line or 0) for name, line in frames if name in starts]
    name, line = [each for each in frames if not reads.is_library(each[0])][-1]
    elsewhere = lines and name[0] != "<" and not isinstance(error, RechenwegError)
    origin = f" ({name}:{line})" if elsewhere else ""
    return PageError(explain(error) + origin, lines[-1] if lines else step.line)


class _Raising(logging.Logger):
    """markdown-exec only logs a command that failed."""

    def handle(self, record: logging.LogRecord) -> None:
        said = record.getMessage().rpartition("Output is:")[2].strip()
        raise RechenwegError(f"Der Befehl ist fehlgeschlagen. {said}")


class _Page:
    """Takes over its process: standard output, `print` and `__main__` are the page's."""

    def __init__(self, job: Job, printed: Path) -> None:
        sys.modules["__main__"] = ModuleType("__main__")
        self.namespace = vars(sys.modules["__main__"])
        self.namespace["extra"] = job.extra
        # On the descriptor, so that the output of programs and compiled code is kept too.
        os.dup2(os.open(printed, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
        self._stdout, self._printed = sys.stdout, printed.open(encoding="utf-8")
        self._rich, self._plain_print, builtins.print = True, print, self._print
        self._markdown, self._saved = Markdown(), list[str]()
        markdown_exec.patch_loggers(lambda name: _Raising(name, logging.WARNING))
        # The page is converted as a whole later on, so here the Markdown itself is the result.
        markdown_exec.MarkdownConverter.convert = _unconverted  # type: ignore[method-assign,assignment]

    def _print(self, *things: Any, **options: Any) -> None:
        if self._rich and (options.get("file") or sys.stdout) is self._stdout:
            things = tuple(map(_printable, things))
        self._plain_print(*things, **options)

    def block(self, block: Block, index: int) -> Output:
        options: dict[str, Any] = {}
        markdown_exec.validator(block.language, dict(block.options), options, {}, self._markdown)
        if block.language not in ("python", "py"):
            text = markdown_exec.formatter(block.code, block.language, "", options, self._markdown)
            return block_output(str(text), str(text))
        self._rich = not (options["result"] or options["source"] == "console")
        is_html, options["html"] = options["html"], False
        printed = notes = ""

        def run(code: str, **_: Any) -> str:
            nonlocal printed, notes
            if "savefig" in code:
                _watch_savefig(self._saved)
            exec(compile(code, _FILENAME.format(index), "exec"), self.namespace)
            self._stdout.flush()
            printed = self._printed.read()
            if "\ue002" not in printed:
                notes = "".join(f"\n{data}" for data in self._saved)
                printed = parcel(html=printed) if is_html and printed else printed
            self._saved.clear()
            return printed.rstrip("\n")

        text = markdown_exec.base_format(
            language="python", run=run, code=block.code, md=self._markdown, **options
        )
        return block_output(printed + notes, str(text))

    def value(self, value: Value) -> Output:
        expression, spec = " ".join(value.expression.splitlines()), ""
        try:
            ast.parse(expression, mode="eval")
        except SyntaxError:
            if ":" in expression:
                expression, _, spec = expression.rpartition(":")
        output = inline(eval(expression, self.namespace), spec, value.in_formula)
        refuse_not_finite(output.recorded)
        return output


def _printable(thing: Any) -> Any:
    if (shown := show(thing)) is None and type(thing).__str__ is vars(object)["__str__"]:
        text = repr(thing)  # Nobody meant it as Markdown, and data in it may look like markup.
        return parcel(html=f"<pre>{html.escape(text)}</pre>") if "\n" in text else text
    return thing if shown is None else shown


def _unconverted(_: object, text: str, stash: dict[str, str] | None = None, **__: Any) -> str:
    for placeholder, markup in (stash or {}).items():
        text = text.replace(placeholder, parcel(html=markup))
    return text


def _watch_savefig(saved: list[str]) -> None:
    """A page may print image bytes of its own. The ledger still gets the data drawn in them."""
    from matplotlib.figure import Figure

    from mkdocs_rechenweg.running.drawn import drawn

    if (save := Figure.savefig).__name__ == "savefig":

        def noting(figure: Figure, *arguments: Any, **options: Any) -> None:
            saved.append(drawn(figure))
            save(figure, *arguments, **options)

        Figure.savefig = noting  # type: ignore[method-assign,assignment]
