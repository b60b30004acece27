"""An author at work on a course in a folder: builds it, edits a sentence, waits for the browser."""

import itertools
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import preview
from timing import seconds

_edits = itertools.count()


def edit(page):
    sentence = f"\nDas ist ein weiterer Satz{'!' * next(_edits)}\n"
    page.write_text(page.read_text("utf-8") + sentence, "utf-8")


def forget(folder):
    for name in (".cache", "site", "_build", "_site", "_freeze", ".quarto"):
        shutil.rmtree(folder / name, ignore_errors=True)


def cold(folder, command):
    forget(folder)
    return seconds(*command, cwd=folder)


def after_edit(folder, command, page):
    edit(page)
    return seconds(*command, cwd=folder)


@contextmanager
def serving(folder):
    with preview.serving(folder, patience=600, stderr=subprocess.DEVNULL) as server:
        if not server.shows("livereload(", "404.html"):
            sys.exit(f"mkdocs serve failed in {folder}")
        yield server


def save_to_reload(server, page, phase):
    """Until the server tells the browser to reload. `phase` spreads saves over its polling."""
    time.sleep(0.5 + 0.5 * phase)  # first, so that no earlier save's rebuild counts as this one's
    version = server.version("404.html")
    start = time.perf_counter()
    edit(page)
    server.await_reload(version)
    return time.perf_counter() - start
