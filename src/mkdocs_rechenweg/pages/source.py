"""The text of a page, and the name of each place in it. A notebook is read as Markdown."""

import bisect
import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml
from mkdocs.utils import meta

from mkdocs_rechenweg.model import PageError
from rechenweg.errors import RechenwegError


@dataclass
class Source:
    path: str
    text: str
    meta: dict[str, Any]
    first_line: int = 1
    cell_starts: list[int] = field(default_factory=list)

    @property
    def is_notebook(self) -> bool:
        return self.path.endswith(".ipynb")

    def place(self, line: int) -> str:
        if self.is_notebook:
            return f"{self.path}, Zelle {bisect.bisect_right(self.cell_starts, line)}"
        return f"{self.path}:{line}"

    def error(self, error: PageError) -> RechenwegError:
        return RechenwegError(f"{self.place(error.line)}: {error.message}")


def read(path: str, content: bytes) -> Source:
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RechenwegError(f"{path}:{line}: Die Datei ist nicht als UTF-8 gespeichert.") from None
    if path.endswith(".ipynb"):
        try:
            return _notebook(path, json.loads(text))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise RechenwegError(f"{path}: Das ist kein gültiges Notebook ({error}).") from None
    body, front = meta.get_data(text)
    if not front and (head := meta.YAML_RE.match(text)) and re.match(r"\w+:", head[1]):
        try:  # MkDocs would print a broken head as text.
            yaml.safe_load(head[1])
        except yaml.YAMLError:
            raise RechenwegError(f"{path}:1: Der Kopf der Seite ist kein gültiges YAML.") from None
    return Source(path, body, front, text.count("\n") - body.count("\n") + 1)


def _notebook(path: str, notebook: dict[str, Any]) -> Source:
    source = Source(path, "", dict(notebook["metadata"].get("rechenweg", {})))
    for cell in notebook["cells"]:
        text = "".join(cell["source"]).rstrip()
        source.cell_starts.append(source.text.count("\n") + 1)
        for name, bundle in cell.get("attachments", {}).items():
            for kind, data in bundle.items():
                text = text.replace(f"attachment:{name}", f"data:{kind};base64,{''.join(data)}")
        if cell["cell_type"] == "code" and text:
            fence = "```" + max(re.findall("`+", text), key=len, default="")
            text = f'{fence}python exec="on" source="above"\n{text}\n{fence}'
        if cell["cell_type"] != "raw":
            source.text += f"{text}\n\n{cell['metadata'].get('beschriftung', '')}\n\n"
    return source
