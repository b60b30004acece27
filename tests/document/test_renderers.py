import markdown
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from rechenweg.document import Document, Grid, Heading, Math, Paragraph
from rechenweg.numbers import Number


def test_a_terminal_gets_text_and_a_page_gets_markdown():
    grid = Grid(["Ort", Math(r"\bar{x}", "x̄")], [["Ulm", Number(-1.5, 2)]], ["Summe", 10])
    document = Document(Heading("Mitte"), Document(grid))
    assert str(document).splitlines()[3:] == [
        "  Ort      x̄",
        "────────────",
        "  Ulm  −1,50",
        "────────────",
        "Summe     10",
    ]
    assert document._repr_markdown_().splitlines()[2:] == [
        r"| Ort | $\bar{x}$ |",
        "| :-- | --: |",
        "| Ulm | −1,50 |",
        "| **Summe** | **10** |",
    ]


@given(st.text("ab1.)-+*_`[]()<>&|$\\#!{}:=~ ", min_size=1).map(str.strip).filter(bool))
def test_text_stays_text_in_markdown(text):
    for block, path in [(Paragraph(text), "//p"), (Grid(["a"], [[text]]), "//td")]:
        page = markdown.markdown(block._repr_markdown_(), extensions=["extra"])
        (element,) = html.fromstring(page).xpath(path)
        assert (element.text, len(element)) == (text, 0)
