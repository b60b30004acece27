"""Runs every page afresh and holds what it prints against the ledger."""

import logging
import sys
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, MkDocsException

from mkdocs_rechenweg.check import anchors, ledger
from mkdocs_rechenweg.check.typed import Literature, typed_numbers
from mkdocs_rechenweg.plugin import RechenwegPlugin
from mkdocs_rechenweg.reader import LEGAL_PAGES
from mkdocs_rechenweg.site import Site
from rechenweg.errors import RechenwegError
from rechenweg.files import reason


def check(accept: bool) -> int:
    """The exit status."""
    logging.basicConfig(format="%(message)s")
    try:
        status = _compare(*_build(), accept)
        sys.stdout.flush()
        return status
    except OSError as error:  # A full disk, or a pipe whose reader has gone.
        print(f"Fehler: Die Prüfung bricht ab: {reason(error)}.", file=sys.stderr)
        sys.stdout = None  # Or Python would try to flush it once more, with a traceback.
        return 1
    except (RechenwegError, MkDocsException) as error:
        if not isinstance(error, Abort) or not isinstance(error.__context__, MkDocsException):
            print(f"Fehler: {error}", file=sys.stderr)  # Otherwise MkDocs has logged it.
        return 1


def _build() -> tuple[Site, list[str]]:
    """The site, and the pages that mkdocs.yml names as its legal notices."""
    if not any(Path().glob("mkdocs.y*ml")):
        raise RechenwegError("Hier liegt keine mkdocs.yml. Wechseln Sie in den Ordner des Kurses.")
    with tempfile.TemporaryDirectory() as folder:
        config = load_config(site_dir=folder)
        plugin = config.plugins.get("rechenweg")
        if not isinstance(plugin, RechenwegPlugin):
            raise RechenwegError("In mkdocs.yml fehlt unter plugins der Eintrag rechenweg.")
        plugin.fresh, plugin.config.downloads = True, False
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            plugin.fresh = False
            config.plugins.on_shutdown()
    return plugin.site, [str(config.extra.get(name)) for name in LEGAL_PAGES]


def _typed(site: Site, legal_pages: list[str]) -> list[str]:
    sources = [source for uri, (source, _) in site.pages.items() if uri not in legal_pages]
    literature = Literature(sources)
    return [fault for source in sources for fault in typed_numbers(source, literature)]


def _compare(site: Site, legal_pages: list[str], accept: bool) -> int:
    folder = site.folder / "tests" / "printed"
    printed = {uri: page.values for uri, (_, page) in site.pages.items() if page.values}
    for _, page in site.pages.values():
        printed |= {name: printed.get(name, {}) | more for name, more in page.ledgers.items()}
    accepted, outdated = ledger.read(folder), ledger.is_format_1(folder)
    comparable = printed
    if outdated:
        comparable = {uri: ledger.as_format_1(values) for uri, values in printed.items()}
    drift = [*ledger.differences(accepted, comparable), *anchors.vanished(folder, site)]
    typed = _typed(site, legal_pages)
    is_first = accept and not folder.exists()  # Then all is new, and a list would say nothing.
    for finding in typed if is_first else drift + typed:
        print(finding)
    count = sum(map(len, printed.values()))
    if accept:
        ledger.write(folder, printed)
        anchors.write(folder, site)
        print(f"Übernommen nach tests/printed. Werte: {count}, Abweichungen: {len(drift)}.")
    elif drift:
        print(f"Abweichungen von tests/printed: {len(drift)}.")
        print("Sind sie gewollt, wiederholen Sie den Aufruf mit --accept.")
    else:
        print(f"Alle Werte stimmen mit tests/printed überein. Geprüft: {count}.")
    if outdated and not accept:
        print("Die Liste hat das alte Format. Nach einem --accept deckt die Prüfung mehr ab.")
    return 1 if typed or (drift and not accept) else 0
