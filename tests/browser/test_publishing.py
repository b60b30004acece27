"""Getting the runtime, and the wheel that a downloaded notebook installs."""

import json
import os
import subprocess
import threading
import venv
import zipfile
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path
from urllib.request import urlopen

import project
import pytest
from browsing import served
from mkdocs.config import load_config
from mkdocs.structure.files import Files

from mkdocs_rechenweg import browser
from mkdocs_rechenweg.browser import runtime, wheel
from rechenweg import RechenwegError

PYTHON = "assets/rechenweg/python"


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("RECHENWEG_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
    return folder


def test_the_runtime_comes_with_its_licences_and_burdens_no_other_page(small_site):
    licences = (small_site / PYTHON / "lizenzen.txt").read_text("utf-8")
    for holder in ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE", "NumPy Dev", "Ron Kok"]:
        assert holder in licences
    pages = [
        page.name for page in small_site.glob("*.html") if "blocks.js" in page.read_text("utf-8")
    ]
    assert sorted(pages) == ["heft.html", "lektion.html"]


def test_without_the_registries_a_build_says_what_is_missing(unbuilt, empty_cache, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    build = project.run(unbuilt, "mkdocs", "build")
    assert "WARNING -  Dem Rechner fehlt Python" in build.stdout
    assert "numpy" in build.stdout
    assert (unbuilt / "site/rechner.html").is_file()
    assert not runtime.folder().exists()
    assert [path.name for path in empty_cache.rglob("*")] == ["browser"]


def test_a_wheel_with_another_hash_is_refused(tmp_path, empty_cache, monkeypatch):
    for pin in (Path(runtime.__file__).parent / "recipe/wheels.txt").read_text().splitlines():
        if "==" in pin:
            name = pin.split()[0].replace("-", "_").replace("==", "-")
            with zipfile.ZipFile(tmp_path / f"{name}-py3-none-any.whl", "w") as archive:
                archive.writestr("leer.py", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(RechenwegError, match="Expected sha256"):
        runtime.prepare(runtime.folder())


def test_serving_does_not_wait_and_watches_for_the_runtime(unbuilt, empty_cache, monkeypatch):
    go, done = threading.Event(), threading.Event()

    def prepare(folder):
        go.wait()
        folder.mkdir(parents=True)
        done.set()

    def published():
        browser.add_runtime(files := Files([]), config, wait=False)
        return files.src_uris

    monkeypatch.setattr(runtime, "prepare", prepare)
    config = load_config(str(unbuilt / "mkdocs.yml"))
    config.plugins._current_plugin = "rechenweg"
    try:
        browser.prepare_meanwhile(config)
        assert f"{PYTHON}/python.js" not in published()
    finally:
        go.set()
    assert str(runtime.folder().parent) in config.watch
    assert done.wait(60)
    assert f"{PYTHON}/python.js" in published()


def test_the_wheel_names_its_needs_and_holds_no_stray_file(tmp_path, monkeypatch):
    for name in ["a.py", "a.csv", "a.csv~", "a.csv.bak", "~$a.csv", ".a.csv", "loesung.xlsx"]:
        (path := tmp_path / "rechenweg" / name).parent.mkdir(exist_ok=True)
        path.touch()
    monkeypatch.setattr("rechenweg.__file__", str(tmp_path / "rechenweg/a.py"))
    assert list(wheel.package_files()) == ["rechenweg/a.csv", "rechenweg/a.py"]
    (tmp_path / "a.zip").write_bytes(wheel.build_wheel())
    (metadata,) = (
        folder / "METADATA"
        for folder in zipfile.Path(tmp_path / "a.zip").iterdir()
        if folder.name.endswith("info")
    )
    needs = [line for line in metadata.read_text().splitlines() if line.startswith("Requires-Dist")]
    assert needs == [
        f"Requires-Dist: {need}" for need in requires("rechenweg") if "extra" not in need
    ]


def test_the_notebook_runs_from_the_site_alone(unbuilt, tmp_path_factory):
    """Its environment has pip and numpy, and no index from which it could get anything."""
    clean = tmp_path_factory.mktemp("clean")
    venv.create(clean / "venv")
    for name in ("pip", "numpy"):
        installed = Path(find_spec(name).origin).parent
        for folder in filter(Path.is_dir, [installed, installed.with_suffix(".libs")]):
            (clean / folder.name).symlink_to(folder)
    with served(unbuilt / "site") as root:
        with (unbuilt / "mkdocs.yml").open("a") as settings:
            settings.write(f"site_url: {root}\n")
        assert project.run(unbuilt, "mkdocs", "build").returncode == 0
        with urlopen(f"{root}heft.ipynb") as download:
            cells = json.load(download)["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        command = [clean / "venv/bin/python", "-c", code]
        environment = os.environ | {
            "PIP_NO_INDEX": "1",
            "PIP_NO_DEPS": "1",
            "PYTHONPATH": str(clean),
        }
        assert subprocess.check_output(command, cwd=clean, env=environment, text=True) == "3,5\n"
    # Once it is there, the site is no longer needed.
    assert subprocess.check_output(command, cwd=clean, env=environment, text=True) == "3,5\n"
