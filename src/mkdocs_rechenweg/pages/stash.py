"""Finished HTML waits here while Markdown is converted. A token holds its place."""

import html
import re
from typing import NamedTuple

from mkdocs_rechenweg import markup

# Tokens are made of private-use characters only, so they leave no trace in a heading's anchor.
_TOKEN = re.compile("\ue000([\ue010-\ue019]+)\ue001")
_HIDDEN = str.maketrans("0123456789", "".join(chr(0xE010 + digit) for digit in range(10)))
_DIGITS = {hidden: digit for digit, hidden in _HIDDEN.items()}


class Stashed(NamedTuple):
    html: str
    kind: str  # inline, block, gl, abb, tab; or begin and end around a block's output


class Stash:
    def __init__(self) -> None:
        self._items: list[Stashed] = []

    def put(self, content: str, kind: str = "inline") -> str:
        self._items.append(Stashed(content, kind))
        return f"\ue000{str(len(self._items) - 1).translate(_HIDDEN)}\ue001"

    def find(self, text: str | None) -> Stashed | None:
        """The item that this text is the token of."""
        token = _TOKEN.fullmatch((text or "").strip())
        return self._item(token) if token else None

    def restore(self, text: str) -> str:
        text = re.sub("<[^<>\ue000]*\ue000[^<>]*>", lambda tag: self.plain(tag[0]), text)
        text = re.sub(f"<p>({_TOKEN.pattern})</p>", self._unwrap, text)
        return _TOKEN.sub(lambda token: self._item(token).html, text)

    def plain(self, text: str) -> str:
        """For titles, attributes and the table of contents, where no element may stand."""
        return _TOKEN.sub(lambda token: plain(self._item(token).html), text)

    def _item(self, token: re.Match[str]) -> Stashed:
        return self._items[int(token[token.re.groups].translate(_DIGITS))]

    def _unwrap(self, paragraph: re.Match[str]) -> str:
        return paragraph[0 if self._item(paragraph).kind == "inline" else 1]


def plain(content: str) -> str:
    """HTML as escaped text, in which a formula reads R² or ŷ and not as TeX."""
    return html.escape(markup.text(markup.pieces(content)))
