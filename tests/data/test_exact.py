from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rechenweg.data.exact import Exact, cross_products, integers
from rechenweg.data.floats import from_floats


def fractions_of(vector):
    return [vector.at(row) for row in range(len(vector))]


def assert_shortest(values):
    vector = from_floats(np.array(values, dtype=float))
    assert fractions_of(vector) == [Fraction(repr(float(value))) for value in values]
    assert vector.floats.tolist() == list(values)


@given(st.lists(st.floats(-1e60, 1e60), max_size=12))
def test_a_float_counts_as_what_repr_prints(values):
    assert_shortest(values)
    assert_shortest(values * 17)


@pytest.mark.parametrize("digits", [3, 14, 15, 16, 17])
def test_floats_of_every_length_and_size(digits):
    random = np.random.default_rng(digits)
    values = random.normal(size=4000) * 10.0 ** random.integers(-8, 19, 4000)
    assert_shortest([float(f"{value:.{digits}g}") for value in values])


def test_floats_beside_powers_of_two_and_ten():
    powers = np.array([*2.0 ** np.arange(-20, 60), *(float(f"1e{e}") for e in range(-7, 18))])
    assert_shortest([*powers, *np.nextafter(powers, 0), *np.nextafter(powers, np.inf)])


def test_places_are_the_fewest_that_suffice():
    assert from_floats(np.array([1.0] * 20 + [0.12345, 200.0, 0.0])).denominator == 10**5


WHOLE = st.integers(-(10**40), 10**40) | st.sampled_from([0, -(2**63), 2**63 - 1, 2**15, -(2**15)])


@given(st.lists(st.tuples(WHOLE, WHOLE), min_size=1, max_size=6))
def test_arithmetic_never_overflows(pairs):
    u, v = (
        Exact(integers(own), d) for own, d in zip(zip(*pairs, strict=True), (10, 3), strict=True)
    )
    exact = [(Fraction(a, 10), Fraction(b, 3)) for a, b in pairs]
    assert fractions_of(u + -v) == [a - b for a, b in exact]
    assert fractions_of(u * v) == [a * b for a, b in exact]
    assert cross_products([u, v])[0, 1] == sum(a * b for a, b in pairs)


def test_sums_stay_exact_over_many_blocks_of_the_largest_limbs():
    values = [2**63 - 1 - row for row in range(40_000)]
    assert cross_products([Exact(integers(values))])[0, 0] == sum(v * v for v in values)


@pytest.mark.parametrize("spread", [0, 3, 12, 30])
def test_sums_of_full_precision_floats(spread):
    random = np.random.default_rng(spread)
    values = random.normal(size=300) * 10.0 ** random.integers(-spread, 1, 300)
    vector = from_floats(np.append(values, 0)).take(slice(1, None))
    exact = sum(Fraction(repr(value)) ** 2 for value in values[1:].tolist())
    assert Fraction(cross_products([vector])[0, 0], vector.denominator**2) == exact
    assert vector.rough[:-1] == pytest.approx(values[1:], rel=1e-15, abs=0)
