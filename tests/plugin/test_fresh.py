"""After any edit the site equals one built from scratch, and no more runs than must."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

FIGURE = "from matplotlib.figure import Figure\nf = Figure()\nf.subplots().plot([1, x])\nprint(f)"


def counting(path):
    return f"open({str(path)!r}, 'a').write('.')\n"


def test_a_prose_edit_runs_nothing_and_imports_nothing_heavy(draft, tmp_path):
    count = tmp_path / "count"
    draft.write(
        "docs/index.md", draft.block(counting(count) + "x = 2\n" + FIGURE) + "Satz {{ x }}."
    )
    draft.write("docs/shell.md", '```sh exec="on"\necho Text\n```\n\nSatz.')
    draft.notebook("docs/heft.ipynb", "# Satz", counting(count))
    assert draft.run("mkdocs", "build").returncode == 0
    for name in ("index.md", "shell.md", "heft.ipynb"):
        draft.replace(f"docs/{name}", "Satz", "Anderer Satz")
    result = draft.run("python", "-X", "importtime", "-m", "mkdocs", "build")
    assert result.returncode == 0
    assert draft.paragraphs() == ["Anderer Satz 2."]
    assert count.read_text() == ".."
    imported = {line.rpartition("|")[2].strip() for line in result.stdout.splitlines()}
    heavy = {"matplotlib", "numpy", "nbconvert", "jupyter_client", "mkdocs_rechenweg.running.pool"}
    assert "jinja2" in imported
    assert not heavy & imported


def test_the_builds_own_log_is_no_data(draft):
    draft.write("docs/index.md", '```sh exec="on"\necho Prozess $$\n```')
    shown = set()
    for _ in range(2):
        with (draft.folder / "nohup.out").open("a") as log:
            command = [sys.executable, "-m", "mkdocs", "build"]
            subprocess.run(command, cwd=draft.folder, stderr=log, check=True)
        shown.update(draft.paragraphs())
    assert len(shown) == 1


def test_only_the_page_that_read_a_file_runs_again(draft):
    for name in "ab":
        draft.write(f"{name}.txt", "alt")
        code = counting(draft.folder / f"{name}.count") + f"print(open('{name}.txt').read())"
        draft.write(f"docs/{name}.md", draft.block(code))
    draft.build().write("a.txt", "neu")
    draft.build()
    assert [(draft.folder / f"{name}.count").read_text() for name in "ab"] == ["..", "."]


READERS = {
    "open": "print(open(FOLDER + '/wert.txt').read())",
    "numpy": "import numpy\nprint(int(numpy.loadtxt(FOLDER + '/wert.txt')))",
    "glob": "import glob\nprint(len(glob.glob(FOLDER + '/*.mark')))",
    "exists": "import os\nprint(1 + os.path.exists(FOLDER + '/2.mark'))",
    "import": "import sys\nsys.path.append(FOLDER)\nimport modul\nprint(modul.WERT)",
    "variable": "import os\nprint(os.environ['WERT'])",
    "program": "import os\nos.system(f'cat {FOLDER}/wert.txt')",
    "program in the project": "import os\nos.system('cat tief/*.txt')",
    "pattern": "import os\nos.system('cat {FOLDER}/w*.txt')",
    "new file": "import os\nos.system('ls neu | grep -c .')",
    "underscore": "import os\nprint(len(os.listdir('neu')))",
    "program's variable": "import os\nos.system('echo $WERT')",
    "program's script": "import os\nos.system('sh lies.sh')",
    "helper": "import sys\nsys.path.append('.')\nimport hilfe",
    "setting": "from lxml import etree\nprint(etree.parse(extra['datei']).getroot().text)",
    "sqlite address": "import sqlite3\ndb = sqlite3.connect('file:{FOLDER}/db?mode=ro', uri=True)\n"
    "print(*db.execute('pragma user_version').fetchone())",
    "process": "import multiprocessing, pathlib\nwith multiprocessing.Pool(1) as pool:\n"
    "    print(pool.apply(pathlib.Path.read_text, [pathlib.Path(FOLDER, 'wert.txt')]))",
    "sqlite": "import sqlite3\ndb = sqlite3.connect(FOLDER + '/db')\n"
    "print(*db.execute('pragma user_version').fetchone())",
    "compiled": "from lxml import etree\n"
    "print(etree.parse(FOLDER + '/wert' + '.xml').getroot().text)",
}


@pytest.mark.parametrize("reader", READERS)
def test_each_way_of_reading_is_noticed(draft, tmp_path, monkeypatch, reader):
    outside = tmp_path / "outside"
    draft.write(
        "docs/index.md",
        draft.block(
            READERS[reader].replace("{FOLDER}", str(outside)).replace("FOLDER", repr(str(outside)))
        ),
    )
    draft.configure(f"extra: {{datei: {outside}/wert.xml}}")
    draft.write("lies.sh", f"cat {outside}/wert.txt")
    draft.write(
        "hilfe.py", f"import lxml.etree as e\nprint(e.parse('{outside}/wert.xml').getroot().text)"
    )
    for value in "12":
        texts = {"wert.txt": value, "modul.py": f"WERT = {value}", "wert.xml": f"<a>{value}</a>"}
        for name, text in (texts | {f"{value}.mark": ""}).items():
            os.utime(draft.write(outside / name, text), (1e9, 1e9))  # Same size, same time.
        with closing(sqlite3.connect(outside / "db")) as database:
            database.execute(f"pragma user_version = {value}")
        draft.write("tief/wert.txt", value if "project" in reader else "")
        if reader in ("new file", "underscore"):
            draft.write(f"neu/_{value}.csv", "")
        monkeypatch.setenv("WERT", value)
        assert draft.build().paragraphs() == [value]


def test_changes_in_a_subfolder_and_in_sqlites_log_are_noticed(draft, tmp_path):
    (tmp_path / "aussen/tief").mkdir(parents=True)
    path = f"os.path.join({str(tmp_path / 'aussen')!r}, 'tief', 'db')"
    draft.write("docs/index.md", draft.block(f"import os\nos.system('cat ' + {path} + '.txt')"))
    query = f"sqlite3.connect({str(tmp_path / 'db')!r}).execute('pragma user_version')"
    draft.write("docs/b.md", draft.block(f"import sqlite3\nprint(*{query}.fetchone())"))
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.execute("pragma journal_mode = wal")
        for value in "12":
            database.execute(f"pragma user_version = {value}")
            draft.write(tmp_path / "aussen/tief/db.txt", value)
            assert draft.build().paragraphs() == draft.paragraphs("b") == [value]


def test_a_build_waits_while_another_replaces_the_site(draft):
    fcntl = pytest.importorskip("fcntl")
    draft.show("Alt")
    draft.write("docs/index.md", "Neu")
    lock = os.open(draft.folder / "site", os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    with subprocess.Popen(command, cwd=draft.folder) as build:
        while build.poll() is None and not any(draft.folder.glob(".cache/*/stage-*/index.html")):
            time.sleep(0.02)
        time.sleep(0.3)
        meanwhile = draft.paragraphs()
        os.close(lock)
    assert (meanwhile, draft.paragraphs()) == (["Alt"], ["Neu"])


def test_the_kernels_reads_are_noticed(draft, tmp_path):
    code = f"!cat {tmp_path}/a.txt\nprint(open({str(tmp_path)!r} + '/b.txt').read())"
    draft.notebook("docs/heft.ipynb", code)
    draft.write(tmp_path / "b.txt", "0")
    for value in "12":
        draft.write(tmp_path / "a.txt", value)
        assert draft.build().page("heft").find_class("rw-output")[0].text_content() == f"{value}0\n"


def test_a_file_edited_during_the_run_is_read_again(draft):
    draft.write("wert.txt", "alt")
    code = "import os\nprint(open('wert.txt').read())\nos.system('echo neu > wert.txt')"
    draft.show(draft.block(code))
    assert draft.build().paragraphs() == ["neu"]


def test_an_upgraded_library_runs_everything_again(draft):
    count = draft.folder / "count"
    draft.write("docs/index.md", draft.block(counting(count)))
    record = draft.write("src/fremd-1.dist-info/METADATA", "").parent
    for version in ("1", "1", "2"):
        record = record.rename(record.with_name(f"fremd-{version}.dist-info"))
        assert draft.run("mkdocs", "build").returncode == 0
    assert count.read_text() == ".."


def test_a_seeded_sequence_of_edits(draft, tmp_path):
    draft.copy_package()
    data = draft.write(tmp_path / "daten.csv", "x\n10\n")
    draft.write("src/rechenweg/eigen.py", "FAKTOR = 10")
    draft.write("auszug.txt", "Auszug 10")
    code = f"""from rechenweg import eigen, read
x = read({str(data)!r})["x"][0] * eigen.FAKTOR + 10
print({{"a", "b", "c"}})
"""
    prose = "Satz 10: {{ x }} {{ extra['wert'] }} @gl-a\n\n--8<-- \"auszug.txt\"\n"
    draft.write("docs/index.md", draft.block(code + FIGURE) + prose)
    for name in "abcd":  # Enough for a cold build to preload its libraries.
        text = f"---\nkapitel: 10\n---\n$${{{{ 1 }}}}$$\n\nGleichung: A {{#gl-{name}}}\n"
        draft.write(f"docs/{name}.md", text)
    draft.notebook("docs/heft.ipynb", "# Heft", code.replace("+ 10", "- 10") + "print(x)")
    snippets = "markdown_extensions: [pymdownx.snippets]\n"
    draft.configure(f"site_url: https://example.org/\n{snippets}extra: {{wert: 10}}")
    edits = [
        ("docs/index.md", "Satz 10"),
        ("docs/index.md", "+ 10"),
        ("docs/a.md", "kapitel: 10"),
        ("docs/heft.ipynb", "- 10"),
        ("src/rechenweg/eigen.py", "= 10"),
        (data, "10"),
        ("mkdocs.yml", "wert: 10"),
        ("auszug.txt", "Auszug 10"),
    ]
    random.Random(3).shuffle(edits)
    assert draft.run("mkdocs", "build").returncode == 0
    for number, (name, old) in enumerate(edits, 11):
        before = draft.files()
        draft.replace(name, old, old.replace("10", str(number)))
        assert draft.run("mkdocs", "build").returncode == 0
        assert draft.files() != before, name
        if number % 2 == 0:
            assert draft.files() == draft.from_scratch(), name


def test_the_day_of_the_build_leaves_no_trace(draft, monkeypatch):
    draft.configure("site_url: https://example.org/")
    draft.show("Text")
    before = draft.files()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "2000000000")
    assert b"<loc>" in before["sitemap.xml"]
    assert draft.build().files() == before


def test_a_damaged_cache_costs_only_time(draft):
    draft.show(draft.block("print(4711)"))
    before, chance = draft.files(), random.Random(1)
    for damage in (lambda b: b.replace(b"4711", b"4712"), lambda b: b[: chance.randrange(len(b))]):
        for entry in (draft.folder / ".cache/rechenweg").iterdir():
            entry.write_bytes(damage(entry.read_bytes()))
        assert draft.build().files() == before


def test_a_cache_that_cannot_be_written_costs_only_time(draft):
    draft.write(".cache", "im Weg")
    draft.show("{{ 1 + 1 }}")
    assert draft.paragraphs() == ["2"]


def test_a_killed_build_costs_only_time(draft):
    draft.show("Alt")
    before, started = draft.files(), draft.folder / "started"
    code = f"import os, time\n{counting(started)}while os.environ.get('WARTE'): time.sleep(1)"
    draft.write("docs/index.md", draft.block(code) + "Neu")
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    with subprocess.Popen(command, cwd=draft.folder, env=os.environ | {"WARTE": "1"}) as build:
        while not started.exists() and build.poll() is None:
            time.sleep(0.02)
        workers = psutil.Process(build.pid).children(recursive=True)
        build.kill()
    assert not psutil.wait_procs(workers, timeout=20)[1], "The page's code lives on."
    assert draft.files() == before
    assert draft.build().files() == draft.from_scratch()
