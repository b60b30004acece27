"""What blocks print, and how they are kept apart."""

import gzip
import textwrap

import pytest

FIGURE = """from matplotlib.figure import Figure
figure = Figure(label='Punkte & "Gerade"')
figure.subplots().scatter([1, 2], [3, 4])
"""


def test_all_ways_of_printing_arrive_in_order(draft):
    code = """import os, pprint, sys
print("*eins*", end=" ")
pprint.pprint(2)
sys.stdout.write("drei\\n")
os.system("echo vier")
print("{{ nicht }}", 5, sep="-")"""
    page = draft.show(draft.block(code))
    assert draft.paragraphs() == ["eins 2\ndrei\nvier\n{{ nicht }}-5"]
    assert page.find("p/em").text == "eins"


def test_objects_show_themselves(draft):
    code = """from rechenweg.document import Document, Grid, Math, Note
class Raw:
    def _repr_html_(self): return '<div id="roh">*a* $b$</div>'
class Tex:
    def _repr_latex_(self): return "$c$"
print(Document(Math("x", "x"), Grid(["a"], [[1.5], [2]], [3.5]), figure, Note("Hinweis")))
print(Raw(), Tex())"""
    page = draft.show("!!! beispiel\n" + textwrap.indent(draft.block(FIGURE + code), "    "))
    box = page.find_class("beispiel")[0]
    assert [each.tag for each in box][1:] == ["div", "div", "figure", "blockquote", "div", "p"]
    assert box.find(".//tfoot").text_content().strip() == "3,5"
    assert box.find("figure/svg").get("aria-label") == 'Punkte & "Gerade"'
    assert box.get_element_by_id("roh").text == "*a* $b$"
    assert box.findall("p")[-1].findtext(".//annotation") == "c"


def test_figures_follow_the_theme_and_have_ids_of_their_own(draft):
    saved = (
        "import io\nsvg = io.StringIO()\nfigure.savefig(svg, format='svg')\nprint(svg.getvalue())"
    )
    blocks = draft.block(FIGURE + "print(figure)\nprint(figure)") + draft.block(saved, 'html="on"')
    page = draft.show(blocks)
    ids = page.xpath(".//@id")
    assert len(page.xpath(".//figure/svg")) == 3
    assert len(ids) == len(set(ids))
    assert all(use.get("xlink:href")[1:] in ids for use in page.iter("use"))
    assert all(
        "var(--rw-paper" in "".join(svg.xpath(".//@style")) for svg in page.xpath(".//figure/svg")
    )
    assert draft.files() == draft.from_scratch()


def test_pyplot_shows_each_figure_once(draft):
    code = (
        "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.xlabel('Zeit')\nplt.show()\nplt.show()"
    )
    assert draft.show(draft.block(code)).xpath("figure/svg/@aria-label") == [
        "Diagramm: y über Zeit"
    ]


def test_folded_code_follows_the_result_and_its_caption(draft):
    block = draft.block("print('| a |\\n|--|\\n| 1 |')", 'source="folded"')
    page = draft.show(
        block + "Tabelle: Zwei\nZeilen {#tab-a}\n\n```r\nlm(y ~ x)\n```\n\n```r\nfrei\n```\n"
    )
    table, fold, free = page.xpath("figure | details[@class='rw-code'] | div[@class='highlight']")
    assert table.get("id") == "tab-a"
    assert "open" not in fold.attrib
    codes = [code.text_content().strip() for code in fold.iter("code")]
    assert codes == ["print('| a |\\n|--|\\n| 1 |')", "lm(y ~ x)"]
    assert free.text_content().strip() == "frei"


def test_options_of_markdown_exec(draft):
    draft.write("unten/datei.txt", "Inhalt")
    page = draft.show(
        draft.block(
            "print('*a*')  # oben\nx = 1  # markdown-exec: hide", 'source="above" result="text"'
        )
        + draft.block("print(open('datei.txt').read())", 'workdir="unten" session="egal"')
        + '```sh exec="on" result="text" returncode="3"\necho Schale; exit 3\n```\n\n'
        + '```{.python exec="on"}\nprint(x)\n```\n\n```python exec="off"\n1 / 0\n```\n\n'
        + '````md exec="on" source="above"\n{{ x + 1 }}\n````\n'
    )
    codes = [code.text_content().strip() for code in page.xpath("div//code")]
    assert codes[:5] == ["print('*a*')  # oben", "*a*", "Schale", "1 / 0", "{{ x + 1 }}"]
    assert draft.paragraphs() == ["Inhalt", "1", "2"]


def test_printed_text_never_runs(draft):
    draft.show(draft.block("""print('``' + '`python exec="on"\\nopen("spur", "w")\\n``' + '`')"""))
    assert not (draft.folder / "spur").exists()


@pytest.mark.parametrize("fork", [True, False])
def test_pages_cannot_affect_each_other(draft, fork):
    if not fork:
        draft.write("src/sitecustomize.py", "import os\ndel os.fork, os.killpg")
    code = """import json, os, matplotlib
print("x" in globals(), hasattr(json, "x"), "X" in os.environ, os.path.exists("docs"))
print(matplotlib.rcParams["lines.linewidth"] == 9, hasattr(os, "fork"))
x = json.x = os.environ["X"] = "1"
matplotlib.rcParams["lines.linewidth"] = 9
os.chdir("docs")"""
    for number in range(5):
        draft.write(f"docs/{number}.md", draft.block(code))
    assert draft.run("mkdocs", "build").returncode == 0
    for number in range(5):
        assert draft.paragraphs(number) == [f"False False False True\nFalse {fork}"]


def test_code_publishes_files_and_data_is_published(draft):
    draft.configure(data_dir="werte")
    draft.write("werte/a.csv", "x\n1\n")
    code = "class A:\n    def _repr_files_(self): return {NAME: 'ä'}\nprint(A())"
    draft.show(draft.block(code.replace("NAME", "'v/1.js'")) + "[a](daten/a.csv) [b](v/1.js)")
    assert draft.files()["v/1.js"] == "ä".encode()
    assert draft.files()["daten/a.csv"] == b"x\n1\n"
    for name in ("../draussen", "/wurzel", "index.html"):
        assert f"„{name}“" in draft.failure(draft.block(code.replace("NAME", repr(name))))


def test_two_lines_of_configuration_suffice(draft):
    draft.write("mkdocs.yml", "site_name: Kurs\nplugins: [rechenweg]\n")
    assert "0,5" in draft.show("# Start\n\n{{ 1 / 2 }}").text_content()


def test_a_hook_may_change_the_markdown(draft):
    draft.configure("hooks: [haken.py]")
    draft.write("haken.py", "def on_page_markdown(text, **_):\n    return text + ' {{ 1 + 1 }}'")
    draft.show("Eins")
    assert draft.paragraphs() == ["Eins 2"]


def test_no_patch_outlives_its_block(draft):
    code = """import builtins, importlib.machinery, markdown_exec, os, pathlib
from matplotlib.figure import Figure
def patched():
    things = builtins.print, os.stat, type(os.environ).__getitem__, pathlib.PurePath.__fspath__
    things += Figure.savefig, markdown_exec.MarkdownConverter.convert
    things += (importlib.machinery.SourceFileLoader.get_code,)
    return sum("rechenweg" in thing.__module__ for thing in things)"""
    draft.show(draft.block(code) + draft.block("print(patched())") + "{{ patched() }}")
    assert draft.paragraphs() == ["3", "0"]


def test_a_file_that_the_code_leaves_open_is_written_whole(draft):
    code = (
        "import gzip\n"
        "plain, packed = open('a.txt', 'w'), gzip.open('a.gz', 'wt')\n"
        "plain.write('abc'), packed.write('abc')"
    )
    draft.notebook("docs/heft.ipynb", code)
    draft.show(draft.block(code))
    for folder in (draft.folder, draft.folder / "docs"):
        assert (folder / "a.txt").read_text() == "abc"
        assert gzip.decompress((folder / "a.gz").read_bytes()) == b"abc"
