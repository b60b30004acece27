"""Writing files so that nothing is lost."""

import errno
import shutil
import uuid
from pathlib import Path

from rechenweg.errors import RechenwegError


def write_atomically(path: str | Path, content: bytes) -> None:
    """Replace `path` by a complete new file, or leave it as it was."""
    target = Path(path).resolve()
    draft = target.parent / f".rechenweg-{uuid.uuid4().hex}"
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


def write_together(folder: Path, contents: dict[str, bytes]) -> None:
    """Write files that belong together: after a failure, all are as they were."""
    before: dict[Path, bytes | None] = {}
    try:
        for name, content in contents.items():
            path = folder / name
            old = path.read_bytes() if path.is_file() else None
            write_atomically(path, content)
            before[path] = old
    except BaseException as error:
        for path, old in before.items():
            if old is None:
                path.unlink()
            else:
                write_atomically(path, old)
        if isinstance(error, OSError):
            raise RechenwegError(
                f"„{folder / name}“ ist nicht zu ersetzen: {reason(error)}."
            ) from None
        raise


def reason(error: OSError) -> str:
    """Why the system refused, in German for the usual causes."""
    known = {
        FileNotFoundError: "Die Datei gibt es nicht",
        IsADirectoryError: "Das ist ein Ordner",
        NotADirectoryError: "Ein Teil des Pfads ist kein Ordner",
        FileExistsError: "Ein Teil des Pfads ist kein Ordner",
        BrokenPipeError: "Das empfangende Programm liest nicht weiter",
        PermissionError: "Die Berechtigung fehlt, oder ein anderes Programm hält die Datei offen",
    }
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "Der Datenträger ist voll"
    return known.get(type(error), f"Das System meldet „{error.strerror}“")
