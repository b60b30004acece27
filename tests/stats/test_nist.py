"""The certified values of NIST's eleven linear least squares problems."""

import re
from decimal import Decimal

import pytest

from rechenweg.stats import fit


def powers(degree):
    return " + ".join(["x", *(f"I(x^{power})" for power in range(2, degree + 1))])


MODELS = {"Norris": "x", "Pontius": powers(2), "Filip": powers(10), "Longley": "."}
MODELS |= {f"NoInt{number}": "x - 1" for number in (1, 2)}
MODELS |= {f"Wampler{number}": powers(5) for number in range(1, 6)}


def to_digits(certified, digits):
    return pytest.approx([float(value) for value in certified], rel=10.0**-digits, abs=0)


@pytest.mark.parametrize("name", MODELS)
def test_certified_values(reference, name):
    text = (reference / "nist" / f"{name}.dat").read_text()
    head, *rows = (line.split() for line in text.rpartition("Data:")[2].strip().splitlines())
    data = {column: [Decimal(row[i]) for row in rows] for i, column in enumerate(head)}
    estimates, errors = zip(*re.findall(r"^ +B\d+ +(\S+) +(\S+)", text, re.M), strict=True)

    model = fit(f"y ~ {MODELS[name]}", data)

    assert list(model.coefficients.values()) == to_digits(estimates, 14)
    assert list(model.std_errors.values()) == to_digits(errors, 13)
    assert [model.r_squared] == to_digits(re.findall(r"R-Squared +(\S+)", text), 13)
    assert [model.sigma] == to_digits(re.findall(r"Standard Deviation +([\d.]\S+)", text), 13)
    assert [(model.residuals**2).sum()] == to_digits([model.ss_residual], 13)
    assert [model.leverage.sum()] == to_digits([len(model.terms)], 13)
