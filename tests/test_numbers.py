import json
import pickle
import subprocess
import sys
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import numpy as np
import pytest
from calculator import number
from hypothesis import given
from hypothesis import strategies as st

from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number, decimal_places, german, magnitude, rounded, tex


@pytest.mark.parametrize(
    ("value", "spec", "expected"),
    [
        (24.065, ".2f", "24,07"),
        (-30.535, ".2f", "−30,54"),
        (2.5, "d", "3"),
        (1062.5, ".2f", "1062,50"),
        (-0.001, ".2f", "0,00"),
        (-0.0, "", "0"),
        (1277504.568, ".2f", "1 277 504,57"),
        (2021, "", "2021"),
        (0.1 + 0.2, "", "0,3"),
        (Fraction(1, 3), "", "0,333333"),
        (np.float32(0.15), ".1f", "0,2"),
        (np.int64(7), "+.1f", "+7,0"),
        (0.6465, ".1%", "64,7 %"),
        (9.996, ".3g", "10,0"),
        (123456, ".3g", "123 000"),
        (4.125e-5, ".3g", "4,13 · 10⁻⁵"),
        (-1.005, ">8.2f", "   −1,01"),
        (1.5, "+6", "  +1,5"),
        (1.5, "_<6,.2f", "1,50__"),
        (9.99e20, ".1e", "1,0 · 10²¹"),
    ],
)
def test_german_notation(value, spec, expected):
    assert german(value, spec).replace("\u202f", " ") == expected


def test_tex_notation():
    assert tex(-12345.5) == r"-12\,345{,}5"
    assert tex(4.13e-15, ".2e") == r"4{,}13 \cdot 10^{-15}"
    assert tex(0.5, ".0%") == r"50\,\%"


@pytest.mark.parametrize(
    ("value", "spec"), [(float("nan"), ""), (float("inf"), ".2f"), ("3", ""), (None, ""), (1, "x")]
)
def test_what_cannot_be_printed_is_an_error(value, spec):
    with pytest.raises(RechenwegError):
        german(value, spec)


@given(st.decimals(-(10**9), 10**9, places=4), st.integers(0, 5))
def test_rounding_agrees_with_the_decimal_module(value, places):
    with localcontext(prec=50):
        expected = value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    assert number(german(value, f".{places}f")) == expected
    assert rounded(float(value), places).fraction == expected


@given(st.fractions().filter(bool), st.integers(-40, 40))
def test_magnitude_brackets_the_value(value, power):
    value *= Fraction(10) ** power
    assert 1 <= abs(value) / Fraction(10) ** magnitude(value) < 10


def test_decimal_places():
    assert [decimal_places(v) for v in (3, 0.125, 0.04, Fraction(1, 6))] == [0, 3, 2, None]


def test_a_number_is_a_float_that_calculates_exactly():
    assert f"{-1.48 - Number(0.975) * 29.8:.2f}" == "−30,54"
    assert (Number(1) / 3 * 3).fraction == 1
    assert str(round(Number(2.675), 2)) == "2,68"
    assert json.dumps(Number(0.5, 2)) == "0.5"
    assert (Number(2) * np.array([1.0, 2.0])).tolist() == [2, 4]
    assert pickle.loads(pickle.dumps(Number(Fraction(1, 3)))).fraction == Fraction(1, 3)


def test_a_number_goes_where_a_float_goes():
    assert (Number(0.3) // 0.1, Number(1.6) % 1, Number(2) * True) == (3, 0.6, 2)
    assert (Number(2) / np.inf, np.inf - Number(2)) == (0, np.inf)
    assert np.isnan(sum([Number(1), np.nan]))


def test_every_public_name_can_be_imported():
    names = {}
    exec("from rechenweg import *", names)
    assert names["fit"] is names["stats"].fit
    assert names["datasets"].airport and names["formulas"].slope


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, rechenweg; print({'matplotlib', 'scipy', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
