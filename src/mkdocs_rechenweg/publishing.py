"""The files of a site that MkDocs would not know of: notebooks, data, and what code publishes."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from mkdocs_rechenweg.site import Site
from rechenweg.errors import RechenwegError


class _Data(File):
    def is_documentation_page(self) -> bool:
        return False  # Not even a NOTICE.md.


class _Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


def add(files: Files, config: MkDocsConfig, path: str, content: bytes) -> None:
    if path in files.src_uris:
        raise RechenwegError(f"Den Dateinamen „{path}“ braucht das Plugin selbst.")
    files.append(File.generated(config, path, content=content))


def add_notebooks(files: Files, config: MkDocsConfig) -> None:
    """Each becomes a page, and leaves its own address to its download."""
    for file in [file for file in files if file.src_uri.endswith(".ipynb")]:
        file.__class__ = _Notebook
        for cached in ("dest_uri", "url", "abs_dest_path"):
            vars(file).pop(cached, None)
        download = File.generated(config, f"{file.src_uri}.download", content="")
        download.dest_uri, download.inclusion = file.src_uri, file.inclusion
        files.append(download)


def add_data(files: Files, config: MkDocsConfig, folder: str) -> None:
    for path in filter(Path.is_file, sorted(Path(folder).glob("[!._]*"))):
        files.append(_Data.generated(config, f"daten/{path.name}", abs_src_path=str(path)))


def add_printed(files: Files, config: MkDocsConfig, site: Site) -> None:
    taken = {file.dest_uri: file for file in files}
    for source, rendered in site.pages.values():
        for name, text in rendered.files.items():
            if not re.fullmatch(r"(\w[\w.-]*/)*\w[\w.-]*", name):
                raise RechenwegError(f"{source.path}: „{name}“ taugt nicht als Dateiname.")
            if name not in taken:
                taken[name] = _Data.generated(config, name, content=text.encode())
                files.append(taken[name])
            elif taken[name].content_bytes != text.encode():
                raise RechenwegError(f"{source.path}: Der Dateiname „{name}“ ist schon vergeben.")
