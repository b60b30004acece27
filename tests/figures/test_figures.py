import matplotlib as mpl
import numpy as np
import pytest
from lxml import etree

from rechenweg import Table, figures, fit, palette

DATA = Table({"x": [0.5, 1, 1.5, 2.5], "y": [4, 1, 2, -3]}).labelled(x=("Zeit", "h"))


def texts(plot):
    return [element.text for element in etree.fromstring(plot.svg().encode()).iter("{*}text")]


def test_axes_are_german_and_carry_units():
    assert {"Zeit in h", "0,5", "1,0", "−2"} <= set(texts(figures.scatter(fit("y ~ x", DATA))))


def test_the_description_follows_the_data():
    falling = figures.scatter(fit("y ~ x", DATA)).get_label()
    assert "4 Punkten" in falling and "von 0,5 bis 2,5" in falling and "fällt" in falling
    assert "steigt" in figures.scatter(fit("y ~ x", {"x": [1, 2], "y": [1, 3]})).get_label()


def test_the_sign_of_a_residual_shows_without_colour():
    model = fit("y ~ x", DATA)
    axes = figures.residuals(model).axes[0]
    above, below = axes.lines[:2]
    assert above.get_marker() != below.get_marker()
    assert axes.collections[0].get_linestyle() != axes.collections[1].get_linestyle()
    assert list(above.get_xdata()) == list(np.asarray(DATA["x"])[model.residuals > 0])


def test_svg_is_repeatable_and_leaves_global_settings_alone():
    before = dict(mpl.rcParams)
    first, second = (figures.residuals(fit("y ~ x", DATA)).svg() for _ in range(2))
    assert first == second
    assert dict(mpl.rcParams) == before


def test_every_colour_follows_the_theme():
    svg = palette.themed(figures.residuals(fit("y ~ x", DATA)).svg())
    assert "var(--rw-negative" in svg
    assert "fill: #" not in svg and "stroke: #" not in svg


def test_a_column_name_stays_text():
    name = r"<b> & $\frac$"
    assert name in texts(figures.scatter(fit("y ~ x", DATA.labelled(y=(name, "")))))


def test_a_long_table_is_thinned_but_keeps_its_outlier():
    y = np.arange(20_000) % 10
    y[12_345] = 999
    plot = figures.scatter(fit("y ~ x", {"x": np.arange(20_000), "y": y}))
    drawn = plot.axes[0].lines[0].get_ydata()
    assert len(drawn) < 1100 and drawn.max() == 999
    assert "davon etwa 1000 gezeichnet" in plot.get_label()


@pytest.mark.parametrize("colours", [palette.LIGHT, palette.DARK])
def test_each_colour_is_legible_as_text(colours):
    def luminance(colour):
        channels = np.array(mpl.colors.to_rgb(colour))
        linear = np.where(
            channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4
        )
        return linear @ [0.2126, 0.7152, 0.0722] + 0.05

    for name in colours.keys() - {"paper", "grid"}:
        ratio = luminance(colours[name]) / luminance(colours["paper"])
        assert max(ratio, 1 / ratio) >= 4.5, name
