"""Documents and exams as files: HTML, PDF, Moodle XML and QTI."""

from pathlib import Path

from rechenweg.document import Document, markdown, text
from rechenweg.errors import RechenwegError
from rechenweg.files import write_atomically

SUFFIXES = (".txt", ".md", ".html", ".pdf")


def save(document: Document, path: str | Path) -> None:
    """Speichert das Dokument. Die Endung wählt das Format: .txt, .md, .html oder .pdf."""
    write_atomically(path, render(document, path))


def render(document: Document, path: str | Path) -> bytes:
    """The content that `save` would write."""
    match Path(path).suffix.lower():
        case ".txt":
            return f"{text.render(document)}\n".encode()
        case ".md":
            return markdown.render(document).encode()
        case ".html":
            from rechenweg.export import html

            return html.page(document).encode()
        case ".pdf":
            from rechenweg.export import pdf

            return pdf.render(document)
    raise RechenwegError(f"„{path}“ hat keine bekannte Endung. Möglich sind {', '.join(SUFFIXES)}.")
