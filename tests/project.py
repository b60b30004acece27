"""A copy of the whole project with the original data, which a test may build and change."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
ORIGINAL = ROOT / "tests" / "original"


def copy_to(folder):
    for name in ("docs", "src"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "CITATION.cff", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ORIGINAL, folder / "src/rechenweg/data/csv", dirs_exist_ok=True)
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
