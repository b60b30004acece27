"""Writing files so that nothing is lost."""

import shutil
import uuid
from pathlib import Path

from rechenweg.errors import RechenwegError


def write_atomically(path: str | Path, content: bytes) -> None:
    """Replace `path` by a complete new file, or leave it as it was."""
    draft = Path(path).resolve().parent / f".rechenweg-{uuid.uuid4().hex}"
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        raise RechenwegError(f"„{path}“ ist keine gewöhnliche Datei und wird nicht ersetzt.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RechenwegError(f"„{path}“ lässt sich nicht schreiben: {reason(error)}.") from None


def reason(error: OSError) -> str:
    """Why the system refused, in German for the usual causes."""
    known = {
        FileNotFoundError: "Die Datei gibt es nicht",
        IsADirectoryError: "Das ist ein Ordner",
        NotADirectoryError: "Ein Teil des Pfads ist kein Ordner",
        FileExistsError: "Ein Teil des Pfads ist kein Ordner",
        PermissionError: "Die Berechtigung fehlt, oder ein anderes Programm hält die Datei offen",
    }
    return known.get(type(error), f"Das System meldet „{error.strerror}“")
