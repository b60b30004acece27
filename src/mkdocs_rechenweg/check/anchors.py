"""The anchors that others may have linked to or cited. New ones are welcome; none may vanish."""

import re
from pathlib import Path

from mkdocs_rechenweg.site import Site
from rechenweg.files import write_atomically

# A heading with a slash in its id is a stand-in of Material's, and moves with every edit.
_CITABLE = re.compile(r'<h[2-6]\s(?:[^<>]*\s)?id="([^"/]+)"|\sid="((?:gl|abb|tab|aufgabe)-[^"]+)"')
_FILE = "anchors.txt"


def write(folder: Path, site: Site) -> None:
    present = sorted(
        f"{uri}#{heading or other}"
        for uri, (_, page) in site.pages.items()
        for heading, other in _CITABLE.findall(page.html)
    )
    write_atomically(folder / _FILE, "".join(f"{each}\n" for each in present).encode())


def vanished(folder: Path, site: Site) -> list[str]:
    known = (folder / _FILE).read_text("utf-8").splitlines() if (folder / _FILE).exists() else []
    there = {f"{uri}#{name}" for uri, (_, page) in site.pages.items() for name in page.anchors}
    advice = "Links von außen führen dann ins Leere."
    return [f"{each}: Der Anker ist entfallen. {advice}" for each in known if each not in there]
