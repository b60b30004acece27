"""Files as people have them: read rightly, or stopped with the option that then reads them."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rechenweg.cli import main
from rechenweg.cli.arguments import as_options

FILES = Path(__file__).parent / "files"
COMMAND = [sys.executable, "-c", "import sys; from rechenweg.cli import main; sys.exit(main())"]
DISTRICTS = "Beschäftigte ~ Betriebe", ["DG.*Nordland.*Südland"], 6, 3, 16.21429


@pytest.mark.parametrize(
    ("file", "formula", "questions", "used", "dropped", "slope"),
    [
        ("dwd-minus-999.txt", "TEMP ~ SONNE", ["Zeile 2.*-999"], 6, 2, 0.954054),
        ("umfrage-minus-9.csv", "AB02_01 ~ AB01_01", ["Zeile 8.*-9", "Zeile 5.*-9"], 6, 2, 0.8),
        ("tausender.csv", "Kitas ~ Einwohner", [r"1\.234"], 4, 0, 0.00157045),
        ("summe-gerundet.csv", "y ~ x", ["Zeile 6"], 4, 1, 2.249619),
        ("kreise-mit-land-und-bund.csv", *DISTRICTS),
        ("kopf-dg-zeile.csv", *DISTRICTS),
        ("raute.csv", "y ~ x", [], 5, 0, 2.3),
        ("umfrage-antwort-insgesamt.csv", "feiern ~ alter", [], 8, 0, -0.981273),
        ("einheiten-striche.csv", "miete ~ flaeche", [], 4, 0, 13.47032),
        ("kopf-gestaffelt.csv", "Lernende ~ Schulen", [], 5, 0, 300.5703),
        ("kopf-zweistufig.csv", "`Stadt Räder` ~ Spalte1", [], 5, 0, 49),
        ("name-doppelt.txt", "Nordland ~ Jahr", [], 5, 0, 0.235),
        ("leerzeichen.dat", "ertrag ~ duenger", [], 5, 0, 5.576744),
        ("leerzeichen-write-table.txt", "ertrag ~ duenger", [], 5, 0, 5.576744),
        ("ohne-kopf.csv", "Spalte2 ~ Spalte1", ["Zeile 1"], 5, 0, 2.31),
        ("spss.sav", "y ~ x", [], 5, 0, 2.03),
    ],
)
def test_the_first_advice_gives_the_right_fit(
    file, formula, questions, used, dropped, slope, capsys
):
    arguments = ["fit", str(FILES / file), formula, "--json"]
    for question in questions:
        assert main(arguments) == 1
        message = capsys.readouterr().err
        assert re.search(f"{file}.*{question}", message)
        arguments += shlex.split(re.search(r"Wählen Sie (--.*?) \(", message)[1])
    assert main(arguments) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["n_used"], result["n_dropped"]) == (used, dropped)
    assert result["estimate"][1] == pytest.approx(slope, rel=1e-5)


def test_advice_can_be_typed_as_it_stands():
    advice = as_options({"missing": ["-9", "Preis ($)=k. A.", "a b=1"], "skip": [4, 9]})
    assert shlex.split(advice) == [
        *("--missing=-9", "--missing", "Preis ($)=k. A.", "--missing", "a b=1", "--skip", "4,9")
    ]


def test_without_a_formula_the_command_shows_what_it_read(tmp_path, capsys):
    (path := tmp_path / "d.csv").write_text("Titel\nOrt;x;y\nA;1,5 kg;-\nB;;3\nC;12 kg;4\nD;1 kg;1")
    assert main(["fit", str(path), "--skip", "6-7"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    for part in ("namen in Zeile 2", "x Zahl kg 1 1,5 bis 12,0", "Wunsch (Zeile 6)", "--dash zero"):
        assert part in text
    assert main(["fit", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["columns"][1]["range"] == [1, 12]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory cap")
def test_a_far_cell_is_refused_under_a_memory_cap():
    cap = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30));"
    command = [*COMMAND[:2], cap + COMMAND[2], "fit", FILES / "ferne-zelle.xlsx", "y ~ x"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, "BZ1048576" in done.stderr) == (1, True)


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return os.fdopen(writer, "wb")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("output", "cause"),
    [(closed_pipe, "liest nicht weiter"), (lambda: Path("/dev/full").open("wb"), "ist voll")],  # noqa: SIM115
)
@pytest.mark.parametrize("arguments", [["fit", FILES / "raute.csv", "y ~ x"], ["--help"]])
def test_output_that_cannot_be_written_gives_one_line(output, cause, arguments):
    with output() as stream:
        done = subprocess.run([*COMMAND, *arguments], stdout=stream, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert re.fullmatch(f"Fehler: .*{cause}.\n", done.stderr.decode())
