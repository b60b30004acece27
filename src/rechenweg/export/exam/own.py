"""A lecturer's own task types and settings, from a Python file."""

import runpy
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS, SETTINGS, Kind, Setting


@dataclass(frozen=True)
class OwnTasks:
    kinds: dict[str, Kind] = field(default_factory=dict)
    settings: list[Setting] = field(default_factory=list)


@contextmanager
def loaded(path: Path | None) -> Iterator[OwnTasks]:
    """Its types run only as the exam is drawn. So what fails within this block names the file."""
    if path is None:
        yield OwnTasks()
        return
    try:
        yield _read(path)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        if isinstance(error, SyntaxError):
            lines.append(error.lineno)
        if isinstance(error, RechenwegError) and not lines:
            raise
        place = f"{path}:{lines[-1]}" if lines else path
        name = "" if isinstance(error, RechenwegError) else f"{type(error).__name__}: "
        raise RechenwegError(f"{place}: {name}{error}") from None


def _read(path: Path) -> OwnTasks:
    if not path.is_file():
        raise RechenwegError(f"Die Datei „{path}“ gibt es nicht.")
    built_in = dict(KINDS)
    try:
        names = runpy.run_path(str(path))
        kinds = {name: kind for name, kind in KINDS.items() if kind is not built_in.get(name)}
    finally:  # `@kind` enters a type there, but these belong to one exam
        KINDS.clear()
        KINDS.update(built_in)
    settings: list[Setting] = []
    for value in names.values():
        candidates = value if isinstance(value, list | tuple) else [value]
        for each in candidates:
            if isinstance(each, Setting) and each not in [*SETTINGS, *settings]:
                settings.append(each)
    if not kinds and not settings:
        raise RechenwegError(f"„{path}“ enthält keinen Typ (@kind) und kein Setting.")
    return OwnTasks(kinds, settings)
