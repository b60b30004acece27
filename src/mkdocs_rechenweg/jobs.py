"""What a page asks to be computed, and what comes back."""

import ast
import base64
import json
import re
from dataclasses import dataclass, field
from typing import Any

from rechenweg.errors import RechenwegError


class PageError(RechenwegError):
    """A fault at a line of the page in hand. Whoever knows the page puts its name in front."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message, line)
        self.message, self.line = message, line


# A request's repr is its cache key, so lines stay out of it: moving one must not run it again.
@dataclass
class CodeBlock:
    language: str
    code: str
    options: dict[str, str]
    line: int = field(repr=False)

    def has(self, switch: str) -> bool:
        return self.options.get(switch, "").lower() in ("on", "yes", "true", "1")


@dataclass
class Value:
    expression: str
    in_formula: bool
    line: int = field(repr=False)

    def split_format(self) -> tuple[str, str]:
        """`x:.2f` as `x` and `.2f`. A colon may also belong to the Python, as in a slice."""
        whole = " ".join(self.expression.splitlines())
        try:
            ast.parse(whole, mode="eval")
        except SyntaxError:
            if ":" in whole:
                expression, _, spec = whole.rpartition(":")
                return expression, spec
        return whole, ""


Request = CodeBlock | Value


@dataclass
class Job:
    requests: list[Request]
    folder: str
    is_notebook: bool
    extra: dict[str, Any]


@dataclass
class Output:
    """The result of a request: Markdown for a block, plain text or TeX for a value."""

    text: str
    recorded: str
    is_tex: bool = False
    files: dict[str, str] = field(default_factory=dict)
    ledgers: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass
class Reads:
    """The files and folders that a page's code opened, libraries apart."""

    read: set[str] = field(default_factory=set)
    written: set[str] = field(default_factory=set)
    complete: bool = True  # False after a program, the network or compiled code unknown to us.


@dataclass
class Run:
    outputs: list[Output] = field(default_factory=list)
    reads: Reads = field(default_factory=Reads)
    error: PageError | None = None
    fingerprint: str = ""  # Of the outputs.


# Begins the lines of `Output.recorded` that a ledger in format 1 does not have.
DETAIL = "↳ "

# What is not Markdown travels inside it as a parcel, and so keeps its place among the printed text.
PARCEL = re.compile("\ue002([A-Za-z0-9+/=]+)\ue003")


def parcel(**content: Any) -> str:
    return f"\ue002{base64.b64encode(json.dumps(content).encode()).decode()}\ue003"


def unpack(packed: str) -> dict[str, Any]:
    return dict(json.loads(base64.b64decode(packed)))
