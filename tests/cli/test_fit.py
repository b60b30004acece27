import json
import subprocess
import sys

import pytest
from lxml import html

from rechenweg.cli import main

CONTENT = "x;y\n1;2\n2;4\n3;5\n-;9\n4;4\n5;5\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "daten.csv"
    path.write_text(CONTENT)
    return str(path)


def test_json_from_standard_input_without_heavy_imports():
    code = (
        "import sys; from rechenweg.cli import main; main();"
        "assert not {'matplotlib', 'pandas', 'tqdm'} & set(sys.modules)"
    )
    command = [sys.executable, "-c", code, "fit", "-", "y ~ x", "--json", "--dash", "missing"]
    done = subprocess.run(command, input=CONTENT.encode("utf-16"), capture_output=True, check=True)
    approx = pytest.approx
    assert json.loads(done.stdout) == {
        "n_used": 5,
        "n_dropped": 1,
        "left_out": [{"reason": "fehlender Wert in „x“", "count": 1, "lines": [5]}],
        "vif": [None, 1],
        "robust": False,
        "terms": ["(Intercept)", "x"],
        "estimate": [2.2, 0.6],
        "std_error": approx([0.88**0.5, 0.08**0.5]),
        "t": approx([5.5**0.5, 4.5**0.5]),
        "p": approx([0.1007, 0.1240], abs=1e-4),
        "sigma": approx(0.8**0.5),
        "df_residual": 3,
        "r_squared": 0.6,
        "adj_r_squared": 7 / 15,
        "f": 4.5,
        "f_p": approx(0.1240, abs=1e-4),
        "ss_total": 6,
        "ss_model": 3.6,
        "ss_residual": 2.4,
    }
    assert b"Eine Zeile wurde" in done.stderr


def test_what_is_undefined_is_null(file, capsys):
    assert main(["fit", file, "y ~ I(2*y)", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["t"], result["f"], result["r_squared"]) == ([None, None], None, 1)


def test_summary_and_details(file, capsys):
    assert main(["fit", file, "y ~ x", "--missing=-", "--details"]) == 0
    text = capsys.readouterr().out
    assert "F-statistic:   4.5 on 1 and 3 DF" in text
    assert "Cook-Distanz" in text


def test_progress_on_a_terminal(file, capsys, monkeypatch):
    import tqdm

    immediate = tqdm.tqdm
    monkeypatch.setattr(tqdm, "tqdm", lambda **k: immediate(**k | {"delay": 0, "mininterval": 0}))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["fit", file, "y ~ x", "--dash", "zero"])
    assert "2 Spalten gelesen" in capsys.readouterr().err


def test_an_error_is_one_german_line(file, capsys):
    for path, message in ((file, "Zeile 5, Spalte „x“"), ("fehlt.csv", "gibt es nicht")):
        assert main(["fit", path, "y ~ x"]) == 1
        out, error = capsys.readouterr()
        assert (out, error.count("\n"), error[:8]) == ("", 1, "Fehler: ")
        assert message in error


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Aufruf: rechenweg"),
        ("fit -h", "zeigt diese Hilfe"),
        ("fitt", "'fitt' gibt es nicht"),
        ("solve a", "Es fehlt: FORMEL"),
        ("fit a y ~ x", "Anführungszeichen"),
        ("fit a b --dash null", "'null' gibt es nicht"),
        ("fit a b --header eins", "keine ganze Zahl"),
        ("fit a b --skip eins", "kein gültiger Wert"),
        ("fit a b --sheet", "Der Wert fehlt"),
        ("fit a b --json=1", "keinen Wert"),
        ("fit a b --json --details", "nicht zusammen"),
    ],
)
def test_argparse_speaks_german(arguments, message, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    text = "".join(capsys.readouterr())
    assert message in text
    assert not any(word in text for word in ("usage", "argument", "options", "error", "invalid"))


@pytest.mark.parametrize("command", ["solve", "fit"])
def test_output_never_replaces_the_input(command, file, tmp_path, capsys):
    (link := tmp_path / "anders.md").hardlink_to(file)
    assert main([command, file, "y ~ x", "--dash", "missing", "-o", str(link)]) == 1
    assert "Eingabedatei" in capsys.readouterr().err
    assert link.read_text() == CONTENT


def test_robust_errors_and_a_comparison(file, capsys):
    def results(*options):
        assert main(["fit", file, "y ~ x", "--dash", "missing", "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    comparison = results("--against", "y ~ 1")["comparison"]
    assert comparison == pytest.approx(
        {"delta_r_squared": 0.6, "f": 4.5, "df": 1, "p": 0.124027}, 1e-5
    )
    # √Σ(dᵢ · eᵢ / (1 − hᵢ))² / Σdᵢ², with the deviations d of x
    error = (4**2 + (6 / 7) ** 2 + (6 / 7) ** 2 + 1**2) ** 0.5 / 10
    assert results("--robust")["std_error"][1] == pytest.approx(error)


def test_the_paper_keeps_its_formatting_without_a_stylesheet(file, tmp_path):
    target = tmp_path / "bericht.html"
    assert main(["fit", file, "y ~ x", "--dash", "missing", "-o", str(target)]) == 0
    page = html.fromstring(target.read_bytes())
    assert not page.xpath("//math")
    assert {"N", "R", "F", "b", "t", "p"} <= set(page.xpath("//p/i/text()"))
    assert all("border-top" in cell.get("style") for cell in page.xpath("//th"))
    assert all("border-bottom" in cell.get("style") for cell in page.xpath("//tr[last()]/td"))
