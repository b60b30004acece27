"""Runs a command in the locked environment, with nothing but Python installed beforehand."""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"
# Python compiles the few modules that a build imports sooner than uv compiles them all.
FOR_READING = ("--no-dev", "--extra", "site")
FOR_DEVELOPING = ("--compile-bytecode",)
_QUIET_PIP = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def find_uv():
    own = os.pathsep.join([str(TOOLS / "bin"), str(TOOLS / "Scripts")])
    if found := shutil.which("uv") or shutil.which("uv", path=own):
        return found
    print("Beim ersten Start werden die Pakete installiert. Das dauert einen Moment.")
    if find_spec("pip"):
        install = [sys.executable, "-m", "pip", "install", "--upgrade", "--target", TOOLS]
    else:  # As on Debian. An environment brings pip along, but takes seconds to make.
        venv.create(TOOLS, clear=True, with_pip=True)
        install = [shutil.which("python", path=own), "-m", "pip", "install"]
    subprocess.run([*install, "--quiet", "uv"], env=os.environ | _QUIET_PIP, check=True)
    return shutil.which("uv", path=own)


def run(*command, packages=FOR_DEVELOPING):
    """Returns if the command succeeds, and otherwise exits with its status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rechenweg braucht Python 3.11 oder neuer.")
    # Naming the interpreter keeps uv from downloading one.
    uv = [find_uv(), "run", "--frozen", "--python", os.path.realpath(sys.executable), *packages]
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process would compile all anew.
    try:
        status = subprocess.run([*uv, *command], cwd=ROOT, check=False).returncode
    except KeyboardInterrupt:
        status = 130
    if status:
        sys.exit(status)
