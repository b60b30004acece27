import re

import pytest
from mkdocs.utils import meta

from mkdocs_rechenweg.check.typed import Literature, typed_numbers
from mkdocs_rechenweg.pages.source import Source


def source(text):
    return Source("a.md", *meta.get_data(text), text)


def found(text, *other_pages):
    faults = typed_numbers(
        source(text), Literature([source(each) for each in (text, *other_pages)])
    )
    return [re.match(r"a.md:(\d+): Die Zahl (.*?) ist", fault).groups() for fault in faults]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Es sind 10.", "10"),
        ("b ≈ 0,114", "0,114"),
        ("p < .05", ".05"),
        ("1 277 505 Stück", "1 277 505"),
        ("20km", "20"),
        ("_12_", "12"),
        ("$3{,}35$", "3{,}35"),
        (r"$2\cdot20$", "20"),
        (r"$x^{12}$", "12"),
        (r"$2 \cdot (0,5)$", "0,5"),
        (r"$\frac{0,5}{x}$", "0,5"),
        (r"$2\cdot(0,5)$", "0,5"),
        (r"$\hat y(2,5)$", "2,5"),
        (r"$\frac{a}{b}(0,5)$", "0,5"),
        ("$F(1,10)$", "1,10"),
        ("| 1 | 17.9 |", "17.9"),
        ("## 8.1 Die 12 Fälle", "12"),
        ("## 3,41 ist es", "3,41"),
        ("[12 Fälle](a10.md)", "12"),
        ("![Gerade mit 1,7](a.png)", "1,7"),
        ('!!! note "Etwa 65"', "65"),
        ("Im Jahr 2021 war es", "2021"),
        ("Mittelwert (1062,50)", "1062,50"),
        ("Aufgabe 3,5", "3,5"),
        ("Gleichung (8.2)", "8.2"),
        ("{{ x }} 12 {= 13 =}", "12"),
        ("{{ x }}\t{{ 3.41:.1f }}", "3.41"),
        ("<b>12</b>", "12"),
        ("a <b und 12 > c", "12"),
        ("{{ x }}12. Mal", "12"),
        ("(Miete 1850)", "1850"),
        ("Die mittlere Miete (2010)", "2010"),
        ('{{ "0,114" }}', "0,114"),
        ("{{ 64.6 / 8:.1% }}", "64.6"),
        ("{{ round(3.41, 1) }}", "3.41"),
        ("${{ [1, -12] }}$", "12"),
        ("{n=12}", "12"),
    ],
)
def test_a_typed_number_is_found_with_its_line(text, number):
    assert found(f"---\nkapitel: 12\n---\n\nText\n\n{text}\n") == [("7", number)]


@pytest.mark.parametrize(
    "text",
    [
        "1, 2 und 9; R2, $R^2$, $x_1$",
        r"$N(0,1)$, $\mathcal{N}(0,1)$, $x_{1,2}$",
        "## 8.2.1 Beispiel {#beispiel-10}",
        "## 8.4 $R^2$",
        "## 8.4 „Güte“",
        "# Sitzung 12: Aufgabe 8-10",
        "10. Schritt",
        "@gl-nummer-12",
        ":octicons-arrow-right-24: Weiter",
        "###### tags.md:16-38/name { #tags.md:16-38/slug }",
        "Die von Straube (2021) gewählte Zahl",
        "Das zeigt Straube (2021)",
        "Straube (2021) und Gorman et al. (2014)",
        "(Bortz und Schuster 2010: 183; Field, 2012, S. 10)",
        "`12` <!-- 13 -->\n\n```r\n14\n```",
        "[a](seite-12.md#teil-13) <https://example.org/14> doi:10.1371/journal.pone.0090081",
        '<img width="300"> &#8239;',
        "{{ round(x, 12):.10f }} {= 95 % =} ${= 0,5 =}$ {= $10$ =}",
        r"$$a \\[12pt] b \hspace{1.5em}$$",
        r"$\frac12$ (Field 2012: 183 ff.)",
        '![a](b.png){ align=left width="200" } ![a](b.png){width=200}',
        '<IMG src=bilder/a.png WIDTH = "200" height=50%>',
        "9. a\n   weiter\n10. b\n\n    Absatz\n11. c",
        "!!! note\n    10. a\n    11. b",
        "---\nfeste_zahlen: true\n---\nCC BY 4.0",
        "{{ [1,2] }} {{ 1 / 3:.10f }} {{ x * 60 }}",
    ],
)
def test_the_exemptions(text):
    assert found(text) == []


@pytest.mark.parametrize("before", ["Es sind", "- a\n\nEs sind", "Mit $x$ sind es"])
def test_a_wrapped_line_begins_no_list(before):
    assert [number for _, number in found(f"{before}\n256. Das ist viel.")] == ["256"]


def test_the_sources_decide_what_only_looks_like_a_citation():
    text = "(Galton 1886) und (Miete 1886)"
    assert len(found(text)) == 2
    for page in ("---\nfeste_zahlen: true\n---\nGalton, F.: Regression. 1886", "Galton (1886)"):
        assert len(found(text, page)) == 1


def test_a_word_that_takes_an_article_elsewhere_is_no_author():
    text = "Miete (1850) und Galton (1886)"
    elsewhere = "Die Miete steigt. Das Galton-Brett und die Gerade, die Galton fand."
    assert found(text, elsewhere) == [("1", "1850")]
    assert found(text, elsewhere, "---\nfeste_zahlen: true\n---\nMiete, A. (1850)") == []
