"""Documents, which show themselves as plain text and as Markdown."""

from rechenweg.document.blocks import (
    Block,
    Document,
    Folded,
    Heading,
    Note,
    Paragraph,
    Picture,
    Preformatted,
    fenced,
)
from rechenweg.document.grid import CREDIT, GAP, Grid, shown_rows
from rechenweg.document.inline import (
    Inline,
    Italic,
    Math,
    Phrase,
    amount,
    as_tex,
    inlines,
    listed,
    plain,
)

__all__ = [
    "CREDIT",
    "GAP",
    "Block",
    "Document",
    "Folded",
    "Grid",
    "Heading",
    "Inline",
    "Italic",
    "Math",
    "Note",
    "Paragraph",
    "Phrase",
    "Picture",
    "Preformatted",
    "amount",
    "as_tex",
    "fenced",
    "inlines",
    "listed",
    "plain",
    "shown_rows",
]
