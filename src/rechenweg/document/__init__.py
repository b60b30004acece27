"""Documents, and their two renderers that every object needs: plain text and Markdown."""

from rechenweg.document.model import (
    Block,
    Document,
    Grid,
    Heading,
    Inline,
    Line,
    Math,
    Note,
    Paragraph,
    Picture,
    Preformatted,
    Shown,
    inlines,
    parts,
)

__all__ = [
    "Block",
    "Document",
    "Grid",
    "Heading",
    "Inline",
    "Line",
    "Math",
    "Note",
    "Paragraph",
    "Picture",
    "Preformatted",
    "Shown",
    "inlines",
    "parts",
]
