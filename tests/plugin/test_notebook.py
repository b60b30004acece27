"""Notebooks. Each test starts a kernel, so each checks several things."""

import json
from contextlib import suppress

import nbformat
import psutil
import pytest
from browsing import visit


def test_a_notebook_is_a_page_with_a_clean_download(draft):
    draft.write(
        "docs/index.md", "$$a$$\n\nGleichung: A {#gl-a}\n\n@abb-linie [Heft](tief/heft.ipynb#heft)"
    )
    draft.write("docs/tief/daneben.txt", "<gelesen>")
    plot = "import matplotlib.pyplot as plt\nplt.plot([1, 2, 1e999])"
    draft.notebook(
        "docs/tief/heft.ipynb",
        "# Heft {#heft}\n\n\\(x^2\\) nach @gl-a, {= 95 =}, [Start](../index.md) `{#so}`",
        "print(open('daneben.txt').read(), flush=True)\nprint('```')\n6 * 7",
        "from rechenweg.document import Math\ndisplay(Math('y < 1', ''))",
        (plot, "Abbildung: Linie {#abb-linie}"),
        kapitel=9,
    )
    page = draft.build().page("tief/heft")
    assert page.xpath(".//annotation/text()") == ["x^2", "y < 1"]
    outputs = [each.text_content().strip() for each in page.find_class("rw-output")]
    assert outputs == ["<gelesen>\n```", "42", "[<matplotlib.lines.Line2D>]"]
    assert "plt.plot(" in page.text_content()
    assert page.get_element_by_id("abb-linie").find("svg") is not None
    assert page.xpath("p/a/@href") == ["heft.ipynb", "../index.html#gl-a", "../index.html"]
    assert draft.paragraphs() == ["Abbildung\xa09.1 Heft"]

    download = draft.files()["tief/heft.ipynb"]
    nbformat.validate(json.loads(download))
    assert b"veraltet" not in download + draft.files()["tief/heft.html"]
    install, prose, *_, credit = ("".join(each["source"]) for each in json.loads(download)["cells"])
    assert "../assets/rechenweg/rechenweg-" in install
    assert "Aus dem Kurs „Kurs“" in credit
    assert prose == "# Heft\n\n\\(x^2\\) nach (1), 95, Start `{#so}`"


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import sys\nsys.exit(0)", "sys.exit(0)"),
        ("import os\nos._exit(0)", "Kernel beendet"),
        ("float('nan')", "„nan“"),
        ("# {{ x }}", "Jupyter kennt kein"),
        ("# $\\foo$", "kein gültiges TeX"),
        ("# [a](fehlt.md)", "„fehlt.md“"),
    ],
)
def test_a_fault_names_its_cell(draft, cell, message):
    code = "# Text" if cell.startswith("#") else "x = 1"
    draft.notebook("docs/heft.ipynb", "# Heft\n\nText", code, cell, code)
    failure = draft.failure()
    assert failure.startswith("docs/heft.ipynb, Zelle 3: ")
    assert message in failure


def test_an_endless_cell_is_stopped_with_its_kernel(draft):
    draft.configure(timeout=10)
    endless = "import os, time\nopen('pid', 'w').write(str(os.getpid()))\ntime.sleep(999)"
    draft.notebook("docs/heft.ipynb", "x = 1", endless)
    assert draft.failure().startswith("docs/heft.ipynb, Zelle 2: Der Code der Seite lief länger")
    with suppress(psutil.NoSuchProcess):
        psutil.Process(int((draft.folder / "docs/pid").read_text())).wait(timeout=20)


def test_a_damaged_notebook_is_refused(draft):
    draft.write("docs/heft.ipynb", '{"cells": ')
    assert draft.failure().startswith("docs/heft.ipynb: Das ist kein gültiges Notebook")


def with_cells(draft, *cells, **metadata):
    whole = nbformat.v4.new_notebook(cells=list(cells), metadata=metadata)
    draft.write("docs/heft.ipynb", json.dumps(whole))
    return draft.build().page("heft")


def text_cell(text, *tags):
    return nbformat.v4.new_markdown_cell(text, metadata={"tags": list(tags)})


def code_cell(code, *tags):
    return nbformat.v4.new_code_cell(code, metadata={"tags": list(tags), "colab": "GEHEIM"})


def test_what_a_tag_hides_is_in_no_file_of_the_site(draft):
    options = {"remove_tag_config": {"remove_cell_tags": ["loesung"]}, "include": ["*.ipynb"]}
    options["include_source"] = True
    draft.configure(f"  - mkdocs-jupyter: {json.dumps(options)}\n")
    page = with_cells(
        draft,
        *(
            text_cell("GEHEIM", tag)
            for tag in ("remove-cell", "hide_cell", "Hide-Input", "loesung")
        ),
        code_cell("x = 'GEHEIM'\nprint(x)", "remove_cell"),
        code_cell("print(len('GEHEIM'))", "remove-input"),
        code_cell("print(x)", "hide-output"),
        code_cell("1 / 0", "raises-exception"),
        code_cell("float('nan')", "nan"),
        widgets={"state": "GEHEIM"},
    )
    assert [name for name, content in draft.files().items() if b"GEHEIM" in content] == []
    outputs = [each.text_content().strip() for each in page.find_class("rw-output")]
    assert outputs == ["6", "ZeroDivisionError: division by zero", "nan"]
    assert "print(x)" in [each.text_content().strip() for each in page.find_class("highlight")]


def test_text_is_read_as_jupyter_reads_it(draft):
    draft.write("docs/bild.png", "")
    page = with_cells(
        draft,
        text_cell("Annahmen:\n- linear\n  - auch $ b $\n\nWerte:\n| x |\n|---|\n| $|y|$ |"),
        text_cell("~~falsch~~ https://example.org/a a.py \\[1\\] $5 und $6 [hin](#Die-Gerade)"),
        text_cell('<div class="alert">\n\n**Merke:** <img src=bild.png width=40> \\\\(c\\\\)'),
        text_cell("## Die Gerade\n\\begin{align}\na &= {{ b }} \\label{g}\n\\end{align}"),
        text_cell("1. Nach \\eqref{g}:\n   ```r\n   d$a + d$b\n   ```"),
    )
    assert page.xpath("ul/li/ul/li/math//annotation/text()") == ["b"]
    assert page.xpath("div/table//td//annotation/text()") == ["|y|"]
    assert page.xpath("p[s]/a/@href") == ["https://example.org/a", "#Die-Gerade"]
    assert " a.py [1] $5 und $6 " in page.xpath("p[s]/text()")
    assert page.xpath("div[@class='alert']/p[strong][math]/img/@src") == ["bild.png"]
    assert page.xpath("h2/@id | h2/span/@id") == ["die-gerade", "Die-Gerade"]
    assert page.xpath("ol/li/math//a/text()") == ["(1)"]
    assert page.find("ol/li/div").text_content().strip() == "d$a + d$b"


def test_a_notebook_in_the_format_of_2012(draft):
    cells = [{"cell_type": "heading", "level": 1, "metadata": {}, "source": ["Altes Heft"]}]
    old = {"metadata": {}, "nbformat": 3, "worksheets": [{"cells": cells, "metadata": {}}]}
    draft.write("docs/heft.ipynb", json.dumps(old | {"nbformat_minor": 0}))
    assert draft.build().page("heft").find("h1").text == "Altes Heft"
    nbformat.validate(json.loads(draft.files()["heft.ipynb"]))


def test_a_draft_is_not_offered_even_if_the_navigation_names_it(draft):
    draft.configure("nav: [index.md, heft.ipynb]\ndraft_docs: heft.ipynb")
    draft.notebook("docs/heft.ipynb", "# GEHEIM")
    draft.show("Text")
    assert [name for name, content in draft.files().items() if b"GEHEIM" in content] == []


def test_the_button_saves_the_notebook_from_a_folder(draft, browser):
    options = "{execute: false, include_source: true}"
    draft.configure(f"  - mkdocs-jupyter: {options}\nsite_author: Die Fachgruppe")
    draft.notebook("docs/Übung 1.ipynb", "# Heft", "import rechenweg")
    root = f"{(draft.build().folder / 'site').as_uri()}/"
    with visit(browser, root, "Übung 1.html") as page:
        with page.expect_download() as saving:
            page.get_by_text("Notebook herunterladen").click()
        assert saving.value.suggested_filename == "Übung 1.ipynb"
        install, *_, credit = nbformat.read(saving.value.path(), 4).cells
    assert f'"{root}assets/rechenweg/rechenweg-' in install.source
    assert "Die Fachgruppe" in credit.source
