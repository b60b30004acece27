import pytest
from calculator import recalculate


@pytest.mark.parametrize(
    "tex",
    [
        r"a \approx 32{,}56 - 0{,}114 \cdot 256{,}25 \approx 3{,}41",
        r"b = \frac{1}{3} = 0{,}33",
        r"s = \sqrt{0{,}0225} \approx 0{,}1",
        r"\begin{aligned} R^2 &\approx (-0{,}804)^{2} \\ &\approx -0{,}646 \end{aligned}",
    ],
)
def test_a_line_that_does_not_work_out_is_caught(tex):
    with pytest.raises(AssertionError):
        recalculate(tex)


def test_only_arithmetic_counts_as_a_calculation():
    assert (
        recalculate(r"\bar{x} = \frac{\sum_{i=1}^{n} x_i}{n} = \frac{30\,750}{12} = 2562{,}5") == 1
    )
    assert recalculate(r"b \approx 0{,}114") == 0
