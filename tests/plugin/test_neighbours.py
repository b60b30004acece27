"""Beside MkDocs' own settings, other plugins, other extensions and other themes."""

import json
import logging

import lxml.html
import pytest

MERMAID = """markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - name: mermaid
          class: mermaid
          format: !!python/name:pymdownx.superfences.fence_code_format
"""


def whole(draft, name):
    return lxml.html.fromstring(draft.files()[name].decode())


def test_included_text_is_run_typeset_and_fresh(draft):
    settings = json.dumps({"base_path": [str(draft.folder / "docs")], "check_paths": True})
    draft.configure(f"markdown_extensions:\n  - pymdownx.snippets: {settings}\n")
    draft.write("docs/teil.md", draft.block("x = 1.5") + "Es ist $x = {{ x }}$.\n")
    page = draft.show('# Titel\n\n--8<-- "teil.md"\n\nDanach {{ 2 * x }}')
    assert page.xpath(".//annotation/text()") == ["x = 1{,}5"]
    assert draft.paragraphs()[-1] == "Danach 3"

    draft.replace("docs/teil.md", "1.5", "2.5")
    assert draft.build().paragraphs()[-1] == "Danach 5"

    draft.replace("docs/teil.md", "Es ist", "$\\foo$ 12,5")
    draft.replace("docs/index.md", "Danach", "$\\bar$")
    places = [fault.partition(": ")[0] for fault in draft.failure().splitlines()]
    assert places == ['docs/index.md:3, in "teil.md"', "docs/index.md:5", "docs/teil.md:5"]
    assert "fehlt.md" in draft.failure('--8<-- "fehlt.md"')


def test_hooks_supply_change_and_see_the_page(draft):
    draft.configure("hooks: [haken.py]")
    draft.write(
        "haken.py",
        "def on_page_read_source(page, **_): return '# Titel\\n\\nEINS $x$'\n"
        "def on_page_markdown(text, **_): return text.replace('EINS', '{{ 3 / 2 }}')\n"
        "def on_page_content(html, page, **_):\n"
        "    return html.replace('1,5', f'1,5 {page.title} {page.markdown[-5:]}')\n",
    )
    draft.write("docs/index.md", "").write_bytes("{{ ungültig }}".encode("latin-1"))
    for _ in ("cold", "from the cache"):
        assert draft.build(strict=True).page().find("p").text == "1,5 Titel } $x$ "


def test_validation_decides_about_dead_links(draft, caplog):
    levels = "validation: {not_found: warn, links: {anchors: ignore}}\nnav: [index.md, weg.md]"
    draft.configure(levels)
    page = draft.show("[a](fehlt.md) [b](#fehlt) [c](/nebenan/)")
    assert page.xpath("p/a/@href") == ["fehlt.md", "#fehlt", "/nebenan/"]
    warnings = [each.message for each in caplog.records if each.levelno == logging.WARNING]
    assert warnings[1:] == ["docs/index.md:1: Der Link „fehlt.md“ führt zu keiner Datei."]
    assert "„ordner/“" in draft.failure("[a](ordner/)")


def test_markdown_exec_may_be_listed(draft):
    draft.configure("  - search\n  - markdown-exec: {languages: [python, tree]}\n")
    hidden = draft.block("print('## Still')", 'updatetoc="no"')
    page = draft.show(f"# T\n\n{hidden}" + draft.block("print('## Laut')") + "```tree\na\n  b\n```")
    assert [each.text for each in page.findall("h2")] == ["Still", "Laut"]
    assert set(whole(draft, "index.html").xpath("//nav//a/@href")) & {"#still", "#laut"} == {
        "#laut"
    }
    assert "📁 a" in page.text_content()
    assert "„sh“ fehlt in mkdocs.yml" in draft.failure('```sh exec="on"\necho\n```')


def test_options_of_mkdocs_jupyter_are_honoured_or_named(draft, caplog):
    caplog.set_level(logging.INFO)
    options = {"execute": False, "show_input": False, "theme": "dark"}
    draft.configure(f"  - mkdocs-jupyter: {json.dumps(options | {'ignore': ['roh.*']})}\n")
    draft.notebook("docs/heft.ipynb", "# Heft", "1 / 0")
    draft.write("docs/roh.py", "")
    draft.write("docs/skript.py", "# %% [markdown]\n# Aus *Python*\n")
    text = draft.build().page("heft").text_content()
    assert "veraltet" in text
    assert "1 / 0" not in text
    assert draft.paragraphs("skript") == ["Aus Python"]
    assert draft.files().keys() & {"heft.ipynb", "roh.py", "skript.py"} == {"roh.py"}
    assert "ohne Wirkung: theme." in caplog.text


def test_a_notebook_keeps_its_old_anchors_and_the_site_s_abbreviations(draft):
    snippets = "markdown_extensions: [abbr, pymdownx.snippets: {auto_append: [kurz.md], "
    snippets += f"base_path: {json.dumps(str(draft.folder))}}}]"
    draft.configure(snippets)
    draft.write("kurz.md", "*[NPK]: Dünger")
    draft.notebook("docs/heft.ipynb", "## Größe im Überblick\nMit NPK.")
    draft.show("[hin](heft.ipynb#groe-im-uberblick)")
    assert "*[NPK]" not in draft.page("heft").text_content()


def test_blog_and_tags(draft):
    draft.configure("  - blog\n  - tags\ntheme: material\n")
    draft.write("docs/index.md", "$$a$$\n\nGleichung: A {#gl-a}\n\n[R](marken.md#tag:r)")
    draft.write("docs/marken.md", "# Marken\n\n<!-- material/tags -->")
    head = "---\ndate: 2026-01-02\ntags: [R]\n---\n# Beitrag\n\n"
    text = "Wert {{ x }}, $y$ nach @gl-a.\n\n<!-- more -->\n\nRest"
    draft.write("docs/blog/posts/a.md", head + draft.block("x = 1.5") + text)
    for _ in ("cold", "from the cache"):
        draft.build(strict=True)
        for name, up in {"blog/index.html": 1, "blog/2026/01/02/beitrag.html": 4}.items():
            [paragraph] = whole(draft, name).xpath("//p[math]")
            assert paragraph.text == "Wert 1,5, "
            assert paragraph.xpath("a/@href") == ["../" * up + "index.html#gl-a"]
        assert "Rest" not in whole(draft, "blog/index.html").text_content()
        assert "Beitrag" in whole(draft, "marken.html").find(".//article").text_content()


def test_annotations_and_mermaid_reach_material_unchanged(draft):
    draft.configure(MERMAID)
    page = draft.show(
        "Satz (1)\n{ .annotate }\n\n1.  Wert {{ 3 / 2 }}\n\n```mermaid\ngraph LR\nA{{ b }}\n```"
        "\n\n``` { .yaml .annotate }\na: 1 # (1)!\n```\n\n1.  $x$"
    )
    assert [each.getnext().tag for each in page.find_class("annotate")] == ["ol", "ol"]
    assert page.find("ol/li").text == "Wert 1,5"
    assert page.find_class("mermaid")[0].text_content() == "graph LR\nA{{ b }}"


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs"])
def test_another_theme_gets_values_and_formulas(draft, theme):
    draft.configure(f"theme: {theme}")
    draft.write("docs/index.md", "Wert {{ 3 / 2 }} und $x$")
    page = whole(draft.build(), "index.html")
    assert page.xpath("//p[math]/text()") == ["Wert 1,5 und "]
    assert not page.find_class("md-content")


def test_a_widgets_script_is_published_and_loaded_once(draft):
    widget = """class Feld:
    def _repr_files_(self): return {"assets/feld.js": "1"}
    def _repr_html_(self): return '<div><script defer src="/assets/feld.js"></script></div>'
print(Feld(), Feld())"""
    draft.write("docs/tief/a.md", "[Skript](../assets/feld.js)")
    draft.write("docs/tief/b.md", draft.block(widget))
    assert draft.build().page("tief/b").xpath("div/script/@src") == ["../assets/feld.js"]
    assert draft.page("tief/a").xpath("p/a/@href") == ["../assets/feld.js"]


def test_backups_of_the_data_stay_at_home(draft):
    kept = ["a.csv", "Backwaren.csv", "old.faithful.csv", "b.xlsx", "a.sav", "klima.temperatur.csv"]
    leftovers = ["a.csv~", "a.csv.bak", "a.BAK.csv", "~$a.xlsx", "#a.csv#", ".~lock.a.csv#"]
    for name in [*kept, *leftovers, "a.csv.orig", "Thumbs.db", "Sicherungskopie von a.xlk"]:
        draft.write(f"daten/{name}", "x")
    draft.configure(data_dir="daten")
    draft.show("Text")
    assert {name[6:] for name in draft.files() if name.startswith("daten/")} == set(kept)


def test_the_check_covers_included_text_under_another_theme(draft):
    draft.configure("theme: readthedocs\nmarkdown_extensions: [pymdownx.snippets]")
    draft.write("docs/index.md", '# Titel\n\n--8<-- "teil.md"')
    draft.write("teil.md", draft.block("x = 1.5") + "{{ x }}")
    assert draft.run("rechenweg-check", "--accept").returncode == 0
    draft.write("teil.md", draft.block("x = 2.5") + "{{ x }} statt 12,5")
    report = draft.run("rechenweg-check").stdout
    assert "neu: 2,5" in report
    assert 'docs/index.md:3, in "teil.md": Die Zahl 12,5' in report


def test_options_of_markdown_exec_without_effect_are_named(draft, caplog):
    caplog.set_level("INFO")
    draft.show(draft.block("x = 1", 'session="a"') + draft.block("print(x)", 'idprefix="b"'))
    assert "index.md: Neben rechenweg ohne Wirkung: idprefix, session." in caplog.text


def test_the_data_folder_replaces_no_file_of_the_author(draft):
    draft.write("docs/daten/a.csv", "x\n1\n")
    draft.write("daten/a.csv", "x\n2\n")
    draft.configure(data_dir="daten")
    assert "„daten/a.csv“ gibt es zweimal" in draft.failure("# A")
    draft.configure(data_dir="docs/daten")
    assert draft.build().files()["daten/a.csv"] == b"x\n1\n"
