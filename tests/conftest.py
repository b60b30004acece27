"""What the tests need from the machine. Each is skipped with its reason, but never in CI."""

import os
import shutil
from pathlib import Path

import project
import pytest
from filelock import FileLock
from hypothesis import settings
from project import need

# The headless shell is Chromium without its window, and opens a page in half the time.
CHROMIUM = ["chromium-headless-shell", "chromium", "chromium-browser"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    folder = Path(os.environ.get("RECHENWEG_REFERENCE", project.ROOT.parent / "shared/reference"))
    need(folder.is_dir(), "no reference data (set RECHENWEG_REFERENCE)")
    return folder


@pytest.fixture(scope="session")
def rscript():
    return need(shutil.which("Rscript"), "R is not installed")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    found = filter(None, map(shutil.which, CHROMIUM))
    path = need(next(found, None), "Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def original():
    """The course's data as published, whatever a lecturer has put into the package since."""
    return project.ORIGINAL


@pytest.fixture(scope="session")
def course(tmp_path_factory, worker_id):
    """The site, built from the original data once for all test processes."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "course"
    with FileLock(f"{folder}.lock"):
        if not (folder / "site").is_dir():
            shutil.rmtree(folder, ignore_errors=True)
            build = project.run(project.copy_to(folder), "mkdocs", "build", "--strict")
            assert build.returncode == 0, build.stdout
    return folder / "site"
