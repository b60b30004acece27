"""A Markdown extension that joins captions to their equation, figure or table, and numbers them."""

import copy
import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from mkdocs_rechenweg.pages.stash import Stash

WORDS = {"gl": "Gleichung", "abb": "Abbildung", "tab": "Tabelle"}
_Fault = Callable[[str, str], Exception]  # From a message and the label that gives its line.
_CAPTION = re.compile(r"(Gleichung|Abbildung|Tabelle):\s+(.*?)\s*\{#([^{}\s]*)\}", re.DOTALL)


@dataclass
class Label:
    id: str
    number: str
    name: str = ""  # HTML, as is the formula. Both are for the Formelsammlung.
    formula: str = ""

    @property
    def text(self) -> str:
        kind = self.id.partition("-")[0]
        return f"({self.number})" if kind == "gl" else f"{WORDS[kind]}\u00a0{self.number}"


class Captions(Treeprocessor):
    def __init__(self, md: Markdown, stash: Stash, chapter: object, fault: _Fault) -> None:
        super().__init__(md)
        self._stash, self._prefix = stash, "" if chapter is None else f"{chapter}."
        self._fault = fault
        self.labels: list[Label] = []
        md.treeprocessors.register(self, "rechenweg-captions", 25)  # Before inline markup.

    def run(self, root: Element) -> None:
        parents = {child: parent for parent in root.iter() for child in parent}
        self._free = {element: kind for element in root.iter() if (kind := self._kind(element))}
        for paragraph in list(root.iter("p")):
            if caption := _CAPTION.fullmatch((paragraph.text or "").strip()):
                siblings = list(parents[paragraph])
                self._attach(caption, siblings[: siblings.index(paragraph)])
                parents[paragraph].remove(paragraph)
        for element, kind in self._free.items():
            if kind in ("begin", "end"):
                parents[element].remove(element)
            elif kind == "abb" and self._stash.find(element.text):
                element.tag, element.attrib = "figure", {"class": "rw-figure"}
        for table in list(root.iter("table")):
            _dress(table)

    def _kind(self, element: Element) -> str | None:
        if element.tag == "table":
            return "tab"
        if element.tag == "p" and (item := self._stash.find(element.text)):
            return item.kind
        return "abb" if element.tag == "p" and (element.text or "").startswith("![") else None

    def _attach(self, caption: re.Match[str], before: list[Element]) -> None:
        word, text, name = caption.groups()
        kind = next(kind for kind in WORDS if WORDS[kind] == word)
        if not re.fullmatch(rf"{kind}-[\w-]*\w", name):
            raise self._fault(f"Die Marke einer {word} hat die Form {{#{kind}-name}}.", name)
        # After a block, the caption may mean anything that the block printed.
        reach = before[-1:]
        if reach and self._free.get(reach[0]) == "end":
            begin = max(i for i, each in enumerate(before) if self._free.get(each) == "begin")
            reach = before[begin:]
        things = [each for top in reach for each in top.iter() if self._free.get(each) == kind]
        if not things:
            raise self._fault(f"Direkt vor dieser Beschriftung steht keine {word}.", name)
        thing = things[0]
        del self._free[thing]
        count = sum(label.id.startswith(kind) for label in self.labels) + 1
        self.labels.append(label := Label(name, f"{self._prefix}{count}"))
        if kind == "gl":
            label.name = self._stash.restore(html.escape(text, quote=False))
            label.formula = self._stash.restore(thing.text or "")
            thing.tag, thing.attrib = "div", {"id": name, "class": "rw-equation"}
            SubElement(thing, "a", {"class": "rw-number", "href": f"#{name}"}).text = label.text
            return
        style = "rw-figure" if kind == "abb" else "rw-table"
        if thing.tag == "table":
            _wrap(thing, "figure")
        thing.tag, thing.attrib = "figure", {"id": name, "class": style}
        figcaption = Element("figcaption")
        number = SubElement(figcaption, "span", {"class": "rw-number"})
        number.text, number.tail = f"{label.text}:", f" {text}"
        if kind == "tab":
            figcaption.tail, thing.text = thing.text, None
        thing.insert(0, figcaption)


def _wrap(element: Element, tag: str) -> Element:
    """The element becomes a `tag` that holds its former self, which is returned."""
    inner = copy.copy(element)
    inner.attrib, inner.tail = dict(element.attrib), None
    element.clear()
    element.tag = tag
    element.append(inner)
    return inner


def _dress(element: Element) -> None:
    table = _wrap(element, "div")
    element.set("class", "rw-scroll")
    for cell in table.iter("th"):
        cell.set("scope", "col")
    for body in table.findall("tbody"):
        cells = [cell.text for cell in body[-1] if cell.text] if len(body) > 1 else []
        if cells and all(re.fullmatch(r"\*\*.+\*\*", cell) for cell in cells):
            SubElement(table, "tfoot").append(body[-1])
            del body[-1]
