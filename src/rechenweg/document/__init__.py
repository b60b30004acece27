"""Documents, and their two renderers that every object needs: plain text and Markdown."""

from rechenweg.document.model import (
    GAP,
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
    amount,
    inlines,
    parts,
)

__all__ = [
    "GAP",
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
    "amount",
    "inlines",
    "parts",
]
