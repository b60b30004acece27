"""matplotlib's SVG, made fit to stand in a page and the same in every build."""

import itertools
import re
from typing import Any

from lxml import etree

from rechenweg import palette
from rechenweg.export import html

_DOCUMENT = re.compile(r"(?s)<\?xml[^>]*>\s*<!DOCTYPE svg[^>]*>\s*<svg.*?</svg>")
_PARSER = etree.XMLParser(remove_blank_text=True, huge_tree=True, recover=True)
_POINTERS = "//@*[starts-with(., '#') and local-name() = 'href' or contains(., 'url(#')]"
_POINTER = re.compile(r"(?:^#|url\(#)([^)]+)")
_UNSEEN_DIGITS = re.compile(r"(?<=\d\d\.\d\d)\d+")  # They are a sixth of a lesson's bytes.
_INK = f"var(--rw-ink, {palette.LIGHT['ink']})"  # matplotlib leaves black unsaid.


class Pictures:
    """The pictures of one page."""

    def __init__(self) -> None:
        self._count = itertools.count(1)

    def inline(self, svg: str, description: str) -> str:
        root: Any = etree.fromstring(svg[svg.index("<svg") :], _PARSER)
        _count_ids(root)
        for group in root.xpath("//*[local-name() = 'g'][not(@*)]"):
            group.tag = "idle"
        etree.strip_tags(root, "idle")
        for place in root.xpath("//@d | //@x | //@y"):
            place.getparent().set(place.attrname, " ".join(_UNSEEN_DIGITS.sub("", place).split()))
        root.set("fill", _INK)
        svg = etree.tostring(root, encoding="unicode")
        return html.inline_svg(svg, description, f"svg{next(self._count)}")

    def inline_saved(self, text: str) -> str:
        """For pages that print the text of `savefig` themselves."""
        return _DOCUMENT.sub(lambda svg: self.inline(svg[0], "Diagramm"), text)


def _count_ids(root: Any) -> None:
    """In place of their random names. Those that nothing points to are dropped."""
    numbers: dict[str, str] = {}

    def numbered(pointer: re.Match[str]) -> str:
        number = numbers.setdefault(pointer[1], str(len(numbers)))
        return pointer[0].removesuffix(pointer[1]) + number

    for attribute in root.xpath(_POINTERS):
        attribute.getparent().set(attribute.attrname, _POINTER.sub(numbered, attribute))
    for element in root.xpath("//*[@id]"):
        if (name := element.attrib.pop("id")) in numbers:
            element.set("id", numbers[name])
