"""Serves the course in this folder, changes a page, the data and the package, and awaits each.

It changes the files for good, so run it in a copy.
"""

import sys
from pathlib import Path

from preview import serving

EDITS = [
    ("docs/vorwissen.md", "# Vorwissen\n", "# Vorwissen\n\nEin neuer Satz.\n", "Ein neuer Satz."),
    ("src/rechenweg/data/csv/flughafen.csv", "121,17.94", "121,17.77", "17,77"),
    # The server has loaded this module, and so must restart.
    ("src/mkdocs_rechenweg/plugin.py", "Link zu diesem Abschnitt", "Neuer Titel", "Neuer Titel"),
]

with serving(".", patience=300) as preview:
    if not preview.shows("9340,93", "vorwissen.html"):
        sys.exit("The preview did not start.")
    for name, old, new, shown in EDITS:
        path = Path(name)
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        if not preview.shows(shown, "vorwissen.html"):
            sys.exit(f"The preview never showed {shown!a}.")
        print(f"The preview followed {name}.", flush=True)
