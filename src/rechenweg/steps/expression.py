"""Small expressions over named quantities, built with Python's operators and evaluated exactly."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property

from rechenweg.errors import RechenwegError
from rechenweg.numbers import root_exactly

Lookup = Callable[["Symbol"], Fraction]
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Undefined(RechenwegError):
    """A formula has no value for its inputs."""


class Expression:
    operands: tuple[Expression, ...] = ()

    def evaluate(self, lookup: Lookup) -> Fraction:
        return self.apply(*[part.evaluate(lookup) for part in self.operands])

    def apply(self, *values: Fraction) -> Fraction:
        """The result for these values of the operands."""
        raise NotImplementedError

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        return tuple(dict.fromkeys(symbol for part in self.operands for symbol in part.symbols))

    @cached_property
    def needs_rounding(self) -> bool:
        """Sums and differences of decimals bring no new places; everything else can."""
        adds = isinstance(self, Operation) and self.sign in "+-"
        return any(part.needs_rounding for part in self.operands) if adds else bool(self.operands)

    def __add__(self, other: Expression | int) -> Expression:
        return Operation("+", self, other)

    def __sub__(self, other: Expression | int) -> Expression:
        return Operation("-", self, other)

    def __rsub__(self, other: int) -> Expression:
        return Operation("-", other, self)

    def __mul__(self, other: Expression | int) -> Expression:
        return Operation("*", self, other)

    def __truediv__(self, other: Expression | int) -> Expression:
        return Operation("/", self, other)

    def __pow__(self, exponent: int) -> Expression:
        return Power(self, exponent)


class Constant(Expression):
    def __init__(self, value: int) -> None:
        self.value = Fraction(value)

    def apply(self, *values: Fraction) -> Fraction:
        return self.value


class Symbol(Expression):
    """A named quantity. One that is `per_row` has a value in each row of the table."""

    def __init__(self, name: str, tex: str, text: str = "", *, per_row: bool = False) -> None:
        self.name, self.tex, self.text, self.per_row = name, tex, text or tex, per_row
        self.symbols = (self,)

    def evaluate(self, lookup: Lookup) -> Fraction:
        return lookup(self)


class Operation(Expression):
    def __init__(self, sign: str, left: Expression | int, right: Expression | int) -> None:
        self.sign = sign
        self.operands = tuple(Constant(p) if isinstance(p, int) else p for p in (left, right))

    def apply(self, *values: Fraction) -> Fraction:
        left, right = values
        if self.sign == "/" and not right:
            names = ", ".join(symbol.text for symbol in self.operands[1].symbols)
            raise Undefined(f"Der Nenner mit {names} ist null; durch null lässt sich nicht teilen.")
        result: Fraction = _OPERATORS[self.sign](left, right)
        return result


class Power(Expression):
    def __init__(self, base: Expression, exponent: int) -> None:
        self.operands, self.exponent = (base,), exponent

    def apply(self, *values: Fraction) -> Fraction:
        return values[0] ** self.exponent


class Root(Expression):
    def __init__(self, radicand: Expression) -> None:
        self.operands = (radicand,)

    def apply(self, *values: Fraction) -> Fraction:
        (value,) = values
        if value < 0:
            names = ", ".join(symbol.text for symbol in self.symbols)
            raise Undefined(f"{names} ist negativ und hat deshalb keine Wurzel.")
        return root_exactly(value)
