import subprocess

import pytest

from rechenweg import RechenwegError, datasets

NAMES = """datei = "stationen.csv"
quelle = "eigene Messung"
x = {spalte = "hoehe", name = "Höhe", einheit = "m"}
y = {spalte = "temperatur", name = "Temperatur", einheit = "°C"}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "docs/daten"
    folder.mkdir(parents=True)
    (folder / "stationen.csv").write_text(
        "temperatur;Ort (amtl);hoehe\n9,5;A;100\n;B;200\n7,1;;300\n"
    )
    return folder


def test_without_a_description_it_is_the_package_s_own(folder):
    assert datasets.example().formula == "ausgaben ~ minuten"


def test_the_description_names_everything(folder):
    (folder / "beispiel.toml").write_text(NAMES, "utf-8-sig")
    example = datasets.example()
    assert example.formula == "temperatur ~ hoehe"
    assert (list(example.x), list(example.y)) == ([100, 300], [9.5, 7.1])
    assert (example.x.label, example.y.unit, example.y.source) == ("Höhe", "°C", "eigene Messung")
    assert example.in_r == 'na.omit(read.csv2("stationen.csv")[c("hoehe", "temperatur")])'


@pytest.mark.parametrize(
    ("text", "encoding", "options"),
    [
        ("hoehe,temperatur\n1436,9.5\n2965,\n300,-7.1\n", "utf-8", ""),
        ("hoehe;temperatur\n1.436;9,5\n300;-7,1\n", "utf-8", ""),
        ("hoehe;temperatur\n1436;9.5\n300;-7.1\n", "utf-8-sig", ""),
        ("Größe;hoehe;temperatur\n1;1436;9,5\n2;300;-7,1\n", "cp1252", ""),
        ("Meine Messung\n\nhoehe\ttemperatur\n1436 m\t9,5\n300 m\t-7,1\n", "utf-16", ""),
        ("hoehe;temperatur\n1436;9,5\n5;k.A.\n300;-7,1\n", "utf-8", 'missing = ["k.A."]\n'),
        ("hoehe;temperatur\n1436;9,5\n5;5\n300;-7,1\n", "utf-8", "skip = [3]\n"),
    ],
)
def test_r_gets_the_same_rows(folder, rscript, text, encoding, options):
    (folder / "stationen.csv").write_text(text, encoding)
    (folder / "beispiel.toml").write_text(options + NAMES, "utf-8")
    code = f"daten <- {datasets.example().in_r}\ncat(daten$hoehe + 0, daten$temperatur + 0)"
    said = subprocess.check_output([rscript, "-"], input=code, cwd=folder, text=True)
    assert said == "1436 300 9.5 -7.1"


def test_a_question_is_answered_in_the_description(folder):
    (folder / "stationen.csv").write_text("hoehe;temperatur\n1;9,5\n5;k.A.\n3;7\n")
    (folder / "beispiel.toml").write_text(NAMES, "utf-8")
    with pytest.raises(RechenwegError, match=r'Wählen Sie missing = \["k.A."\] .* oder skip = \[3'):
        datasets.example()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"eigene Messung"', "eigene Messung", "kein gültiges TOML"),
        (', einheit = "m"', "", "x.einheit"),
        ('"hoehe"', '"Hoehe_m"', "Hoehe_m"),
        ('"hoehe"', '"Ort (amtl)"', "Benennen Sie"),
        ('"hoehe"', '"temperatur"', "dieselbe Spalte"),
        ("quelle =", "mising = []\nquelle =", "mising ist unbekannt"),
        ('"°C"', '"°C", totals = "drop"', "y.totals ist unbekannt"),
        ("stationen.csv", "fehlt.csv", "fehlt.csv"),
    ],
)
def test_a_slip_is_named_with_its_file(folder, old, new, message):
    (folder / "beispiel.toml").write_text(NAMES.replace(old, new), "utf-8")
    with pytest.raises(RechenwegError, match=f"beispiel.toml: .*{message}"):
        datasets.example()
