"""A running `mkdocs serve`."""

import os
import re
import time

import preview


def serving(draft):
    return preview.serving(draft.folder, env=os.environ | {"PYTHONPATH": str(draft.folder / "src")})


def test_errors_are_shown_and_the_next_good_save_recovers(draft, tmp_path):
    data = tmp_path / "wert.txt"
    draft.write("docs/index.md", draft.block(f"x = open({str(data)!r}).read()") + "Wert {{ x }}.")
    with serving(draft) as server:
        assert server.shows("docs/index.md:2: Der Code bricht ab. FileNotFoundError")
        data.write_text("eins")
        assert server.shows("Wert eins.")
        data.write_text("zwei")
        assert server.shows("Wert zwei.")
        draft.replace("docs/index.md", "x =", "y =")
        assert server.shows("Der Name „x“")
        before = server.version()
        draft.replace("docs/index.md", "Wert", "Der Wert")  # The same fault once more.
        server.await_reload(before)
        assert server.shows("Der Name „x“")
        draft.replace("docs/index.md", "{{ x }}", "{{ y }}!")
        assert server.shows("Wert zwei!.")


def test_slips_in_the_settings_and_in_a_new_page_are_shown(draft):
    draft.write("docs/index.md", "Anfang")
    good = (draft.folder / "mkdocs.yml").read_text()
    slips = {
        good + " nav:\n- a": "line 5",
        good.replace("{}", "{downloads: ja}"): "downloads",
        good + "markdown_extensions: [gibtsnicht]": "gibtsnicht",
    }
    with serving(draft) as server:
        for slip, message in slips.items():
            assert server.shows("Anfang")
            draft.write("mkdocs.yml", slip)
            assert server.shows("lässt sich so nicht bauen")
            assert message in server.get().decode()
            draft.write("mkdocs.yml", good)
        draft.write("docs/neu.md", "{{ fehlt }}")
        assert server.shows("Der Name „fehlt“", "neu.html")
        draft.write("docs/neu.md", "Behoben")
        assert server.shows("Behoben", "neu.html")


def test_only_a_real_change_builds_again(draft, tmp_path):
    data = draft.write("daten/wert.txt", "eins")
    writing = '```sh exec="on"\necho $$ > prozess.txt\n```\n\n'
    draft.write("docs/index.md", writing + "Wert {{ open('daten/wert.txt').read() }}.")
    with serving(draft) as server:
        assert server.shows("Wert eins.")
        versions = [None, server.version()]
        while versions[-1] != versions[-2]:  # What the page writes must not keep it building.
            assert len(versions) < 9
            time.sleep(1)
            versions.append(server.version())
        os.link(data, tmp_path / "verknüpft")
        time.sleep(1)
        assert server.version() == versions[-1]
        status = data.stat()
        data.write_text("zwei")
        os.utime(data, ns=(status.st_atime_ns, status.st_mtime_ns))
        assert server.shows("Wert zwei.")


def test_the_served_site_follows_the_package_and_equals_a_fresh_build(draft):
    draft.copy_package()
    draft.write("src/rechenweg/eigen.py", "WERT = -1")
    draft.write(
        "docs/index.md", draft.block("from rechenweg.eigen import WERT") + "Ist {{ WERT }}."
    )
    with serving(draft) as server:
        assert server.shows("Ist −1.")
        draft.write("src/rechenweg/eigen.py", "WERT = -2")
        assert server.shows("Ist −2.")
        draft.replace("src/rechenweg/numbers.py", 'MINUS = "−"', 'MINUS = "¬')
        assert server.shows("Das Paket lässt sich nicht laden.")
        draft.replace("src/rechenweg/numbers.py", '"¬', '"¬"')
        draft.replace(
            "src/rechenweg/palette.py", "#c4362b", "#c4362c"
        )  # Used by the server itself.
        assert server.shows("Ist ¬2.")
        draft.replace("mkdocs.yml", "Kurs", "Anderer Name")
        assert server.shows("Anderer Name")
        draft.write("haken.py", "def on_page_markdown(text, **_): return text + ' Haken eins'")
        draft.write("mkdocs.yml", (draft.folder / "mkdocs.yml").read_text() + "hooks: [haken.py]")
        assert server.shows("Haken eins")
        draft.replace("haken.py", "eins'", "zwei")
        assert server.shows("Das Paket lässt sich nicht laden.")
        draft.replace("haken.py", "zwei", "zwei!'")
        assert server.shows("Haken zwei!")
        only_served = re.compile(rb'(?s)<script>\s*var livereload.*?</script>|<link rel="canon.*?>')
        for name, content in draft.from_scratch().items():
            if not name.startswith(("sitemap", "404")):  # These hold the address.
                assert only_served.sub(b"", server.get(name)).split() == content.split(), name
