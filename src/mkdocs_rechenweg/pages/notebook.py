"""A notebook as a page: its cells as Markdown, without those that their tags hide."""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Any

from mkdocs.structure.files import File

from mkdocs_rechenweg.pages.source import cell_start
from rechenweg.document import fenced
from rechenweg.errors import RechenwegError

Cell = dict[str, Any]
_BOTH = {"input", "output"}
# What a tag hides, by its word after remove- or hide-. Any other word hides the whole cell.
_HIDES = {word: {"input"} for word in ("input", "code", "source")}
_HIDES |= {word: {"output"} for word in ("output", "outputs", "stdout")}
_HIDES["stderr"] = set()  # It is never shown.


class Notebook(File):
    """`options` are those of mkdocs-jupyter, as far as mkdocs.yml names them."""

    options: dict[str, Any]

    def is_documentation_page(self) -> bool:
        return True

    @cached_property
    def document(self) -> dict[str, Any]:
        text = self.content_bytes.decode("utf-8-sig")
        if not self.src_uri.endswith(".ipynb"):
            import jupytext  # type: ignore[import-untyped]

            return dict(jupytext.reads(text, Path(self.src_uri).suffix[1:]))
        document = dict(json.loads(text))
        if "worksheets" in document or self._is_stored:
            import nbformat  # Slow to load, and needed only for old files and stored outputs.

            return dict(nbformat.reads(text, as_version=4))  # type: ignore[no-untyped-call]
        return document

    @cached_property
    def content_string(self) -> str:
        try:
            head = json.dumps(self.document["metadata"].get("rechenweg", {}), ensure_ascii=False)
            cells = [self._cell(*each) for each in enumerate(self.document["cells"], 1)]
            # What an extension appends, such as abbreviations, is no part of the last cell.
            return "".join([f"---\n{head}\n---\n", *cells, cell_start(len(cells))])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise RechenwegError(f"Das ist kein gültiges Notebook ({error}).") from None

    def hidden(self, cell: Cell) -> set[str]:
        """Which of "input" and "output" no reader may see."""
        tags = cell["metadata"].get("tags", [])
        words = re.findall(r"(?m)^(?:remove|hide)-(\w+)", "\n".join(_tags(cell)))
        for option, named in self.options.get("remove_tag_config", {}).items():
            if option.endswith("_tags") and set(named) & set(tags):
                # As in remove_all_outputs_tags.
                words.append(option.removesuffix("_tags").rpartition("_")[2])
        return {part for word in words for part in _HIDES.get(word, _BOTH)}

    @cached_property
    def _is_stored(self) -> bool:
        """Whether the page shows the outputs that are in the file, and runs nothing."""
        spared = self.options.get("execute_ignore", [])
        is_spared = any(map(Path(self.abs_src_path or self.src_uri).match, spared))
        return is_spared or self.options.get("execute") is False

    def _cell(self, number: int, cell: Cell) -> str:
        text, hidden = "".join(cell["source"]).replace("\r\n", "\n").rstrip(), self.hidden(cell)
        caption = "" if "output" in hidden else cell["metadata"].get("beschriftung", "")
        if cell["cell_type"] == "code" and text:
            return f"{cell_start(number)}{self._code(cell, text, hidden)}\n{caption}\n\n"
        if cell["cell_type"] != "markdown" or "input" in hidden:
            return ""
        for name, bundle in cell.get("attachments", {}).items():
            for kind, data in bundle.items():
                address = f"data:{kind};base64," + re.sub(r"\s", "", "".join(data))
                for written in (name, name.replace(" ", "%20")):
                    text = text.replace(f"attachment:{written}", address)
        # Jupyter has no boxes, so a cell with one was written for the site.
        has_box = re.search(r"(?m)^(!!!|\?\?\?\+?) \w.*\n+    ", text)
        return f"{cell_start(number, is_jupyter=not has_box)}{text}\n\n{caption}\n\n"

    def _code(self, cell: Cell, code: str, hidden: set[str]) -> str:
        options = self.options
        language = self.document["metadata"].get("kernelspec", {}).get("language", "python").lower()
        is_shown = options.get("show_input", True) and not options.get("no_input")
        shown = fenced(code, language) if is_shown and "input" not in hidden else ""
        if self._is_stored:
            from mkdocs_rechenweg.running.outputs import as_markdown

            return f"{shown}\n{'' if 'output' in hidden else as_markdown(cell['outputs'])}\n"
        switches = {
            "exec": True,
            "silent": "output" in hidden,
            "nan": "nan" in _tags(cell) or "output" in hidden,
            "errors": "raises-exception" in _tags(cell) or options.get("allow_errors"),
        }
        head = " ".join(f'{name}="on"' for name, is_on in switches.items() if is_on)
        return f"{shown}\n{fenced(code, f'{language} {head}')}"


def _tags(cell: Cell) -> list[str]:
    return [re.sub("[_ ]", "-", tag.lower()) for tag in cell["metadata"].get("tags", [])]
