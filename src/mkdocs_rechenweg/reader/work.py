"""What the site is as a publication. CITATION.cff, beside mkdocs.yml, is the one source."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rechenweg.errors import RechenwegError

FILE = "CITATION.cff"


@dataclass(frozen=True)
class Author:
    family: str  # or the whole name of a group
    given: str = ""

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def family_first(self) -> str:
        return f"{self.family}, {self.given}" if self.given else self.family


@dataclass(frozen=True)
class Licence:
    name: str
    url: str


@dataclass(frozen=True)
class Work:
    title: str
    authors: tuple[Author, ...] = ()
    version: str = ""
    licence: Licence | None = None
    date: str = ""
    doi: str = ""


def read(folder: Path, site_name: str, site_author: str | None) -> Work:
    """A site without the file has a name and perhaps an author, and claims nothing else."""
    path = folder / FILE
    if not path.exists():
        return Work(site_name, (Author(site_author),) if site_author else ())
    try:
        # This loader leaves every value as typed: version 1.10 is not the float 1.1.
        cff = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        line = error.problem_mark.line + 1 if hasattr(error, "problem_mark") else 1
        raise RechenwegError(f"{FILE}, Zeile {line}: Das ist kein gültiges YAML.") from error
    if not _text(cff, "title") or not isinstance(cff.get("authors"), list):
        raise RechenwegError(f"{FILE}: Es braucht „title“ und die Liste „authors“.")
    date = _text(cff, "date-released")
    if not re.fullmatch(r"(\d{4}-\d\d-\d\d)?", date):
        raise RechenwegError(f"{FILE}: „date-released“ muss die Form JJJJ-MM-TT haben.")
    authors = tuple(map(_author, cff["authors"]))
    licence = _licence(_text(cff, "license"))
    return Work(
        _text(cff, "title"), authors, _text(cff, "version"), licence, date, _text(cff, "doi")
    )


def _text(mapping: Any, key: str) -> str:
    value = mapping.get(key, "") if isinstance(mapping, dict) else ""
    if not isinstance(value, str):
        raise RechenwegError(f"{FILE}: Unter „{key}“ muss ein einzelner Text stehen.")
    return " ".join(value.split())


def _author(entry: Any) -> Author:
    family = f"{_text(entry, 'name-particle')} {_text(entry, 'family-names')}".strip()
    if not (family or _text(entry, "name")):
        raise RechenwegError(
            f"{FILE}: Jeder Eintrag in „authors“ braucht „family-names“ oder „name“."
        )
    return Author(family or _text(entry, "name"), _text(entry, "given-names"))


def _licence(spdx: str) -> Licence | None:
    if spdx == "CC0-1.0":
        return Licence("CC0 1.0", "https://creativecommons.org/publicdomain/zero/1.0/")
    if match := re.fullmatch(r"CC-(BY(?:-NC)?(?:-SA|-ND)?)-(\d\.\d)", spdx):
        url = f"https://creativecommons.org/licenses/{match[1].lower()}/{match[2]}/"
        return Licence(f"CC {match[1]} {match[2]}", url)
    if not re.fullmatch(r"[\w.+-]*", spdx):
        raise RechenwegError(f"{FILE}: „license“ muss ein SPDX-Kürzel sein, etwa CC-BY-4.0.")
    return Licence(spdx, f"https://spdx.org/licenses/{spdx}.html") if spdx else None
