import sys
from pathlib import Path

import pytest

from rechenweg.cli import main


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "klausur"


@pytest.fixture
def run(folder):
    def run(format="moodle", *more):
        return main(
            ["exam", "--variants=2", "--seed=1", f"--format={format}", f"-o{folder}", *more]
        )

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*")}


@pytest.mark.parametrize(
    ("format", "names"),
    [
        ("pdf", ["aufgaben.pdf", "loesungen.pdf", "korrektur.pdf"]),
        ("moodle", ["moodle.xml"]),
        ("qti", ["qti.zip"]),
    ],
)
def test_it_writes_and_names_its_files(run, folder, capsys, format, names):
    assert run(format) == 0
    assert set(contents(folder)) == set(names)
    assert capsys.readouterr() == ("".join(f"{folder / name}\n" for name in names), "")


def test_types_points_and_title_can_be_chosen(run, folder):
    assert run("moodle", "--types", "residuen=7,kennwerte", "--title", "Nachklausur") == 0
    xml = (folder / "moodle.xml").read_text("utf-8")
    assert xml.count('type="cloze"') == 4
    for expected in ("Nachklausur", "Aufgabe 1: Residuen", "{4:NUMERICAL", "{3:NUMERICAL"):
        assert expected in xml


def test_an_exam_is_replaced_only_when_asked(run, folder, capsys):
    run()
    first = contents(folder)
    assert run("moodle", "--seed=2") == 1
    assert "--force" in capsys.readouterr().err
    assert contents(folder) == first
    assert run("moodle", "--seed=2", "--force") == 0
    assert contents(folder) != first


@pytest.mark.parametrize("exists", [True, False])
def test_a_failure_at_the_last_file_leaves_all_as_it_was(run, folder, monkeypatch, exists):
    if exists:
        run("pdf")
    before, replace = contents(folder), Path.replace

    def locked(draft, target):
        if target.name == "korrektur.pdf":
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert run("pdf", "--seed=2", "--force") == 1
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--variants=0"], "1 bis 1000 Varianten"),
        (["--variants=1000000000", "--format=qti"], "1 bis 1000 Varianten"),
        (["--variants=201"], "höchstens 200"),
        (["--types", "residuum"], "„residuum“ gibt es nicht. Möglich: tabelle"),
        (["--types", "residuen=1"], "2 bis 1000 Punkte"),
        (["--types", "residuen=2.5"], "ganze Zahl"),
        (["--types", "residuen=2,5"], "ganze Zahl"),
        (["--types", "residuen", "residuen"], "zweimal"),
        (["--title", " "], "Titel"),
        (["--title", "漢"], "kein Zeichen „漢“"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, folder, capsys, arguments, message):
    assert run("pdf", *arguments) == 1
    assert message in capsys.readouterr().err
    assert not folder.exists()


def test_a_terminal_sees_progress(run, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run()
    assert "Varianten:" in capsys.readouterr().err
