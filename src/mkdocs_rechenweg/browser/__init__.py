"""Python for readers: its runtime, and the buttons that run a page's blocks in it."""

import json
import logging
import threading
from contextlib import suppress
from pathlib import Path

from lxml.html import HtmlElement
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.browser import runtime
from mkdocs_rechenweg.browser.buttons import runnable
from mkdocs_rechenweg.browser.wheel import package_files
from mkdocs_rechenweg.jobs import CodeBlock, Request
from rechenweg.errors import RechenwegError

_HERE = Path(__file__).parent
_FOLDER = "assets/rechenweg/python"
SCRIPT = f"{_FOLDER}/blocks.js"
_LARGEST_DATA = 2 * 10**6  # bytes; whoever runs a block downloads all the data
_PREPARING = "Rechner: Python für den Browser wird einmalig geladen und vorbereitet"
_log = logging.getLogger("mkdocs.plugins.rechenweg")


def add_runtime(files: Files, config: MkDocsConfig, *, wait: bool) -> None:
    """Without `wait`, a missing runtime is left to `prepare_meanwhile`."""

    def add(name: str, content: bytes) -> None:
        files.append(File.generated(config, f"{_FOLDER}/{name}", content=content))

    for name in ("blocks.js", "blocks.css", "worker.js"):
        add(name, (_HERE / name).read_bytes())
    folder = runtime.folder()
    if wait and not folder.is_dir():
        _prepare(folder)
    if not folder.is_dir():
        return
    published = {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
    published |= _own_packs(files, Path(config.config_file_path).parent)
    packs = {
        name.partition("-")[0]: {"file": name, "size": len(content)}
        for name, content in published.items()
        if name.endswith(".bin")
    }
    script = f"const PACKS = {json.dumps(packs)};\n{(_HERE / 'python.js').read_text('utf-8')}"
    for name, content in (published | {"python.js": script.encode()}).items():
        add(name, content)


def _prepare(folder: Path) -> None:
    _log.info(f"{_PREPARING} …")
    try:
        runtime.prepare(folder)
    except RechenwegError as error:
        _log.warning(
            f"Dem Rechner fehlt Python für den Browser. {error}\nBauen Sie einmal mit Zugang zu "
            "PyPI und npm, oder setzen Sie in mkdocs.yml browser: false."
        )


def prepare_meanwhile(config: MkDocsConfig) -> None:
    """After a preview's build, which thus has the cores to itself. Its arrival is a change."""
    if (folder := runtime.folder()).is_dir():
        return
    if all(thread.name != _PREPARING for thread in threading.enumerate()):
        threading.Thread(target=_prepare, args=[folder], name=_PREPARING, daemon=True).start()
    with suppress(OSError):  # The thread reports it.
        folder.parent.mkdir(parents=True, exist_ok=True)
        config.watch.append(str(folder.parent))


def _own_packs(files: Files, project: Path) -> dict[str, bytes]:
    """The package's code, and apart from it the data that only blocks need."""
    package = {f"modules/{name}": content for name, content in package_files().items()}
    code = {name: content for name, content in package.items() if name.endswith(".py")}
    data = {name: content for name, content in package.items() if name not in code}
    # Blocks find the published data where the build found it.
    for file in files:
        source = Path(file.abs_src_path or "")
        is_data = file.dest_uri.startswith("daten/") and not file.is_documentation_page()
        is_shared = is_data and file.inclusion.is_included() and source.is_relative_to(project)
        if is_shared and source.stat().st_size <= _LARGEST_DATA:
            data[f"course/{source.relative_to(project).as_posix()}"] = file.content_bytes
    return dict([runtime.pack("package", code), runtime.pack("data", data)])


def add_run_buttons(tree: HtmlElement, requests: list[Request]) -> None:
    """To the Python code that is shown and that also ran when the page was built."""
    blocks = (request for request in requests if isinstance(request, CodeBlock))
    ran = [block.code.split() for block in blocks if block.language in ("python", "py")]
    shown = []
    for box in tree.find_class("highlight"):
        if (code := box.xpath("string(.//code)")) and code.split() in ran:
            box.classes.add("rw-ran")
            shown.append(code)
    if any(verdicts := runnable(shown)):
        script = f'<script defer src="/{SCRIPT}" data-runnable="{json.dumps(verdicts)}"></script>'
        tree.extend(markup.parse(f'<link rel="stylesheet" href="/{_FOLDER}/blocks.css">\n{script}'))
