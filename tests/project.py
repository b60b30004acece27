"""A copy of the whole project with the original data, which a test may build and change."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml
from lxml import html

ROOT = Path(__file__).parents[1]
ORIGINAL = ROOT / "tests" / "original"


def need(found, reason):
    """Skips the test with its reason, but never in CI."""
    if not found:
        (pytest.fail if os.environ.get("RECHENWEG_NO_SKIP") else pytest.skip)(reason)
    return found


def is_adapted(root):
    """Whether a lecturer has made the course her own: by her example, her story or her name."""
    lesson = root / "docs/sitzung-8.md"
    authors = yaml.safe_load((root / "CITATION.cff").read_bytes())["authors"]
    return (
        (root / "docs/daten/beispiel.toml").exists()
        or not (lesson.exists() and "Flughafen" in lesson.read_text("utf-8"))
        or authors != [{"name": "Rechenweg contributors"}]
    )


def copy_to(folder, variants=None):
    """Few `variants` on the practice page make each build of the copy quicker."""
    need(not is_adapted(ROOT), "this test needs our words, and this is a lecturer's own version")
    for name in ("docs", "src"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "CITATION.cff", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ORIGINAL, folder / "src/rechenweg/data/csv", dirs_exist_ok=True)
    if variants:
        page = folder / "docs/ueben.md"
        page.write_text(re.sub(r"count=\d+", f"count={variants}", page.read_text("utf-8")), "utf-8")
    return folder


def run(folder, command, *arguments):
    """Runs an installed command on the copy's source."""
    environment = os.environ | {"PYTHONPATH": str(folder / "src")}
    environment.pop("SITE_URL", None)
    return subprocess.run(
        [Path(sysconfig.get_path("scripts"), command), *arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def shown_code(page, language):
    """All blocks of this language that a built page shows, in order."""
    blocks = f"//*[contains(concat(@class, ' '), 'language-{language} ')]//code"
    return "\n".join(code.text_content() for code in html.parse(page).xpath(blocks))
