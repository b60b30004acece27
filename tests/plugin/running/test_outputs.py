"""What may stand in an output, and what is kept of it."""

import io
import re

import lxml.html
import pandas as pd
import pytest
from matplotlib.figure import Figure

from mkdocs_rechenweg.jobs import PARCEL, CodeBlock, unpack
from mkdocs_rechenweg.running.figures import noting_saved
from mkdocs_rechenweg.running.outputs import as_markdown
from mkdocs_rechenweg.running.recorded import block_output
from mkdocs_rechenweg.running.showing import show
from rechenweg.errors import RechenwegError

GAPS = pd.DataFrame({"fach": ["INF", "Inf"], "F": [1.5, None]})


def recorded(printed, **options):
    return block_output(printed, printed, CodeBlock("python", "", options, 1)).recorded


@pytest.mark.parametrize(
    "printed", [str(GAPS), str(GAPS["F"]), str(GAPS["F"][1:]), str(GAPS.convert_dtypes()), "INF"]
)
def test_a_missing_cell_or_a_label_is_no_error(printed):
    assert recorded(printed) == printed


def test_a_missing_cell_is_shown_empty():
    table = lxml.html.fromstring(unpack(PARCEL.search(show(GAPS))[1])["html"])
    assert [cell.text for cell in table.iter("td")] == ["INF", "1.5", "Inf", None]


@pytest.mark.parametrize(
    "printed", ["r = nan", "a = nan\nb = nan", "NaN", "| -inf |", show(GAPS[["F"]] / 0)]
)
def test_a_computed_nan_is_an_error_unless_allowed(printed):
    with pytest.raises(RechenwegError, match='nan="on"'):
        recorded(printed)
    assert re.search("(?i)nan|inf", recorded(printed, nan="on"))


@pytest.mark.parametrize("form", ["as_text", "as_html", "as_latex"])
@pytest.mark.parametrize("summary", ["summary", "summary2"])
def test_the_moment_of_a_summary_is_not_recorded(form, summary):
    formulas = pytest.importorskip("statsmodels.formula.api")
    model = formulas.ols("I(x**2) ~ x", pd.DataFrame({"x": range(20)})).fit()
    text = getattr(getattr(model, summary)(), form)()
    text = show(type("Html", (), {"_repr_html_": lambda _: text})()) if form == "as_html" else text
    assert "0.932" in recorded(text)
    assert not re.search(r"\d:\d\d| 20\d\d\b(?!\.)", recorded(text))


def test_a_time_in_the_data_is_recorded():
    assert recorded("Time: 12:30:00") == "Time: 12:30:00"


def test_an_authors_figure_gets_decimal_commas_and_stays_as_it_was():
    figure = Figure()
    axes = figure.subplots()
    axes.bar(["1.2.2020"], [0.5])
    formatter = axes.yaxis.get_major_formatter()
    labels = re.findall(r">([^<>]+)</text>", unpack(PARCEL.search(show(figure))[1])["svg"])
    assert labels[:3] == ["1.2.2020", "0,0", "0,1"]
    assert axes.yaxis.get_major_formatter() is formatter


def test_saving_is_noted_only_meanwhile():
    original, saved = Figure.savefig, []
    with noting_saved(saved):
        show(Figure())
        Figure().savefig(io.BytesIO())
    assert (len(saved), Figure.savefig) == (1, original)


def test_a_stream_is_joined_and_an_error_has_no_traceback():
    pieces = [{"name": name, "text": text} for name, text in [("stdout", "a"), ("stderr", "x")]]
    error = {"ename": "KeyError", "evalue": "'b'", "traceback": ["/pfad"]}
    text = as_markdown([*pieces, {"name": "stdout", "text": "b\n"}, error])
    assert re.findall(r"(?m)^[^`\n]+$", text) == ["ab", "KeyError: 'b'"]
