"""One page, cited for people, for reference managers and for catalogues of teaching material."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urljoin

from mkdocs_rechenweg.reader.work import Work
from rechenweg.document import as_tex


@dataclass(frozen=True)
class Citation:
    work: Work
    title: str
    path: str
    fingerprint: str
    address: str = ""  # of the site; without one, all that needs it is left out
    description: str = ""
    publisher: str = ""

    @property
    def url(self) -> str:
        return self.address and urljoin(self.address, self.path)

    def of_part(self, name: str, anchor: str) -> "Citation":
        return replace(self, title=f"{self.title}, {name}", path=f"{self.path}#{anchor}")

    @property
    def edition(self) -> str:
        version = self.work.version and f"Version {self.work.version}"
        return _joined(", ", version, f"Fingerabdruck {self.fingerprint}")

    def reference(self) -> str:
        authors = "; ".join(author.family_first for author in self.work.authors)
        year = f"({self.work.date[:4] or 'o. J.'})"
        start = f"{authors} {year}: {self.title}" if authors else f"{self.title} {year}"
        parts = [start, f"In: {self.work.title}", self.publisher, self.edition]
        sentences = (part if part[-1] in ".?!" else part + "." for part in parts if part)
        # Without an address, the path still says where in the site a part is.
        return _joined(" ", *sentences, self.url or (self.path if "#" in self.path else ""))

    def attribution(self) -> str:
        """Title, author, origin and licence, as Creative Commons asks of those who reuse."""
        licence, names = self.work.licence, ", ".join(each.name for each in self.work.authors)
        return _joined(
            ", ",
            _joined(" von ", f"„{self.title}“", names),
            f"aus „{self.work.title}“" + (self.url and f" ({self.url})"),
            f"Lizenz: {licence.name} ({licence.url})" if licence else "",
        )

    def bibtex(self) -> str:
        authors = (
            f"{{{as_tex(author.family)}}}" + (author.given and f", {as_tex(author.given)}")
            for author in self.work.authors
        )
        fields = {
            "author": " and ".join(authors),
            "title": f"{{{as_tex(self.title)}}}",  # or styles would lower the German capitals
            "booktitle": as_tex(self.work.title),
            "publisher": as_tex(self.publisher),
            "year": self.work.date[:4],
            "note": as_tex(self.edition),
            "doi": self.work.doi,
            "url": self.url,
        }
        name = f"{self.work.title.split()[0]} {self.path.replace('.html', '')}"
        key = "-".join(re.findall(r"[a-z0-9]+", name.lower()))
        lines = [f"  {field} = {{{value}}}," for field, value in fields.items() if value]
        return "\n".join([f"@incollection{{{key},", *lines, "}"])

    def ris(self) -> str:
        fields = [
            ("TY", "CHAP"),
            *(("AU", author.family_first) for author in self.work.authors),
            ("TI", self.title),
            ("T2", self.work.title),
            ("PB", self.publisher),
            ("PY", self.work.date[:4]),
            ("ET", self.work.version),
            ("N1", self.edition),
            ("DO", self.work.doi),
            ("UR", self.url),
            ("LA", "de"),
        ]
        return "".join(f"{tag}  - {value}\n" for tag, value in fields if value) + "ER  - \n"

    def meta_tags(self) -> list[tuple[str, str]]:
        tags = [
            ("citation_title", self.title),
            *(("citation_author", author.family_first) for author in self.work.authors),
            ("citation_book_title", self.work.title),  # or Zotero sees a journal article
            ("citation_publisher", self.publisher),
            ("citation_publication_date", self.work.date.replace("-", "/")),
            ("citation_language", "de"),
            ("citation_public_url", self.url),
        ]
        return [(name, content) for name, content in tags if content]

    def json_ld(self) -> dict[str, object]:
        """After the Allgemeines Metadatenprofil für Bildungsressourcen, which needs an address."""
        if not self.url:
            return {}
        licence = self.work.licence.url if self.work.licence else ""
        course = {"id": self.address, "type": ["LearningResource", "Course"]}
        fields = {
            "@context": ["https://w3id.org/kim/amb/context.jsonld", {"@language": "de"}],
            "id": self.url,
            "type": ["LearningResource", "WebPage"],
            "name": self.title,
            "description": self.description,
            "creator": [
                {"type": "Person" if author.given else "Organization", "name": author.name}
                for author in self.work.authors
            ],
            "publisher": self.publisher and [{"type": "Organization", "name": self.publisher}],
            "datePublished": self.work.date,
            "version": self.work.version,
            # The profile does not admit links to spdx.org.
            "license": {"id": licence} if "creativecommons" in licence else None,
            "inLanguage": ["de"],
            "learningResourceType": [{"id": "https://w3id.org/kim/hcrt/web_page"}],
            "isPartOf": [course | {"name": self.work.title}],
        }
        return {key: value for key, value in fields.items() if value}


def _joined(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))
