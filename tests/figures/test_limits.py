import numpy as np
import pytest

from rechenweg import RechenwegError, figures, fit

DATA = {"x": [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 5]}
MODEL = fit("y ~ x", DATA)
LONGER = fit("y ~ x", {"x": [*DATA["x"], 9], "y": [*DATA["y"], 0]})


def test_the_outer_band_is_the_prediction_interval():
    plot = figures.bands(MODEL, level=0.9)
    ends = [line.get_ydata()[-1] for line in plot.axes[0].lines[:2]]
    assert ends == pytest.approx(list(MODEL.prediction_interval(5, level=0.9)))
    with pytest.raises(RechenwegError, match="log"):
        figures.bands(fit("y ~ log(x)", DATA))


@pytest.mark.parametrize("sign", [1, -1])
def test_the_shaded_tails_begin_at_t(sign):
    axes = figures.t_distribution(sign * 1.5, 30).axes[0]
    assert [abs(tail.get_paths()[0].vertices[:, 0]).min() for tail in axes.collections] == [1.5] * 2


def test_both_lines_pass_through_the_means():
    _, *lines = figures.both_directions(MODEL, fit("x ~ y", DATA)).axes[0].lines
    assert [np.interp(3, *line.get_data()) for line in lines] == pytest.approx([4, 4])
    assert [np.interp(4, *line.get_data()) for line in lines] == pytest.approx([4.6, 5])


def test_descriptions_follow_the_data():
    later = fit("y ~ x", {"x": [8, 9], "y": [6, 0]})
    assert "um bis zu 7,60" in figures.extrapolation(MODEL, later).get_label()
    assert "0,600. Mit ihm: neu: −0,350" in figures.influence(MODEL, {"neu": LONGER}).get_label()
    assert "von −0,350 bis 0,600" in figures.repetitions(MODEL, [MODEL, LONGER]).get_label()
    assert "Betrag 1,00" in figures.residual_panels({"A": MODEL}).get_label()
