"""The drift check bites on the real course."""

import re
import shutil
from functools import cache

import project
import pytest

NOTEBOOK = "docs/quadratsummen.ipynb"
CHANGES = {
    "one data cell": (
        ("src/rechenweg/data/csv/flughafen.csv", "121,17.94", "121,17.95"),
        ["sitzung-8", "17,94", "17,95"],
    ),
    "n for n − 1": (
        ("src/rechenweg/steps/formulas.py", "sum_xx / (n - 1)", "sum_xx / n"),
        ["vorwissen", "9340,93", "8562,52"],
    ),
    "ties towards zero": (
        ("src/rechenweg/numbers.py", "abs(top) + bottom)", "abs(top) + bottom - 1)"),
        ["sitzung-8", "24,07", "24,06"],
    ),
    "only in a figure": (
        ("src/rechenweg/figures/drawing.py", "model.fitted[ends], ", "model.fitted[ends] + 1, "),
        ["sitzung-8", "figures.scatter"],
    ),
    "only in the notebook": (
        (NOTEBOOK, "round(b, 6)", "round(b, 5)"),
        ["quadratsummen", "975,10"],
    ),
    "a typed number": (
        ("docs/vorwissen.md", "# Vorwissen\n", "# Vorwissen\n\nEs sind 11,4 Cent.\n"),
        ["vorwissen.md:8", "11,4"],
    ),
}


def change(folder, name, old, new):
    source = (folder / name).read_text(encoding="utf-8")
    assert source.count(old) == 1
    (folder / name).write_text(source.replace(old, new), encoding="utf-8")


def quick_copy(folder):
    project.copy_to(folder, variants=1)
    change(folder, "mkdocs.yml", "downloads: true", "downloads: false")
    return folder


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    """The course with the first two lessons and, if asked, the notebook: a check runs all pages."""

    @cache
    def course(with_notebook):
        folder = quick_copy(tmp_path_factory.mktemp("accepted"))
        for page in list((folder / "docs").rglob("*.md")):
            if page.stem not in {"vorwissen", "sitzung-8"}:
                page.unlink()
        if not with_notebook:
            (folder / NOTEBOOK).unlink()
        ignored = "validation: {nav: {not_found: ignore}, links: {not_found: ignore}}"
        change(folder, "mkdocs.yml", "\nnav:", f"\n{ignored}\nnav:")
        result = project.run(folder, "rechenweg-check", "--accept")
        assert result.returncode == 0, result.stdout
        return folder

    return course


def built_with(rows, folder):
    table = quick_copy(folder) / "src/rechenweg/data/csv/flughafen.csv"
    table.write_text(f"minuten,ausgaben\n{rows}")
    result = project.run(folder, "mkdocs", "build", "--strict")
    assert result.returncode == 0, result.stdout
    return folder / "site"


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_fails_the_check_and_is_named(accepted, tmp_path, name):
    edit, expected = CHANGES[name]
    copy = shutil.copytree(accepted(with_notebook=NOTEBOOK in edit), tmp_path / "copy")
    change(copy, *edit)
    result = project.run(copy, "rechenweg-check")
    assert result.returncode == 1
    assert [text for text in expected if text not in result.stdout] == [], result.stdout


def test_rewording_and_moving_a_sentence_passes(accepted, tmp_path):
    copy = shutil.copytree(accepted(with_notebook=False), tmp_path / "copy")
    change(copy, "docs/vorwissen.md", "{{ hand.sd_x }}", "so weit")
    moved = "Typisch sind {{ hand.sd_x }}.\n\n## Korrelation"
    change(copy, "docs/vorwissen.md", "## Korrelation", moved)
    result = project.run(copy, "rechenweg-check")
    assert result.returncode == 0, result.stdout


def test_numbers_and_words_follow_another_table(tmp_path):
    rows = "".join(f"{x},{90 - x // 5 + x % 7}.5\n" for x in range(30, 300, 17))
    site = built_with(rows, tmp_path)
    lesson = (site / "sitzung-8.html").read_text(encoding="utf-8")
    assert "Die Gerade fällt" in lesson and "€ weniger aus" in lesson
    for path in site.rglob("*.html"):
        old = re.findall(r"[> ](?:9340,93|1062,50|0,114|0,646)\b", path.read_text(encoding="utf-8"))
        assert old == [], path


def test_a_table_with_a_gap_and_no_slope_builds(tmp_path):
    rows = "100,10\n200,30\n300,10\n100,20\n200,25\n300,20\n250,\n"
    site = built_with(rows, tmp_path)
    lesson = (site / "sitzung-8.html").read_text(encoding="utf-8")
    assert "haben 6 Fluggäste" in lesson and "weggelassen" in lesson
    assert "keine Lösung" in (site / "grenzen.html").read_text(encoding="utf-8")
