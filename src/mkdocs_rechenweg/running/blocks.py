"""Runs a page's blocks through markdown-exec, and its inline values between them."""

import builtins
import html
import logging
import os
import sys
import traceback
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import Any

import markdown_exec
from markdown import Markdown

from mkdocs_rechenweg.cache import is_library
from mkdocs_rechenweg.jobs import PARCEL, CodeBlock, Job, Output, PageError, Run, Value, parcel
from mkdocs_rechenweg.running.desk import Desk
from mkdocs_rechenweg.running.patching import replaced
from mkdocs_rechenweg.running.reads import Listener
from mkdocs_rechenweg.running.recorded import blank_missing, block_output, refuse_not_finite
from mkdocs_rechenweg.running.showing import explain, inline, show
from rechenweg.errors import RechenwegError

_FILENAME = "<Block {}>"
_PLAIN_PRINT = print
_MARKDOWN = Markdown()  # markdown-exec wants one, though it converts nothing here.


def run_page(job: Job, desk: Desk, listener: Listener) -> Run:
    page, run = _Page(job, desk.folder / "printed"), Run()
    desk.start_counting()
    listener.begin()
    for index, request in enumerate(job.requests):
        desk.count_request()
        try:
            if isinstance(request, CodeBlock):
                run.outputs.append(page.block(request, index))
            else:
                run.outputs.append(page.value(request))
        except BaseException as error:
            run.error = _located(error, job, index)
            break
    page.namespace.clear()  # This closes files that it left open, before the process is killed.
    run.reads = listener.reads()
    return run


def _located(error: BaseException, job: Job, index: int) -> PageError:
    request = job.requests[index]
    if isinstance(request, Value):
        return PageError(f"{{{{ {request.expression} }}}}: {explain(error)}", request.line)
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    starts = {_FILENAME.format(number): each.line for number, each in enumerate(job.requests)}
    lines = [starts[name] + (line or 0) for name, line in frames if name in starts]
    if not lines:
        return PageError(explain(error), request.line)
    file, line = [(file, line) for file, line in frames if not is_library(file)][-1]
    in_own_module = not file.startswith("<") and not isinstance(error, RechenwegError)
    return PageError(explain(error) + (f" ({file}:{line})" if in_own_module else ""), lines[-1])


class _Raising(logging.Logger):
    """markdown-exec only logs a command that failed."""

    def handle(self, record: logging.LogRecord) -> None:
        said = record.getMessage().rpartition("Output is:")[2].strip()
        raise RechenwegError(f"Der Befehl ist fehlgeschlagen. {said}")


class _Page:
    """Takes over its process: standard output and `__main__` are the page's."""

    def __init__(self, job: Job, printed: Path) -> None:
        sys.modules["__main__"] = ModuleType("__main__")
        self.namespace = vars(sys.modules["__main__"])
        self.namespace["extra"] = job.extra
        # On the descriptor, so that the output of programs and compiled code is kept too.
        with printed.open("wb") as target:
            os.dup2(target.fileno(), 1)
        self._stdout, self._printed = sys.stdout, printed.open(encoding="utf-8")
        markdown_exec.patch_loggers(lambda name: _Raising(name, logging.WARNING))

    def block(self, block: CodeBlock, index: int) -> Output:
        given = {name: value for name, value in block.options.items() if name != "nan"}
        options: dict[str, Any] = {}
        markdown_exec.validator(block.language, given, options, {}, _MARKDOWN)
        # markdown-exec has no way to leave its Markdown for the conversion of the whole page.
        with replaced(markdown_exec.MarkdownConverter, "convert", _unconverted):
            if block.language in ("python", "py"):
                return self._python(block, _FILENAME.format(index), options)
            text = markdown_exec.formatter(block.code, block.language, "", options, _MARKDOWN)
        return block_output(str(text), str(text), block)

    def _python(self, block: CodeBlock, filename: str, options: dict[str, Any]) -> Output:
        saved: list[str] = []
        with ExitStack() as patches:
            if not (options["result"] or options["source"] == "console"):
                # In builtins, so that a module which the page calls can show things too.
                patches.enter_context(replaced(builtins, "print", self._print))
            if "savefig" in block.code or "matplotlib.figure" in sys.modules:
                from mkdocs_rechenweg.running.figures import noting_saved

                patches.enter_context(noting_saved(saved))
            printed = ""
            is_html = options.pop("html")  # It travels as a parcel instead.

            def run(code: str, **_: Any) -> str:
                nonlocal printed
                exec(compile(code, filename, "exec"), self.namespace)
                self._stdout.flush()
                printed = self._printed.read()
                if is_html and printed and not PARCEL.search(printed):
                    printed = parcel(html=blank_missing(printed))
                return printed.rstrip("\n")

            text = markdown_exec.base_format(
                language="python", run=run, code=block.code, md=_MARKDOWN, **options
            )
        return block_output(printed, str(text), block, saved)

    def _print(self, *things: Any, **options: Any) -> None:
        if (options.get("file") or sys.stdout) is self._stdout:
            things = tuple(map(_printable, things))
        _PLAIN_PRINT(*things, **options)

    def value(self, value: Value) -> Output:
        expression, spec = value.split_format()
        output = inline(eval(expression, self.namespace), spec, value.in_formula)
        refuse_not_finite(output.recorded)
        return output


def _printable(thing: Any) -> Any:
    if (shown := show(thing)) is not None:
        return shown
    if any("__str__" in vars(kind) for kind in type(thing).__mro__ if kind is not object):
        return thing
    text = repr(thing)  # Nobody meant it as Markdown, and data in it may look like markup.
    return parcel(html=f"<pre>{html.escape(text)}</pre>") if "\n" in text else text


def _unconverted(_: object, text: str, stash: dict[str, str] | None = None, **__: Any) -> str:
    for placeholder, markup in (stash or {}).items():
        text = text.replace(placeholder, parcel(html=markup))
    return text
