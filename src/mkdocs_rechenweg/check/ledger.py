"""The accepted values: one YAML file for each page, and what differs from them."""

import difflib
import itertools
from collections.abc import Iterator
from pathlib import Path

import yaml

from rechenweg.files import write_atomically

Ledger = dict[str, dict[str, str]]  # page -> name of a value -> the value as printed

_HEAD = "# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.\n"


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


def differences(old: Ledger, new: Ledger) -> Iterator[str]:
    for page in sorted(old.keys() | new.keys()):
        before, after = old.get(page, {}), new.get(page, {})
        for name in sorted(before.keys() | after.keys()):
            if before.get(name) != after.get(name):
                what = "neu" if name not in before else "geändert" if name in after else "entfallen"
                lines = _changed_lines(str(before.get(name, "")), after.get(name, ""))
                yield "\n".join([f"{page}: {name} ist {what}", *lines])


def _changed_lines(old: str, new: str) -> Iterator[str]:
    before, after = old.splitlines(), new.splitlines()
    for verdict, a, b, c, d in difflib.SequenceMatcher(None, before, after).get_opcodes():
        if verdict != "equal":
            for gone, come in itertools.zip_longest(before[a:b], after[c:d]):
                yield from [f"    alt: {gone}"] if gone else []
                yield from [f"    neu: {come}"] if come else []
