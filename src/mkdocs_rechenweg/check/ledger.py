"""The accepted values: one YAML file for each page, and what differs from them."""

import difflib
import itertools
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml

from mkdocs_rechenweg.jobs import DETAIL
from mkdocs_rechenweg.pages.values import numbered
from mkdocs_rechenweg.running.recorded import timeless
from rechenweg.files import write_atomically

Ledger = dict[str, dict[str, str]]  # page -> name of a value -> the value as printed

_FORMAT_1 = "# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern."
_HEAD = "# Format 2. Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.\n"


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        # YAML takes these three for line breaks unless they are escaped.
        style = '"' if set(text) & set("\x85\u2028\u2029") else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def read(folder: Path) -> Ledger:
    ledger: Ledger = {}
    for path in sorted(folder.rglob("*.yml")):
        try:
            values = dict(yaml.load(path.read_bytes(), yaml.BaseLoader) or {})
        except (yaml.YAMLError, ValueError):
            values = {"Die beschädigte Datei": ""}  # Such as one with a merge conflict.
        ledger[path.relative_to(folder).as_posix().removesuffix(".yml")] = values
    return ledger


def write(folder: Path, ledger: Ledger) -> None:
    paths = {folder / f"{page}.yml": values for page, values in ledger.items()}
    for path, values in paths.items():
        text = yaml.dump(values, Dumper=_Dumper, allow_unicode=True, width=1_000_000)
        write_atomically(path, (_HEAD + text).encode())
    for path in set(folder.rglob("*.yml")) - paths.keys():
        path.unlink()


def is_format_1(folder: Path) -> bool:
    heads = [path.read_bytes().startswith(_FORMAT_1.encode()) for path in folder.rglob("*.yml")]
    return bool(heads) and all(heads)


def as_format_1(values: dict[str, str]) -> dict[str, str]:
    """Only what that format knew: no details, and no value that repeats the one before."""
    series: dict[str, list[str]] = {}
    for name, text in values.items():
        known = "\n".join(line for line in text.split("\n") if not line.startswith(DETAIL))
        earlier = series.setdefault(re.sub(r" \(\d+\. Wert\)$", "", name), [])
        if known and earlier[-1:] != [known]:
            earlier.append(known)
    return {name: text for each in series.items() for name, text in numbered(*each).items()}


def differences(old: Ledger, new: Ledger) -> Iterator[str]:
    for page in sorted(old.keys() | new.keys()):
        before, after = _timeless(old.get(page, {})), _timeless(new.get(page, {}))
        before = _renamed(before, after, identity=lambda name, text: _unformatted(name))
        before = _renamed(before, after, identity=lambda name, text: text)
        for name in sorted(before.keys() | after.keys()):
            if before.get(name) != after.get(name):
                what = "neu" if name not in before else "geändert" if name in after else "entfallen"
                lines = _changed_lines(before.get(name, ""), after.get(name, ""))
                yield "\n".join([f"{page}: {name} ist {what}", *lines])


def _timeless(values: dict[str, str]) -> dict[str, str]:
    """Format 1 has recorded the time of day."""
    return {name: timeless(str(text)) for name, text in values.items()}


def _renamed(
    before: dict[str, str], after: dict[str, str], identity: Callable[[str, str], str]
) -> dict[str, str]:
    """`before`, with a new name in place of each vanished one of the same identity."""
    before = dict(before)
    vanished: dict[str, list[str]] = {}
    for name in sorted(before.keys() - after.keys()):
        vanished.setdefault(identity(name, before[name]), []).append(name)
    for name in sorted(after.keys() - before.keys()):
        if former := vanished.get(identity(name, after[name])):
            before[name] = before.pop(former.pop(0))
    return before


def _unformatted(code: str) -> str:
    return re.sub(r"\s|,(?=\s*[)\]}])", "", code).replace('"', "'")


def _changed_lines(old: str, new: str) -> Iterator[str]:
    before, after = old.splitlines(), new.splitlines()
    for verdict, a, b, c, d in difflib.SequenceMatcher(None, before, after).get_opcodes():
        if verdict != "equal":
            for gone, come in itertools.zip_longest(before[a:b], after[c:d]):
                if gone:
                    yield f"    alt: {gone}"
                if come:
                    yield f"    neu: {come}"
