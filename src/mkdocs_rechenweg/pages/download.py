"""A notebook as readers download it: no outputs, nothing hidden, nothing only the site knows."""

import json
import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeGuard
from urllib.parse import quote, urljoin

from lxml.html import HtmlElement
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.browser.wheel import wheel_path
from mkdocs_rechenweg.pages.captions import Caption
from mkdocs_rechenweg.pages.notebook import Cell, Notebook
from mkdocs_rechenweg.pages.scan import WORDS
from mkdocs_rechenweg.pages.stash import Stash
from mkdocs_rechenweg.reader.work import Work

_SCRIPT = "assets/rechenweg/notebook.js"
_Captions = dict[str, tuple[File, Caption]]  # By label.
_INSTALL = """\
# Installiert das Paket rechenweg von der Website des Kurses, falls es noch fehlt.
import importlib.util
import subprocess
import sys

if not importlib.util.find_spec("rechenweg"):
    quelle = {}
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", quelle], check=True)
    importlib.invalidate_caches()"""
_CODE = re.compile(r"(?s)(`++|~{3,}).+?\1")
_CAPTION = re.compile(rf"(?m)^({'|'.join(WORDS.values())}): (.*?) *\{{#([\w-]+)\}}$")


def is_offered(file: File) -> TypeGuard[Notebook]:
    return isinstance(file, Notebook) and bool(file.options.get("include_source"))


def needs_package(file: File) -> bool:
    return is_offered(file) and bool(re.search(rb"(import|from) rechenweg", file.content_bytes))


def add_button(tree: HtmlElement, notebook: Notebook) -> None:
    href, src = (get_relative_url(quote(each), notebook.url) for each in (_path(notebook), _SCRIPT))
    link = f'<a class="rw-button rw-notebook" href="{href}" download>Notebook herunterladen</a>'
    [button] = markup.parse(f'<p class="rw-screen">{link}<script defer src="{src}"></script></p>')
    if (title := tree.find(".//h1")) is None:
        tree.insert(0, button)
    else:
        button.tail, title.tail = title.tail, "\n"
        title.addnext(button)


def add_all(files: Files, config: MkDocsConfig, captions: _Captions, work: Work) -> None:
    """For each notebook the file itself, and a script that hands it to the button."""
    site, offered = config.site_url or "", {}
    for file in files:
        if is_offered(file) and file.page and file.page.content is not None:  # Not a draft.
            path = _path(file)
            # Without the site's address it is relative, and the button completes it.
            wheel = urljoin(site, wheel_path()) if site else get_relative_url(wheel_path(), path)
            install = _cell("code", _INSTALL.format(json.dumps(wheel)))
            cells = [install] if needs_package(file) else []
            cells += _own_cells(file, partial(_prose, file, files, captions, site))
            cells.append(_cell("markdown", _credit(work, urljoin(site, file.url) if site else "")))
            metadata = _only(file.document["metadata"], "kernelspec", "language_info")
            whole = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}
            offered[path] = json.dumps(whole, ensure_ascii=False, indent=1) + "\n"
            offered[f"{path}.js"] = f"rwSaveNotebook(...{json.dumps([offered[path], wheel])})"
            offered[_SCRIPT] = Path(__file__).with_name("notebook.js").read_text("utf-8")
    for path, text in offered.items():  # The name itself is that of the page's source.
        download = File.generated(config, f"{path}.download", content=text.encode())
        download.dest_uri = path
        files.append(download)


def _path(notebook: Notebook) -> str:
    return f"{posixpath.splitext(notebook.src_uri)[0]}.ipynb"


def _own_cells(notebook: Notebook, prose: Callable[[str], str]) -> Iterator[Cell]:
    """Only what is named here is passed on, for metadata may hold old outputs and solutions."""
    for cell in notebook.document["cells"]:
        if "input" not in notebook.hidden(cell):
            kind, text = cell["cell_type"], "".join(cell["source"])
            kept = _only(cell, "attachments") | {"metadata": _only(cell["metadata"], "tags")}
            yield _cell(kind, prose(text) if kind == "markdown" else text) | kept


def _prose(notebook: Notebook, files: Files, captions: _Captions, site: str, text: str) -> str:
    """Without labels and constants' braces, with references as text and links to the site."""

    def link(match: re.Match[str]) -> str:
        name, mark, anchor = match[2].partition("#")
        target = files.get_file_from_path(urljoin(notebook.src_uri, name))
        if not (site and target):
            return match[1].removeprefix("!").removeprefix("[").removesuffix("]")
        return f"{match[1]}({urljoin(site, target.url)}{mark}{anchor})"

    def named(label: str, otherwise: str) -> str:
        return captions[label][1].title if label in captions else otherwise

    code = Stash()
    text = _CODE.sub(lambda match: code.put(match[0]), text)
    text = _CAPTION.sub(lambda match: f"*{named(match[3], match[1])}: {match[2]}*", text)
    text = re.sub(r"(?m) *\{ ?#[\w-]+ ?\} *$", "", text)
    text = re.sub(r"\{=\s(.+?)\s=\}", r"\1", text)
    text = re.sub(r"@([\w-]*\w)", lambda match: named(match[1], match[0]), text)
    return code.filled(re.sub(r"(?<![\w}])(!?\[[^\]]*\])\((?!\w+:|#)([^()\s]+)\)", link, text))


def _cell(kind: str, text: str) -> Cell:
    cell: Cell = {"cell_type": kind, "metadata": {}, "source": text.splitlines(keepends=True)}
    return cell | {"outputs": [], "execution_count": None} if kind == "code" else cell


def _only(entries: Cell, *names: str) -> Cell:
    return {name: entries[name] for name in names if name in entries}


def _credit(work: Work, address: str) -> str:
    parts = [f"Aus dem Kurs „{work.title}“", ", ".join(author.name for author in work.authors)]
    parts += [f"Lizenz: [{work.licence.name}]({work.licence.url})"] if work.licence else []
    return "---\n\n" + " · ".join(filter(None, [*parts, address]))
