"""Inline values and formulas."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.jobs import PageError, Value
from mkdocs_rechenweg.pages.scan import requests, scan


def formulas(element):
    return [each.text for each in element.iter("annotation")]


def test_values_are_german_and_as_of_their_place(draft):
    first, second = draft.block("x = 24.065"), draft.block("import numpy as np\nx = -30.535")
    draft.show(
        first + "{{ x:.2f }}\n\n" + second + "{{ x:.2f }} {{ np.float64(-0.001):.2f }}\n\n"
        "{{ np.array([1.5, 2])[0:2] }} | {{ {'a': 0.5}['a']:.0% }} | {{ 1234567 }}"
    )
    assert draft.paragraphs() == [
        "24,07",
        "−30,54 0,00",
        "1,5; 2 | 50\u202f% | 1\u202f234\u202f567",
    ]


def test_a_float_s_noise_does_not_decide_a_tie(draft):
    draft.show("{{ 1.15 * 3:.1f }} {{ -8.7 * 1.5:.1f }} {{ 4.35 * 100 / 10:d }} {{ 3.44999:.1f }}")
    assert draft.paragraphs() == ["3,5 −13,1 44 3,4"]


def test_values_in_formulas(draft):
    page = draft.show(
        draft.block("from rechenweg.document import Math\na, b, m = 1.5, -2, Math('x^2', 'x²')")
        + r"$\frac{{{ a }}}{{{ b }}} x^{{2}}$ \({{ a }} + {{ b }} \cdot {{ b }}\) ${{ b }}^2$"
        + "\n\n\\[ \\cdot{{ m }} = {{ '5 % & $' }} \\]\n\n{{ m }} ${= 0,5 % =}$"
    )
    assert formulas(page) == [
        r"\frac{1{,}5}{-2} x^{{2}}",
        r"1{,}5 + (-2) \cdot (-2)",
        "(-2)^2",
        r"\cdot{x^2} = \text{5 \% \& \$}",
        "x^2",
        r"0{,}5\,\%",
    ]


@pytest.mark.parametrize(
    ("formula", "reading"),
    [
        ("x^{{ n }}", "x¹²"),
        ("x^{{ b }}", "x^(−2,5)"),
        ("x_ {{ n }}", "x₁₂"),
        (r"\frac{{ a }}{{ n }}", "1,5/12"),
        (r"\frac {{ n }} {{ a }}", "12/1,5"),
        ("{{{ b }}}^2", "(−2,5)²"),
        (r"3\cdot\,{{ b }} \pm {{ b }}", "3⋅ (−2,5)±(−2,5)"),
        ("{{ n * 1000:.1e }}^2", "(1,2⋅10⁴)²"),
    ],
)
def test_a_value_stays_in_one_piece(draft, formula, reading):
    draft.show(draft.block("n, a, b = 12, 1.5, -2.5") + f"${formula}$")
    assert markup.text(draft.page().find(".//math")) == reading


def test_numbers_in_any_sequence_are_german(draft):
    draft.show("{{ ['a', 1.25] }} | {{ {'a': 0.125}.values():.2f }} | {{ [[0.5], [-1]] }}")
    assert draft.paragraphs() == ["a; 1,25 | 0,13 | 0,5; −1"]


def test_a_printed_table_of_data_stays_text(draft):
    page = draft.show(draft.block("import rechenweg\nprint(rechenweg.Table({'<b> $x$': [1]}))"))
    assert "\n<b> $x$: 1" in page.find("pre").text.replace("\n  ", "\n")


def test_a_reference_in_an_equations_name_reaches_the_collection(draft):
    page = draft.show("$$a$$\n\nGleichung: Wie @gl-a {#gl-a}\n\n[FORMELSAMMLUNG]")
    assert page.find_class("rw-formula-name")[0].text_content() == "Wie (1)"


def test_text_stays_text(draft):
    nasty = '<b>*a*</b> | $x$ {{ y }} @gl-z & "'
    page = draft.show(
        draft.block(f"s = {nasty!r}")
        + '{{ s }}\n\n| a |\n|--|\n| {{ s }} |\n\n!!! note "{{ s }}"\n    [x](#){ title="{{ s }}" }'
    )
    assert draft.paragraphs() == [nasty]
    assert page.find(".//td").text_content() == nasty
    assert page.find_class("admonition-title")[0].text_content() == nasty
    assert page.find_class("admonition")[0].find(".//a").get("title") == nasty


def test_code_stays_literal(draft):
    page = draft.show(
        "`{{ a }} $x$`\n\n```text\n{{ b }}\n```\n\n    {{ c }}\n\n<!-- {{ d }} -->\n\n"
        "!!! note\n    Text {{ 1 + 1 }}\n\n        {{ e }}\n\n5 $ und 6 $, \\$x\\$"
    )
    shown = [code.text_content().strip() for code in page.iter("code")]
    assert shown[:4] == ["{{ a }} $x$", "{{ b }}", "{{ c }}", "{{ e }}"]
    assert "Text 2" in page.text_content()
    assert draft.paragraphs()[-1] == "5 $ und 6 $, $x$"


def test_a_headings_anchor_ignores_its_values_and_its_title_has_no_tex(draft):
    draft.write("docs/a.md", "# Das $R^2$\n\n## Wert {{ 1 / 4 }} für $\\hat y$\n")
    page = draft.build().page("a")
    assert page.find("h2").get("id") == "wert-fuer"
    assert page.getroottree().findtext(".//title").startswith("Das R²")


def test_extra_is_in_the_namespace(draft):
    draft.configure("extra: {hinweis: Klausur}")
    draft.show("{{ extra['hinweis'] }}")
    assert draft.paragraphs() == ["Klausur"]


def test_spaces_inside_dollars_and_lazy_lists(draft):
    page = draft.show("In $ ist $ x_1 $ und $b \\approx $ 5 $.\n\n- a\nb\n\n    Wert {{ 0.5 }}")
    assert formulas(page) == ["x_1", r"b \approx"]
    assert "Wert 0,5" in page.find("ul").text_content()


def test_bars_in_a_formula_do_not_split_a_table(draft):
    page = draft.show("| a | b |\n|--|--|\n| $|x|$ | $a*b*c$ |")
    assert [formulas(cell) for cell in page.iter("td")] == [["|x|"], ["a*b*c"]]


FILLERS = ["Text", "$a$", "$$\nb\n$$", "`{{ c }}`", "```\n{{ d }}\n```", "@gl-a", "{= 10 =}"]


@given(st.lists(st.sampled_from([*FILLERS, "{{ x }}", "$$\n1 +\n{{ x }}\n$$"])))
def test_each_value_knows_its_line(paragraphs):
    text = "\n\n".join(paragraphs)
    expected = [number for number, line in enumerate(text.split("\n"), 1) if line == "{{ x }}"]
    assert [
        request.line for request in requests(scan(text, 1)) if isinstance(request, Value)
    ] == expected


@given(st.lists(st.sampled_from([*"`$\\{}= \n>~a@\t", "```", "{{ ", " }}", 'md exec="on"'])))
def test_any_text_is_scanned_or_refused_with_a_line(parts):
    text = "".join(parts)
    for piece in scan(text):
        assert not isinstance(piece, PageError) or 1 <= piece.line <= text.count("\n") + 1


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_files_from_windows(draft, ending):
    text = "\ufeff---\nkapitel: 3\n---\n" + draft.block("x = 'ä'") + "{{ x }}\n"
    draft.write("docs/index.md", "").write_bytes(text.replace("\n", ending).encode())
    assert draft.build().paragraphs() == ["ä"]


def test_values_in_shown_code_and_in_a_link(draft):
    draft.write("docs/a b.csv", "")
    shown = '```r values="on"\nread.csv("{{ name }}")\n```\n\n'
    folded = draft.block("name = 'a b.csv'", 'source="folded"')
    page = draft.show(f"{folded}{shown}[{{{{ name }}}}]({{{{ name }}}})\n\n{shown}")
    codes = [code.text_content().strip() for code in page.iter("code")]
    assert codes == ["name = 'a b.csv'", 'read.csv("a b.csv")', 'read.csv("a b.csv")']
    assert page.xpath("p/a/@href") == ["a%20b.csv"]


def test_the_formulas_of_a_page_share_macros_and_numbers(draft):
    page = draft.show(
        "$\\newcommand{\\Var}{\\operatorname{Var}}$\n\nSiehe (\\ref{b}), $\\text{falls $x$}$.\n\n"
        "\\begin{equation}\n\\Var(x)\n\\end{equation}\n\n```math\ny \\label{b}\n```"
    )
    assert [markup.text(each) for each in page.iter("math")] == [
        "2",
        "falls\xa0x",
        "Var(x)(1)",
        "y(2)",
    ]
    assert page.xpath(".//math//@href | .//math//@id") == ["#b", "b"]


@pytest.mark.parametrize(
    "markup",
    [
        "<html><head><title>t</title></head><body><p>a</p></body></html>",
        "<div>\x1b[0m\x0c<video><source src='https://example.org/a'></video>",
        "</div></p>Text\x08<table><tr><td>1</table>\x1b",
    ],
)
def test_the_page_goes_on_after_any_printed_html(draft, markup):
    page = draft.show(draft.block(f"print({markup!r})", 'html="on"') + "Danach $x$")
    assert page.getroottree().xpath("//p[math]/text()") == ["Danach "]
