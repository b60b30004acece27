"""A notebook as readers download it: no outputs, and nothing that only the site understands."""

import json
import re
from urllib.parse import urljoin

from mkdocs.structure.files import File, Files

from mkdocs_rechenweg.pages.captions import Label
from mkdocs_rechenweg.pages.stash import Stash

_CODE = re.compile(r"(?s)(`++|~{3,}).+?\1")
_CAPTION = re.compile(r"(?m)^(Gleichung|Abbildung|Tabelle): (.*?) *\{#([\w-]+)\}$")


def clean_notebook(
    file: File, files: Files, labels: dict[str, tuple[File, Label]], site_url: str | None
) -> str:
    def link(match: re.Match[str]) -> str:
        path, mark, anchor = match[2].partition("#")
        target = files.get_file_from_path(urljoin(file.src_uri, path))
        if not (site_url and target):
            return match[1].removeprefix("!")[1:-1]
        return f"{match[1]}({urljoin(site_url, target.url)}{mark}{anchor})"

    def named(label: str, otherwise: str) -> str:
        return labels[label][1].text if label in labels else otherwise

    def prose(text: str) -> str:
        text = _CAPTION.sub(lambda match: f"*{named(match[3], match[1])}: {match[2]}*", text)
        text = re.sub(r" *\{ ?#[\w-]+ ?\}", "", text)
        text = re.sub(r"\{=\s(.+?)\s=\}", r"\1", text)
        text = re.sub(r"@([\w-]*\w)", lambda match: named(match[1], match[0]), text)
        return re.sub(r"(?<![\w}])(!?\[[^\]]*\])\((?!\w+:)([^()\s]+)\)", link, text)

    notebook, stash = json.loads(file.content_string), Stash()
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
        elif cell["cell_type"] == "markdown":
            text = _CODE.sub(lambda code: stash.put(code[0]), "".join(cell["source"]))
            cell["source"] = stash.restore(prose(text)).splitlines(keepends=True)
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"
