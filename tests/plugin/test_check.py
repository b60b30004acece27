"""The drift check bites, and only where it should."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_rechenweg.check import ledger, main

CODE = """from matplotlib.figure import Figure
from rechenweg import read, stats
x = read("daten.csv")["x"]
figure = Figure(label="Punkte")
figure.subplots().scatter([1, 2], [3, 4.5])
print(figure)"""
FIRST, SECOND = "Mittel {{ stats.mean(x):.2f }}.", "Varianz ${{ stats.variance(x):.3f }}$."


@pytest.fixture
def check(draft, monkeypatch, capsys):
    monkeypatch.chdir(draft.folder)

    def run(*arguments):
        capsys.readouterr()
        return main(arguments), capsys.readouterr().out

    return run


@pytest.fixture
def accepted(draft, check):
    draft.write("daten.csv", "x\n1.12\n3.13\n")
    draft.write("docs/index.md", f"## Teil {{#teil}}\n\n{draft.block(CODE)}{FIRST}\n\n{SECOND}\n")
    assert check("--accept")[0] == 0
    return draft


def test_rewording_and_moving_change_nothing(accepted, check):
    before = accepted.files("tests/printed")
    assert "'{{ stats.mean(x):.2f }}': 2,13\n" in before["index.md.yml"].decode()
    accepted.replace("docs/index.md", FIRST, "")
    accepted.replace("docs/index.md", SECOND, f"Die {SECOND} Und das {FIRST} Also ${FIRST}$")
    assert check() == (0, "Alle Werte stimmen mit tests/printed überein. Geprüft: 3.\n")
    assert check("--accept")[0] == 0
    assert accepted.files("tests/printed") == before


def test_a_changed_cell_fails_until_it_is_accepted(accepted, check):
    accepted.replace("daten.csv", "3.13", "3.15")
    status, said = check()
    assert status == 1
    assert "index.md: {{ stats.mean(x):.2f }} ist geändert\n    alt: 2,13\n    neu: 2,14\n" in said
    assert "2,14" in accepted.build().page().text_content()
    assert [check()[0], check("--accept")[0], check()[0]] == [1, 0, 0]


def test_a_value_that_changes_to_one_printed_earlier_fails(draft, check):
    places = [f"{draft.block(f'x = {x}')}{{{{ x }}}}\n\n" for x in ("1", "2", "0 + 1")]
    draft.write("docs/index.md", "".join(places))
    assert check("--accept")[0] == 0
    draft.replace("docs/index.md", "0 + 1", "1 + 1")
    assert check()[0] == 1


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("4.5]", "4.501]", "alt: Punkte: 1 3; 2 4.5\n    neu: Punkte: 1 3; 2 4.501"),
        ('"Punkte"', '"Tupfen"', "neu: Abbildung: Tupfen"),
        (FIRST, "", "{{ stats.mean(x):.2f }} ist entfallen\n    alt: 2,13"),
        (FIRST, FIRST + "{{ len(x) }}", "{{ len(x) }} ist neu\n    neu: 2"),
        (FIRST, FIRST + " Etwa 2,1.", "docs/index.md:12: Die Zahl 2,1 ist eingetippt."),
        ("{#teil}", "{#stueck}", "index.md#teil: Der Anker ist entfallen."),
    ],
)
def test_a_change_in_the_page_fails(accepted, check, old, new, finding):
    accepted.replace("docs/index.md", old, new)
    status, said = check()
    assert status == 1
    assert finding in said


@pytest.mark.parametrize(
    ("module", "change", "finding"),
    [
        (
            "stats/__init__.py",
            "def variance(x, true=variance): return true(x) * (len(x) - 1) / len(x)",
            "alt: 2,020\n    neu: 1,010",
        ),
        (
            "numbers.py",
            "def _scaled(value, places): return round(value * 10**places)",
            "alt: 2,13\n    neu: 2,12",
        ),
    ],
    ids=["n for n - 1", "ties to even"],
)
def test_a_change_in_the_package_fails(accepted, module, change, finding):
    accepted.copy_package()
    path = accepted.folder / "src/rechenweg" / module
    accepted.write(path, f"{path.read_text('utf-8')}\n{change}\n")
    result = accepted.run("rechenweg-check")
    assert result.returncode == 1
    assert finding in result.stdout


def test_a_change_in_the_notebook_fails(draft, check):
    draft.notebook("docs/heft.ipynb", "n = 6", "n * 7")
    check("--accept")
    draft.replace("docs/heft.ipynb", "n = 6", "n = 5")
    assert "heft.ipynb: n * 7 ist geändert\n    alt: 42\n    neu: 35" in check()[1]


def test_the_check_trusts_no_cache(draft, check):
    draft.write("docs/index.md", draft.block("import time\nprint(time.time_ns())"))
    assert [check("--accept")[0], check()[0]] == [0, 1]


def test_a_figure_that_the_page_saves_itself_is_held_to_its_data(draft, check):
    saved = (
        "import io\nsvg = io.StringIO()\nfigure.savefig(svg, format='svg')\nprint(svg.getvalue())"
    )
    draft.write("daten.csv", "x\n1\n")
    draft.write("docs/index.md", draft.block(CODE.replace("print(figure)", saved), 'html="on"'))
    check("--accept")
    assert (
        draft.files("tests/printed")["index.md.yml"]
        .decode()
        .endswith("|-\n  Achsen:\n  Punkte: 1 3; 2 4.5\n")
    )


def test_ledgers_of_their_own_and_vanished_pages(draft, check):
    ledgers = {"varianten": {"a": "no", "b": "1.0"}, "": {"feld": "1 bis 2"}}
    code = f"class A:\n    def _repr_ledger_(self): return {ledgers}\nprint(A())"
    page = draft.write("docs/a.md", draft.block(code))
    draft.write("docs/index.md", "")
    assert [check("--accept")[0], check()[0]] == [0, 0]
    assert set(draft.files("tests/printed")) == {"a.md.yml", "varianten.yml", "anchors.txt"}
    page.unlink()
    assert "a.md: feld ist entfallen" in check()[1]
    check("--accept")
    assert set(draft.files("tests/printed")) == {"anchors.txt"}


def test_accepting_does_not_cover_a_typed_number_or_a_broken_page(accepted, check):
    before = accepted.files("tests/printed")
    accepted.replace("docs/index.md", "Mittel", "Mittel 12")
    assert check("--accept")[0] == 1
    accepted.replace("docs/index.md", "12", "{{ fehlt }}")
    assert check("--accept")[0] == 1
    assert accepted.files("tests/printed") == before


@given(st.dictionaries(st.text(min_size=1), st.text(), min_size=1))
def test_any_value_is_read_back_as_it_was_written(tmp_path_factory, values):
    folder = tmp_path_factory.mktemp("printed")
    ledger.write(folder, {"a/b.md": values})
    assert ledger.read(folder) == {"a/b.md": values}


def test_an_unknown_option_gets_the_help(check):
    status, said = check("--acept")
    assert (status, said.splitlines()[0]) == (2, "Aufruf: rechenweg-check [--accept]")


def test_without_the_site_s_extra_the_command_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr("mkdocs_rechenweg.check.find_spec", lambda name: None)
    assert main([]) == 1
    assert "[site]" in capsys.readouterr().err
