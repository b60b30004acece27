"""The list of published anchors, which other people's links and citations rely on."""

import re
from collections.abc import Mapping
from html import unescape

# Headings, and what numbering and exercises name. Other ids are wiring and may change.
_ANCHOR = re.compile(
    r'<h[2-6]\b[^>]*?\sid="([^"]+)"|<\w[^>]*?\sid="((?:gl|abb|tab)-[^"]+|aufgabe-\d+-\d+)"'
)


def listing(pages: Mapping[str, str]) -> list[str]:
    """A line for each page and anchor, from the pages' HTML by their address."""
    found = set(pages)
    for url, html in pages.items():
        html = re.sub(r"<svg\b.*?</svg>", "", html, flags=re.DOTALL)
        found.update(f"{url}#{unescape(a or b)}" for a, b in _ANCHOR.findall(html))
    return sorted(found)
