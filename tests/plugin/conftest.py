"""Small sites, written by the test that builds them."""

import json
import shutil

import lxml.html
import project
import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort


class Draft:
    def __init__(self, folder):
        self.folder = folder
        self.configure()

    def configure(self, more="", **settings):
        plugins = f"plugins:\n  - rechenweg: {json.dumps(settings)}\n"
        self.write("mkdocs.yml", f"site_name: Kurs\nuse_directory_urls: false\n{plugins}{more}")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def replace(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    @staticmethod
    def block(code, options=""):
        return f'```python exec="on" {options}\n{code}\n```\n\n'

    def notebook(self, name, *cells, **metadata):
        """A cell is Markdown if it starts with `#`. A pair is code and its caption."""
        written = []
        for cell in cells:
            source, caption = (cell, "") if isinstance(cell, str) else cell
            entry = {"cell_type": "markdown", "source": source, "metadata": {}}
            if not source.startswith("#"):
                stale = {"output_type": "stream", "name": "stdout", "text": "veraltet"}
                entry |= {"cell_type": "code", "outputs": [stale], "execution_count": 1}
                entry["metadata"] = {"beschriftung": caption}
            written.append(entry)
        whole = {"cells": written, "metadata": {"rechenweg": metadata}}
        self.write(name, json.dumps(whole | {"nbformat": 4, "nbformat_minor": 4}))

    def build(self, **options):
        config = load_config(str(self.folder / "mkdocs.yml"), **options)
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        return self

    def page(self, name="index"):
        whole = lxml.html.fromstring((self.folder / f"site/{name}.html").read_text("utf-8"))
        return whole.get_element_by_id("rw-inhalt")

    def show(self, text):
        self.write("docs/index.md", text)
        return self.build().page()

    def paragraphs(self, name="index"):
        return [each.text_content() for each in self.page(name).findall("p")]

    def failure(self, text=None):
        if text is not None:
            self.write("docs/index.md", text)
        with pytest.raises(Abort) as caught:
            self.build()
        return str(caught.value.__context__)

    def run(self, *command):
        """In a process of its own, with `src/` in front of the installed packages."""
        return project.run(self.folder, *command)

    def copy_package(self):
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(
            project.ROOT / "src/rechenweg", self.folder / "src/rechenweg", ignore=skipped
        )

    def files(self, site="site"):
        found = filter(lambda path: path.is_file(), (self.folder / site).rglob("*"))
        return {
            path.relative_to(self.folder / site).as_posix(): path.read_bytes() for path in found
        }

    def from_scratch(self):
        """The same sources, built in another folder and without a cache."""
        other = self.folder.with_name("elsewhere")
        shutil.rmtree(other, ignore_errors=True)
        skipped = shutil.ignore_patterns(".cache", "site", "__pycache__")
        shutil.copytree(self.folder, other, ignore=skipped)
        result = project.run(other, "mkdocs", "build")
        assert result.returncode == 0, result.stdout
        return self.files(other / "site")


@pytest.fixture
def draft(tmp_path, monkeypatch):
    for variable in ("SITE_URL", "PYTHONDONTWRITEBYTECODE"):  # The latter would hide stale modules.
        monkeypatch.delenv(variable, raising=False)
    return Draft(tmp_path / "mein kurs")
