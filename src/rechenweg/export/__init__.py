"""Documents and exams as files: HTML, PDF, Moodle XML and QTI."""

from pathlib import Path

from rechenweg.document import Document, markdown, text
from rechenweg.errors import RechenwegError
from rechenweg.files import write_atomically


def save(document: Document, path: str | Path) -> None:
    """Speichert das Dokument. Die Endung wählt das Format: .txt, .md, .html oder .pdf."""
    match Path(path).suffix.lower():
        case ".txt":
            content = f"{text.render(document)}\n".encode()
        case ".md":
            content = markdown.render(document).encode()
        case ".html":
            from rechenweg.export import html

            content = html.page(document).encode()
        case ".pdf":
            from rechenweg.export import pdf

            content = pdf.render(document)
        case _:
            raise RechenwegError(f"„{path}“ hat keine bekannte Endung: .txt, .md, .html oder .pdf.")
    write_atomically(path, content)
