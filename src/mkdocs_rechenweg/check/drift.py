"""Runs every page afresh and holds what it prints against the ledger."""

import logging
import sys
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, MkDocsException

from mkdocs_rechenweg.check import anchors, ledger
from mkdocs_rechenweg.check.typed import typed_numbers
from mkdocs_rechenweg.plugin import RechenwegPlugin
from mkdocs_rechenweg.site import Site
from rechenweg.errors import RechenwegError


def check(accept: bool) -> int:
    """The exit status."""
    logging.basicConfig(format="%(message)s")
    try:
        return _compare(_build(), accept)
    except (RechenwegError, MkDocsException) as error:
        if not isinstance(error, Abort) or not isinstance(error.__context__, MkDocsException):
            print(f"Fehler: {error}", file=sys.stderr)  # Otherwise MkDocs has logged it.
        return 1


def _build() -> Site:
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
    return plugin.site


def _compare(site: Site, accept: bool) -> int:
    folder = site.folder / "tests" / "printed"
    printed = {uri: page.values for uri, (_, page) in site.pages.items() if page.values}
    for _, page in site.pages.values():
        printed |= {name: printed.get(name, {}) | more for name, more in page.ledgers.items()}
    drift = [*ledger.differences(ledger.read(folder), printed), *anchors.vanished(folder, site)]
    typed = [fault for source, _ in site.pages.values() for fault in typed_numbers(source)]
    # The first ledger is new in every line, and listing them would say nothing.
    for finding in typed if accept and not folder.exists() else [*drift, *typed]:
        print(finding)
    count = sum(map(len, printed.values()))
    if accept:
        ledger.write(folder, printed)
        anchors.write(folder, site)
        print(f"Übernommen nach tests/printed. Werte: {count}, Abweichungen: {len(drift)}.")
    elif drift:
        print(f"Abweichungen von tests/printed: {len(drift)}.")
        print("Sind sie gewollt, übernehmen Sie sie mit: rechenweg-check --accept")
    else:
        print(f"Alle Werte stimmen mit tests/printed überein. Geprüft: {count}.")
    return 1 if typed or (drift and not accept) else 0
