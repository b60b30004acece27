"""Lays our templates, styles and fonts over Material."""

from collections.abc import Iterable
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files

from rechenweg import palette
from rechenweg.errors import RechenwegError
from rechenweg.export.html import font_faces

ASSETS = "assets/rechenweg"

_HERE = Path(__file__).parent
_LINKS = {
    "impressum": "Impressum",
    "datenschutz": "Datenschutz",
    "barrierefreiheit": "Barrierefreiheit",
}


class MenuItem(NamedTuple):
    item: StructureItem
    title: str
    url: str
    children: list["MenuItem"]


def install(config: MkDocsConfig) -> None:
    theme = config.theme
    if theme.name != "material":
        raise RechenwegError("mkdocs.yml: Das Plugin braucht „theme: material“.")
    if str(_HERE / "theme") not in theme.dirs:
        theme.dirs.insert(1 if theme.custom_dir else 0, str(_HERE / "theme"))
    theme.update(language="de", palette=None)
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = f"{ASSETS}/logo.svg"


def keep_material_stylesheet(files: Files, config: MkDocsConfig) -> str:
    """Returns its path, and drops Material's scripts and other assets, which no page loads."""
    material = next(folder for folder in config.theme.dirs if Path(folder).match("material/*"))
    assets = [file for file in files if file.src_dir == material]
    stylesheet = next(file for file in assets if Path(file.src_uri).match("main.*.css"))
    for file in assets:
        if file is not stylesheet:
            files.remove(file)
    return stylesheet.url


def stylesheet() -> str:
    """The fonts are inside it: they arrive before the first paint, so no text ever jumps."""
    dark = f"{{color-scheme:dark;{palette.css_variables(palette.DARK)}}}"
    sheets = (path.read_text("utf-8") for path in sorted(_HERE.glob("styles/*.css")))
    return (
        f"/* The fonts are STIX Two; their licence is OFL.txt. */\n{font_faces()}"
        f"@layer rechenweg{{:root{{{palette.css_variables(palette.LIGHT)}}}\n"
        "@media screen and (prefers-color-scheme:dark){"
        f":root:not(:has(>[data-md-color-scheme=default])){dark}}}\n"
        f"@media screen{{:root:has(>[data-md-color-scheme=slate]){dark}}}\n{''.join(sheets)}}}\n"
    )


def menu(items: Iterable[StructureItem]) -> list[MenuItem]:
    """Worked out once, since every page lists every page."""
    return [
        MenuItem(
            item,
            escape(unescape(str(item.title))),
            escape(getattr(item, "url", "")),
            menu(getattr(item, "children", None) or []),
        )
        for item in items
    ]


def legal_links(config: MkDocsConfig, files: Files) -> dict[str, str]:
    """Each setting is a web address or a file under docs/."""
    links = {}
    for setting, label in _LINKS.items():
        target = str(config.extra.get(setting) or "")
        if (file := files.get_file_from_path(target)) and file.inclusion.is_included():
            links[label] = file.url
        elif urlsplit(target).scheme in {"https", "http", "mailto"}:
            links[label] = target
        elif target:
            raise RechenwegError(
                f"mkdocs.yml, extra.{setting}: „{target}“ ist weder eine Datei unter docs/ "
                "noch eine Adresse, die mit https:// beginnt."
            )
    return links
