"""Runs a lesson's shown code for a reader, and renders what it prints."""

import ast
import io
import sys
import traceback
from contextlib import redirect_stdout, suppress
from types import ModuleType
from typing import Any, TypedDict

from rechenweg.document import Document, Note, Preformatted
from rechenweg.errors import RechenwegError
from rechenweg.export import html
from rechenweg.numbers import german
from rechenweg.steps import Formula

_LONGEST_OUTPUT = 200_000


class Code(TypedDict):
    code: str
    whole: bool  # False if it needs what a browser lacks. It then runs for the names it can give.


class _NoFigures(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *_, **__: Note("Diese Abbildung braucht matplotlib, das im Browser fehlt.")


class _Transcript(io.TextIOBase):
    """Text and documents, in the order in which they were printed."""

    def __init__(self, math: html.MathWriter) -> None:
        self._math, self._parts, self._text, self._size = math, list[str](), list[str](), 0

    def write(self, text: str) -> int:
        self._count(text)
        self._text.append(text)
        return len(text)

    def print(self, *things: Any, **options: Any) -> None:
        documents = [thing.definition if isinstance(thing, Formula) else thing for thing in things]
        if options.get("file") or not any(map(html.can_show, documents)):
            print(*things, **options)
            return
        for thing in documents:
            if html.can_show(thing):
                self._end_text()
                self._parts.append(self._count(html.fragment(Document(thing), self._math)))
            else:
                print(thing)

    def _count(self, text: str) -> str:
        self._size += len(text)
        if self._size > _LONGEST_OUTPUT:
            raise RechenwegError(f"Die Ausgabe ist länger als {german(_LONGEST_OUTPUT)} Zeichen.")
        return text

    def _end_text(self) -> None:
        if text := "".join(self._text).strip("\n"):
            self._parts.append(html.fragment(Preformatted(text)))
        self._text.clear()

    def html(self) -> str:
        self._end_text()
        return "\n".join(self._parts)


def answer(blocks: list[Code], math: html.MathWriter) -> dict[str, str]:
    """The last block's output. All run afresh, so it depends only on the code that she sees."""
    if sys.platform == "emscripten":
        sys.modules["rechenweg.figures"] = _NoFigures("rechenweg.figures")
    names: dict[str, Any] = {"__name__": "__main__"}
    for block in blocks:
        output = _Transcript(math)
        names["print"] = names["display"] = output.print
        try:
            with redirect_stdout(output):
                run = _run_whole if block["whole"] else _run_parts
                run(block["code"], names)
        except (Exception, SystemExit) as error:
            if block is not blocks[-1]:
                return {"html": "", "problem": f"In einem früheren Block: {_explain(error)}"}
            return {"html": output.html(), "problem": _explain(error)}
    return {"html": output.html(), "problem": ""}


def _run_whole(code: str, names: dict[str, Any]) -> None:
    """As in a notebook, the value of a last expression is shown."""
    module = ast.parse(code, "<Block>")
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, "<Block>", "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), "<Block>", "eval"), names)
        if value is not None:
            names["display"](value)


def _run_parts(code: str, names: dict[str, Any]) -> None:
    with suppress(SyntaxError):
        for statement in ast.parse(code).body:
            with suppress(Exception):
                exec(compile(ast.Module([statement], []), "<Block>", "exec"), names)


def _explain(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == "<Block>"]
    reason = str(error)
    if isinstance(error, SyntaxError):
        lines, reason = [error.lineno], error.msg
    if not isinstance(error, RechenwegError):
        reason = f"{type(error).__name__}: {reason}"
    return f"Zeile {lines[-1]}: {reason}" if lines else reason
