"""The built pages against the figures of the two texts. `--accept` has no say here."""

import re
import runpy
from decimal import Decimal

import nbformat
import project
import pytest
from calculator import number, recalculate
from lxml import html
from nbclient import NotebookClient

from rechenweg import fit, read

ALBUM_SUMMARY = [
    "(Intercept) 39.465178 9.405430 4.196 4.13e-05",
    "adverts 0.085914 0.007341 11.703 < 2e-16",
    "airplay 3.640856 0.296953 12.261 < 2e-16",
    "49.09 on 194 degrees of freedom",
    "R-squared: 0.634, Adjusted R-squared: 0.6303",
    "168.1 on 2 and 194 DF, p-value: < 2.2e-16",
]
ALBUM_SUMS = [
    "QS_Total ≈ 1277504,57",
    "QS_Modell ≈ 809977,97",
    "QS_Residuen ≈ 467526,60",
    "jetzt 809975,10 statt",
    "Teile 1277502, das Ganze 1277505",
    "Nur das exakte F",
]
# Numbers that must appear in this order within the element of that id, up to the next heading.
PRINTED = {
    ("vorwissen", "mittelwert"): "256,25 32,56",
    ("vorwissen", "varianz"): "9340,93",
    ("vorwissen", "standardabweichung"): "96,65 13,68",
    ("vorwissen", "kovarianz"): "1062,50",
    ("vorwissen", "korrelation"): "1062,50 96,65 13,68 0,804",
    ("sitzung-8", "regressionsanalyse"): "20 2,2 1,7",
    ("sitzung-8", "vorhersagen"): "2,2 1,7 20 36,2 12 2,2 1,7 5,8",
    ("sitzung-8", "beispiel-regressionsgerade"): "256,25 32,56 32,5608 9340,93 9340,9318 1062,50 "
    "1062,5025 1062,50 9340,93 0,114 32,56 0,114 256,25 3,35 3,41 0,11374695 11,4",
    ("sitzung-8", "beispiel-residuen"): "17,144 0,796 0 −0,02",
    ("sitzung-8", "beispiel-determinationskoeffizient"): "1062,50 96,65 13,68 0,804 0,646 0,649",
    ("sitzung-8", "aufgabe-8-1"): "−1,77 16,56 11,68 15,29 −30,54 −26,44 34,01 24,07 "
    "8,74 −16,90 49,76 8,74 60,02 54,89 18,99 −1,52 −2,90 0,90 2,38 −2,22 2,83 −3,39 1,24 0,82",
    ("sitzung-8", "aufgabe-8-2"): "157,5 869,83 0,805 29,91 29,96 0,804698 29,9601 0,791387",
    ("sitzung-8", "aufgabe-8-3"): "183,22 217,03 0,54529 9,818",
    ("sitzung-8", "aufgabe-8-4"): "64,60 −0,054083 91,644",
    ("sitzung-8", "aufgabe-8-5"): "57,94 245,33 278 967,84 0,069203 33,0225 0,8877",
    ("quadratsummen", "f-wert-und-r2"): "0,6340314 168,0500 0,6340291 168,0494",
}


def page(course, name):
    return html.parse(course / f"{name}.html").find(".//article")


def text(element):
    """What a reader sees, without the source of formulas and without code."""
    shown = element.xpath(
        ".//text()[not(ancestor::annotation or ancestor::details[@class='rw-code'])]"
    )
    joined = " ".join(" ".join(shown).replace("\u202f", "").split())
    return re.sub(r"(?<=[=≈(] )− (?=\d)", "−", joined)  # in MathML a sign is an element of its own


def section(article, identifier):
    start = article.get_element_by_id(identifier)
    elements = [start]
    for element in start.itersiblings() if start.tag.startswith("h") else ():
        if re.fullmatch(r"h\d", str(element.tag)):
            break
        elements.append(element)
    return " ".join(text(element) for element in elements if isinstance(element.tag, str))


def columns(article, identifier):
    rows = article.get_element_by_id(identifier).xpath(".//tbody/tr")
    return list(zip(*([number(cell.text_content()) for cell in row] for row in rows), strict=True))


@pytest.mark.parametrize(("name", "identifier"), PRINTED)
def test_printed_values(course, name, identifier):
    found = iter(re.findall(r"−?\d+(?:,\d+)?", section(page(course, name), identifier)))
    for expected in PRINTED[name, identifier].split():
        assert expected in found


def test_numbering_follows_the_original(course):
    numbers = [text(n) for n in page(course, "sitzung-8").find_class("rw-number")]
    assert [n for n in numbers if n.startswith("(")] == [f"(8.{i})" for i in range(1, 7)]
    assert [n for n in numbers if "Abb" in n][:3] == [f"Abbildung 8.{i}:" for i in (1, 2, 3)]
    assert [n for n in numbers if "Tab" in n][:2] == ["Tabelle 8.1:", "Tabelle 8.2:"]


def test_the_table_of_residuals(course):
    *_, fitted, residuals = columns(page(course, "sitzung-8"), "tab-residuen")
    assert " ".join(map(str, fitted)) == (
        "17.144 17.600 36.752 45.530 31.394 35.384 22.616 40.742 47.582 18.284 37.436 40.286"
    )
    assert " ".join(map(str, residuals)) == (
        "0.796 5.550 7.558 -3.070 4.116 -6.924 -4.146 16.028 -7.472 -5.644 -12.896 6.084"
    )


def test_the_working_table_follows_from_its_printed_cells(course):
    article = page(course, "vorwissen")
    _, x, y, dx, dy, xx, yy, xy = columns(article, "tab-abweichungen")
    assert [value - Decimal("256.25") for value in x] == list(dx)
    assert [value - Decimal("32.56") for value in y] == list(dy)
    for left, right, products in [(dx, dx, xx), (dy, dy, yy), (dx, dy, xy)]:
        for a, b, product in zip(left, right, products, strict=True):
            assert (a * b).quantize(product, "ROUND_HALF_UP") == product
    foot = [cell.text_content() for cell in article.xpath(".//tfoot/tr/*")[1:]]
    assert [number(cell) for cell in foot if cell] == [sum(c) for c in (x, y, xx, yy, xy)]


def test_every_calculation_works_out_from_its_printed_digits(course):
    counts = {
        path.stem: sum(map(recalculate, html.parse(path).xpath("//annotation/text()")))
        for path in course.rglob("*.html")
    }
    assert counts["vorwissen"] == 8
    assert counts["sitzung-8"] > 40
    assert counts["quadratsummen"] == 5


def test_the_second_lesson(course):
    shown = text(page(course, "quadratsummen"))
    assert [line for line in ALBUM_SUMMARY + ALBUM_SUMS if line not in shown] == []


def run_download(course, cell):
    notebook = nbformat.read(next(course.rglob("quadratsummen.ipynb")), 4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    (choice,) = (cell for cell in notebook.cells if cell.source.startswith("daten = "))
    choice.source = cell
    NotebookClient(notebook).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    printed = [o.get("text") or " ".join(map(str, o["data"].values())) for o in outputs]
    return " ".join(" ".join(printed).replace("\u202f", "").split())


def test_the_download_gives_the_same_on_field_s_own_data(course, reference):
    shown = run_download(
        course,
        f"from rechenweg import read\ndaten = read({str(reference / 'album-sales-197.csv')!r})\n"
        "formel = 'sales ~ adverts + airplay'",
    )
    expected = [*ALBUM_SUMMARY, *ALBUM_SUMS, "-113.213 -30.584 4.479 32.778 155.111", "168{,}0494"]
    assert [line for line in expected if line not in shown] == []


def test_the_download_runs_on_other_data_after_changing_one_cell(course, original):
    shown = run_download(
        course,
        f"from rechenweg import read\ndaten = read({str(original / 'flughafen.csv')!r})\n"
        "formel = 'ausgaben ~ minuten'",
    )
    assert "QS_Total ≈ 2057,38" in shown


def test_the_simulation_has_the_wanted_sums(tmp_path):
    simulated = tmp_path / "alben.csv"
    simulated.write_text(runpy.run_path(project.ROOT / "scripts/simulate_albums.py")["table"]())
    model = fit("sales ~ adverts + airplay", read(simulated))
    assert [round(model.ss_model, 2), round(model.ss_residual, 2)] == [809977.97, 467526.60]
