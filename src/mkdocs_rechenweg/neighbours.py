"""What mkdocs.yml says for MkDocs itself, markdown-exec and mkdocs-jupyter, whose work we do."""

import logging
import os
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from mkdocs_rechenweg.pages.options import LANGUAGES

_log = logging.getLogger("mkdocs.plugins.rechenweg")
_HONOURED = """enabled include ignore execute execute_ignore allow_errors show_input no_input
    no_prompt remove_tag_config include_source ignore_h1_titles""".split()  # noqa: SIM905


def as_written(config: MkDocsConfig) -> dict[str, Any]:
    """mkdocs.yml without the defaults that MkDocs has filled in."""
    with Path(config.config_file_path).open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


class Neighbours:
    """Only what the author wrote counts. Their defaults let stale outputs and dead links pass."""

    def __init__(self, config: MkDocsConfig, written: dict[str, Any]) -> None:
        self.levels = _levels(config, written.get("validation") or {})
        self.languages = _take_over_blocks(config)
        self.jupyter = _take_over_notebooks(config, written.get("plugins") or [])


def _levels(config: MkDocsConfig, written: dict[str, Any]) -> dict[str, int]:
    """The log level for each kind of dead link that `validation` names."""
    named = {*written, *(written.get("links") or {})}
    levels = {kind: level for kind, level in config.validation.links.items() if kind in named}
    if levels.setdefault("absolute_links", logging.INFO) < 0:  # relative_to_docs
        del levels["absolute_links"]
    if "not_found" in {*written, *(written.get("nav") or {})}:
        levels["nav"] = config.validation.nav.not_found
    return levels


def _take_over_blocks(config: MkDocsConfig) -> list[str]:
    """Code runs in a process of its own, and never in that of MkDocs."""
    if "markdown-exec" not in config.plugins:
        return list(LANGUAGES)
    fences = config.mdx_configs["pymdownx.superfences"]["custom_fences"]
    ours = set(LANGUAGES) - {"tree"}
    fences[:] = [fence for fence in fences if fence["name"] not in ours]
    if os.environ.get("MARKDOWN_EXEC_AUTO"):
        _log.info('MARKDOWN_EXEC_AUTO wirkt neben rechenweg nicht. Schreiben Sie exec="on".')
    return list(config.plugins["markdown-exec"].config["languages"])


def _take_over_notebooks(config: MkDocsConfig, plugins: Any) -> dict[str, Any]:
    if "mkdocs-jupyter" not in config.plugins:
        return {"include": ["*.ipynb"], "include_source": True}
    config.plugins["mkdocs-jupyter"].config["ignore"] = ["*"]  # It leaves the pages to us.
    entries = [plugins] if isinstance(plugins, dict) else plugins
    options: dict[str, Any] = {"include": ["*.py", "*.ipynb", "*.md"]}
    for entry in entries:
        if isinstance(entry, dict):
            options |= entry.get("mkdocs-jupyter") or {}
    if idle := sorted(options.keys() - _HONOURED):
        _log.info(f"mkdocs-jupyter: Neben rechenweg ohne Wirkung: {', '.join(idle)}.")
    return options
