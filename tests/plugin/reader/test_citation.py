import json
import tomllib
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator, FormatChecker
from project import ROOT
from referencing import Registry, Resource

from mkdocs_rechenweg.reader import work
from mkdocs_rechenweg.reader.citation import Citation
from rechenweg.errors import RechenwegError

CFF = """
title: Kurs & Buch
authors:
  - name: Rechenweg contributors
  - {given-names: Erika, name-particle: von, family-names: Muster}
version: 1.10
license: CC-BY-SA-4.0
date-released: 2020-03-04
"""


def read(folder, cff):
    (folder / "CITATION.cff").write_text(cff, "utf-8")
    return work.read(folder, "Name", None)


@pytest.fixture
def citation(tmp_path):
    return Citation(read(tmp_path, CFF), "Warum?", "a/b.html", "0123abcd", "https://example.org/k/")


def test_reference_and_attribution(citation):
    assert citation.reference() == (
        "Rechenweg contributors; von Muster, Erika (2020): Warum? In: Kurs & Buch. "
        "Version 1.10, Fingerabdruck 0123abcd. https://example.org/k/a/b.html"
    )
    assert citation.attribution() == (
        "„Warum?“ von Rechenweg contributors, Erika von Muster, aus „Kurs & Buch“ "
        "(https://example.org/k/a/b.html), "
        "Lizenz: CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)"
    )


def test_formats_of_reference_managers(citation):
    assert citation.bibtex().splitlines()[:4] == [
        "@incollection{kurs-a-b,",
        "  author = {{Rechenweg contributors} and {von Muster}, Erika},",
        "  title = {{Warum?}},",
        r"  booktitle = {Kurs \& Buch},",
    ]
    ris = citation.ris().splitlines()
    assert (ris[0], ris[2], ris[-1]) == ("TY  - CHAP", "AU  - von Muster, Erika", "ER  - ")
    assert ("citation_book_title", "Kurs & Buch") in citation.meta_tags()


@given(st.text("{}\\%ab"))
def test_no_title_unbalances_bibtex(title):
    depth = 0
    for sign in Citation(work.Work("Kurs"), title, "", "0").bibtex()[:-1].partition("{")[2]:
        depth += {"{": 1, "}": -1}.get(sign, 0)
        assert depth >= 0
    assert depth == 0


@pytest.mark.parametrize("licence", ["CC-BY-SA-4.0", "CC0-1.0", "MIT", ""])
def test_json_ld_follows_the_profile(citation, reference, tmp_path, licence):
    paths = (reference / "schemas/amb").glob("*.json")
    schemas = {path.name: json.loads(path.read_bytes()) for path in paths}
    registry = Registry().with_resources(
        (schema["$id"], Resource.from_contents(schema)) for schema in schemas.values()
    )
    formats = FormatChecker()
    # Without this, jsonschema takes any text for a date with a time.
    formats.checks("date-time", ValueError)(lambda s: datetime.fromisoformat(s).tzinfo is not None)
    check = Draft7Validator(schemas["schema.json"], registry=registry, format_checker=formats)
    other = read(tmp_path, CFF.replace("CC-BY-SA-4.0", licence))
    data = replace(citation, work=other, publisher="Hochschule", description="Text").json_ld()
    check.validate(data)
    assert ("license" in data) == licence.startswith("CC")
    assert not check.is_valid(data | {"inLanguage": "de"})


@pytest.mark.parametrize(
    ("cff", "message"),
    [
        ("title: a\nauthors: b: c", "Zeile 2"),
        ("", "„title“"),
        ("title: a\nauthors: Ich", "Liste „authors“"),
        ("title: a\nauthors: [Ich]", "„family-names“"),
        (CFF.replace("2020-03-04", "4.3.2020"), "JJJJ-MM-TT"),
        (CFF.replace("CC-BY-SA-4.0", "CC BY 4.0"), "SPDX"),
        (CFF.replace("CC-BY-SA-4.0", "[MIT, CC0-1.0]"), "einzelner Text"),
    ],
)
def test_faulty_file_is_named(tmp_path, cff, message):
    with pytest.raises(RechenwegError, match=f"CITATION.cff.*{message}"):
        read(tmp_path, cff)


def test_package_takes_its_version_from_the_same_file():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert "version" not in settings["project"]
    assert settings["tool"]["hatch"]["version"]["path"] == work.FILE
    assert work.read(ROOT, "", None).version
