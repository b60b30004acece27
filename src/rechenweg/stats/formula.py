"""Model formulas in R's spelling, parsed into a tree. Nothing in them is run as code."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from typing import NoReturn

from rechenweg.errors import RechenwegError

FUNCTIONS = ("I", "factor", "log", "log2", "log10", "sqrt", "exp", "abs")
_NUMBER = re.compile(r"(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:[eE][-+]?[0-9]{1,2})?")
_NAME = re.compile(r"(?:[^\W\d]|\.(?!\d))[\w.]*")
_TOKEN = re.compile(rf"`[^`]+`|{_NAME.pattern}|{_NUMBER.pattern}|\*\*|\S")
_MAX_TOKENS, _MAX_DEPTH = 400, 20


@dataclass(frozen=True)
class Node:
    """A column, a number, or an operator or function with its arguments."""

    kind: str
    text: str
    arguments: tuple[Node, ...] = ()

    def __str__(self) -> str:
        """As R names the term."""
        if self.kind == "column":
            return self.text if _NAME.fullmatch(self.text) else f"`{self.text}`"
        parts = [str(argument) for argument in self.arguments]
        if self.kind == "call":
            return f"{self.text}({parts[0]})"
        if len(parts) == 2:
            return (self.text if self.text in "^/" else f" {self.text} ").join(parts)
        return self.text + "".join(parts)

    @property
    def columns(self) -> list[str]:
        if self.kind == "column":
            return [self.text]
        return [name for argument in self.arguments for name in argument.columns]

    @property
    def is_factor(self) -> bool:
        return (self.kind, self.text) == ("call", "factor")


@dataclass(frozen=True)
class Formula:
    response: Node
    terms: tuple[Node, ...]
    has_intercept: bool

    def __str__(self) -> str:
        right = " + ".join(map(str, self.terms)) or "1"
        return f"{self.response} ~ {right}{'' if self.has_intercept else ' - 1'}"

    @property
    def inputs(self) -> list[str]:
        """The columns that a prediction needs."""
        return list(dict.fromkeys(name for term in self.terms for name in term.columns))


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        tokens = _TOKEN.findall(unicodedata.normalize("NFC", text))
        self.tokens = [{"**": "^", "−": "-", "–": "-"}.get(token, token) for token in tokens]
        self.depth = 0
        if len(tokens) > _MAX_TOKENS:
            raise RechenwegError("Die Formel ist zu lang.")

    def fail(self, problem: str) -> NoReturn:
        raise RechenwegError(f"Die Formel „{self.text}“ ist nicht lesbar. {problem}")

    def unexpected(self) -> NoReturn:
        if not self.tokens:
            self.fail("Am Ende fehlt ein Spaltenname oder eine Klammer.")
        hints = {
            "^": "Potenzen stehen in I(), etwa I(x^2).",
            "/": "Quotienten stehen in I(), etwa I(x/z).",
            ",": "Zahlen haben hier einen Dezimalpunkt, und Funktionen nur ein Argument.",
        } | dict.fromkeys("*:", "Ein Produkt zweier Zahlenspalten schreiben Sie als I(x * z).")
        default = "Namen mit Leer- oder Sonderzeichen stehen zwischen `Backticks`."
        self.fail(f"„{self.tokens[0]}“ passt hier nicht. {hints.get(self.tokens[0], default)}")

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in wanted else ""

    def sum(self) -> Node:
        node = self.product()
        while operator := self.take("+", "-"):
            node = Node("operator", operator, (node, self.product()))
        return node

    def product(self) -> Node:
        node = self.power()
        while operator := self.take("*", "/"):
            node = Node("operator", operator, (node, self.power()))
        return node

    def power(self) -> Node:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            self.fail("Sie ist zu tief verschachtelt.")
        node = Node("operator", "-", (self.power(),)) if self.take("-") else self.atom()
        if self.take("^"):
            node = Node("operator", "^", (node, self.power()))
        self.depth -= 1
        return node

    def atom(self) -> Node:
        token = self.tokens[0] if self.tokens else ""
        if _NUMBER.fullmatch(token):
            return Node("number", self.take(token))
        if token.startswith("`") and len(token) > 1:
            return Node("column", self.take(token)[1:-1])
        name = self.take(token) if _NAME.fullmatch(token) else ""
        if not self.take("("):
            return Node("column", name) if name else self.unexpected()
        if name and name not in FUNCTIONS:
            self.fail(
                f"Die Funktion „{name}“ gibt es nicht, nur {', '.join(FUNCTIONS)}. "
                "Ein Spaltenname mit Klammern steht zwischen `Backticks`."
            )
        node = Node("call", name, (self.sum(),))
        return node if self.take(")") else self.unexpected()

    def term(self) -> Node:
        node = self.atom()
        if node.kind == "call" and not node.text:
            self.fail("Eine Rechnung in Klammern steht in I(), etwa I(x + z).")
        if not node.columns and node.text not in ("0", "1"):
            self.fail(f"„{node}“ nennt keine Spalte. Heißt eine so, setzen Sie `Backticks`.")
        return node


def spellings(text: str, names: list[str]) -> dict[str, str]:
    """How the formula writes each column: in another letter case, where only one column fits."""
    written = dict.fromkeys(token.strip("`") for token in _Parser(str(text)).tokens)
    result = {name: name for name in names}
    for word in (word for word in written if word not in names and word not in FUNCTIONS):
        fitting = [name for name in names if name.casefold() == word.casefold()]
        if len(fitting) == 1 and fitting[0] not in written:
            result[fitting[0]] = word
    return result


def parse(text: str, names: list[str]) -> Formula:
    """`names` are the table's columns, for which a `.` stands."""
    if not isinstance(text, str) or "~" not in text:
        raise RechenwegError("Eine Formel hat die Form „y ~ x“: links von ~ steht das Kriterium.")
    parser = _Parser(text)
    if parser.take("~"):
        parser.fail("Links von ~ fehlt das Kriterium.")
    response = parser.term()
    if not parser.take("~"):
        parser.unexpected()
    if response.is_factor or not response.columns:
        parser.fail("Links von ~ muss eine Spalte mit Zahlen stehen.")
    terms: list[Node] = []
    has_intercept, sign = True, parser.take("+", "-") or "+"
    while sign:
        term = parser.term()
        meant = [term]
        if term == Node("column", "."):
            meant = [Node("column", name) for name in names if name not in response.columns]
        if term.kind == "number":
            has_intercept = (term.text == "1") == (sign == "+")
        elif sign == "+":
            terms = list(dict.fromkeys(terms + meant))
        elif term in terms:
            terms.remove(term)
        else:
            parser.fail(
                f"„- {term}“ entfernt einen Term, den das Modell nicht hat. Eine Differenz steht "
                "in I(), ein Name mit Bindestrich zwischen `Backticks`."
            )
        sign = parser.take("+", "-")
    if parser.tokens:
        parser.unexpected()
    if response in terms:
        parser.fail(f"„{response}“ steht auf beiden Seiten.")
    if not terms and not has_intercept:
        parser.fail("Sie enthält keinen Term.")
    return Formula(response, tuple(terms), has_intercept)
