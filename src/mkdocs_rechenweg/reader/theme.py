"""Lays our look over Material. What mkdocs.yml says of the theme always holds."""

import logging
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme
from mkdocs.utils import get_relative_url, get_theme_dir
from mkdocs.utils.yaml import yaml_load

from rechenweg import palette

ASSETS = "assets/rechenweg"

_HERE = Path(__file__).parent
_SEARCH = "material/search"
_log = logging.getLogger("mkdocs.plugins.rechenweg")


class _GermanSearch(BasePlugin[LegacyConfig]):
    """Material's header has room for a search only while a plugin holds the search's name."""

    def __init__(self) -> None:
        self.load_config({"enabled": True})


def configure(config: MkDocsConfig, written: dict[str, Any]) -> None:
    """Before the other plugins read the configuration."""
    chosen = written.get("theme") or {}
    chosen = {"name": chosen} if isinstance(chosen, str) else chosen
    if config.theme.name == "mkdocs" and "name" not in chosen:
        options = {key: value for key, value in chosen.items() if key != "custom_dir"}
        config.theme = Theme("material", custom_dir=config.theme.custom_dir, **options)
        config.theme["search_index_only"] = True  # A listed `search` is MkDocs' own then.
    config.extra_css.insert(0, f"{ASSETS}/reader.css")
    if config.theme.name != "material":
        return
    # That plugin rewrites Material's menu as it loads, and would not find it behind ours.
    for folder in ["theme"] if "section-index" in config.plugins else ["theme", "menu"]:
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_HERE / folder))
    defaults = yaml_load((_HERE / "defaults.yml").read_text("utf-8"))
    if "logo" in (chosen.get("icon") or {}):
        del defaults["logo"]
    config.theme.update({key: value for key, value in defaults.items() if key not in chosen})
    if config.theme["language"] == "de":
        _take_over_search(config)


def _take_over_search(config: MkDocsConfig) -> None:
    """Unless the listed `search` is switched off, or set to other languages."""
    plugin = config.plugins.get(_SEARCH)
    options = plugin.config if plugin else {}
    if not options.get("enabled", True) or "de" not in (options.get("lang") or ["de"]):
        return
    idle = [name for name in ("separator", "pipeline", "fields") if options.get(name)]
    idle += [name for name in config.theme["features"] or [] if name.startswith("search.")]
    if idle:
        _log.info(f"mkdocs.yml: Ohne Wirkung auf die deutsche Suche: {', '.join(idle)}.")
    options["enabled"] = False
    config.plugins[_SEARCH] = _GermanSearch()


def has_german_search(config: MkDocsConfig) -> bool:
    return isinstance(config.plugins.get(_SEARCH), _GermanSearch)


def material_templates() -> Callable[..., jinja2.Template]:
    """With it, a template of ours can build on Material's of the same name."""
    loader = jinja2.FileSystemLoader(get_theme_dir("material"))

    @jinja2.pass_environment
    @cache
    def load(env: jinja2.Environment, name: str) -> jinja2.Template:
        return loader.load(env, name, env.globals)

    return load


class Menu:
    """Every page lists every page, which takes most of a warm build unless entries are reused."""

    def __init__(self) -> None:
        self._entries: dict[object, str] = {}

    def reusing(self, render: Callable[..., str], page: Page | None) -> Callable[..., str]:
        def links(item: Any, here: str) -> tuple[object, ...]:
            own = get_relative_url(getattr(item, "url", ""), here)
            return own, *(links(child, here) for child in getattr(item, "children", None) or ())

        def entry(item: Any, *place: Any) -> str:
            if not page or item.active:
                return render(item, *place)
            key = id(item), place[0], links(item, page.url)
            if key not in self._entries:
                self._entries[key] = render(item, *place)
            return self._entries[key]

        return entry


def assets(config: MkDocsConfig) -> dict[str, bytes]:
    """The stylesheet and its fonts."""
    parts = sorted(_HERE.glob("styles/*.css"))
    if config.theme.name != "material":
        parts = [part for part in parts if part.stem.endswith(("fonts", "any-theme"))]
    css = (
        f":root{{{palette.css_variables(palette.LIGHT)}}}\n"
        "@media screen{:root:has(>[data-md-color-scheme=slate]),[data-bs-theme=dark]"
        f"{{color-scheme:dark;{palette.css_variables(palette.DARK)}}}}}\n"
    ).encode() + b"".join(part.read_bytes() for part in parts)
    css = re.sub(rb"(?s)/\*.*?\*/|\n\s+", b" ", css)
    return {"reader.css": css} | {path.name: path.read_bytes() for path in _HERE.glob("fonts/*")}
