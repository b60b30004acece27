"""Reading a PDF back."""

import io
import re
import unicodedata
from functools import cache

from pypdf import PdfReader


def read(pdf):
    return PdfReader(io.BytesIO(pdf))


def squeezed(text):
    """Text without what typesetting changes: spaces, soft hyphens, ligatures, italic letters."""
    return re.sub(r"[\s\xad\u2060]", "", unicodedata.normalize("NFKC", text))


@cache
def pages(pdf):
    return [squeezed(page.extract_text()) for page in read(pdf).pages]


def text(pdf):
    return "".join(pages(pdf))


def right_edge(pdf):
    """How far right any piece of text begins, as a share of the page's width."""
    starts = []

    def visit(text, matrix, text_matrix, *_):
        if text.strip():
            starts.append(text_matrix[4] * matrix[0] + matrix[4])

    for page in read(pdf).pages:
        page.extract_text(visitor_text=visit)
    return max(starts) / float(page.mediabox.width)
