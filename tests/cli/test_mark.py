import json

import pytest

from rechenweg.cli import main


@pytest.fixture
def command(tmp_path):
    (tmp_path / "daten.csv").write_text("x;y\n1;2\n2;4\n3;5\n4;4\n5;5\n")
    return ["mark", str(tmp_path / "daten.csv"), "y ~ x"]


def test_json_gives_each_names_verdict(command, capsys):
    assert main([*command, "intercept=1,45", "slope=0,85", "mean_x=3", "--json"]) == 0
    verdicts = json.loads(capsys.readouterr().out)
    assert verdicts == {"mean_x": "right", "slope": "wrong", "intercept": "follows"}


def test_the_text_names_the_mistake_and_the_first_wrong_step(command, capsys):
    assert main([*command, "variance_x=2", "slope=0,75"]) == 0
    text = capsys.readouterr().out
    assert "durch n geteilt" in text and "Folgerichtig" in text
    assert text.endswith("Der erste falsche Schritt ist variance_x (s²_x).\n")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (["slope"], "NAME=WERT"),
        (["slope=1", "slope=2"], "zweimal"),
        (["b=1"], "Möglich sind"),
        (["x=viel", "prediction=3"], "keine Zahl"),
        (["x=3"], "mindestens einen"),
    ],
)
def test_what_cannot_be_marked_is_explained(command, capsys, values, words):
    assert main([*command, *values]) == 1
    assert words in capsys.readouterr().err
