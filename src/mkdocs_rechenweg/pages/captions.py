"""Joins captions to their equation, figure or table, and numbers them."""

import html
import re
from dataclasses import dataclass
from itertools import count, filterfalse, takewhile

from lxml.html import HtmlElement
from lxml.html.builder import E

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.jobs import PageError
from mkdocs_rechenweg.pages.scan import STRAY_LABEL, WORDS, Label

_THINGS = {  # What has no caption yet.
    "gl": "div[@class='rw-scroll'][math][not(parent::*[@class='rw-equation'])]",
    "abb": "*[self::figure[@class='rw-figure'][not(@id)] or self::p[node()[1][self::img]]]",
    "tab": "div[@class='rw-scroll'][table][not(parent::figure[@id])]",
}
_PLAIN_TABLES = """.//table[not(ancestor::table or ancestor::*[contains(@class, 'rw-scroll')]
    or contains(@class, 'rw-') or contains(@class, 'highlight'))]"""


@dataclass
class Caption:
    label: str
    line: int
    kind: str  # A key of WORDS.
    number: str = ""
    words: str = ""  # HTML, as is the formula. Both are for the Formelsammlung.
    formula: str = ""

    @property
    def title(self) -> str:
        return f"({self.number})" if self.kind == "gl" else f"{WORDS[self.kind]}\u00a0{self.number}"


def ending(label: Label) -> str:
    """It ends the paragraph of a caption, until `attach` removes it."""
    return f'<span data-rw-label="{html.escape(label.name)}" data-line="{label.line}"></span>'


def edges(in_contents: bool) -> tuple[str, str]:
    """They enclose what a block printed, until `attach` removes them."""
    hidden = "" if in_contents else " hidden"
    return f'<hr data-rw-edge="begin"{hidden}>', '<hr data-rw-edge="end">'


def unlisted_headings(tree: HtmlElement) -> set[str]:
    return {
        element.get("id", "")
        for begin in tree.xpath(".//hr[@data-rw-edge][@hidden]")
        for element in takewhile(_is_no_edge, begin.itersiblings("*"))
    }


def attach(tree: HtmlElement, chapter: object) -> tuple[list[Caption], list[PageError]]:
    for table in tree.xpath(_PLAIN_TABLES):
        _dress(table)
    captions: list[Caption] = []
    faults, numbered_by_tex = [], _tex_numbers(tree)
    for end in tree.xpath(".//span[@data-rw-label]"):
        label = Label(end.get("data-rw-label"), int(end.get("data-line")))
        paragraph = end.getparent()
        end.drop_tree()
        try:
            kind = _kind(paragraph, label)
            taken = {earlier.number for earlier in captions if earlier.kind == kind}
            caption = Caption(label.name, label.line, kind)
            captions.append(caption)  # Even without its thing, or each reference would fail too.
            thing = _thing(paragraph, kind, label.line)
            if kind == "gl":
                taken |= numbered_by_tex - _tex_numbers(thing)
            caption.number = _free_number(chapter, taken)
            _join(thing, paragraph, caption)
        except PageError as error:
            faults.append(error)
    for edge in tree.xpath(".//hr[@data-rw-edge]"):
        edge.drop_tree()
    return captions, faults


def _tex_numbers(element: HtmlElement) -> set[str]:
    """math-core puts an equation's number into a cell that takes up half the line."""
    numbers = element.xpath(".//mtd[contains(@style, 'width: 50%')]/mtext/text()")
    return {number.strip("()") for number in numbers}


def _free_number(chapter: object, taken: set[str]) -> str:
    numbers = (f"{number}" if chapter is None else f"{chapter}.{number}" for number in count(1))
    return next(number for number in numbers if number not in taken)


def _is_no_edge(element: HtmlElement) -> bool:
    return "data-rw-edge" not in element.attrib


def _is_table_note(element: HtmlElement) -> bool:
    return element.get("class") in ("rw-note", "rw-source")


def _kind(paragraph: HtmlElement, label: Label) -> str:
    for kind, word in WORDS.items():
        if paragraph.tag == "p" and (paragraph.text or "").startswith(f"{word}:"):
            if re.fullmatch(rf"{kind}-[\w-]*\w", label.name):
                return kind
            raise PageError(f"Die Marke einer {word} hat die Form {{#{kind}-name}}.", label.line)
    raise PageError(STRAY_LABEL, label.line)


def _thing(paragraph: HtmlElement, kind: str, line: int) -> HtmlElement:
    before = paragraph.itersiblings("*", preceding=True)
    reach = [next(filterfalse(_is_table_note, before), paragraph)]
    if not _is_no_edge(reach[0]):  # After a block, it may mean anything that the block printed.
        reach = list(takewhile(_is_no_edge, before))
    for element in reversed(reach):
        things: list[HtmlElement] = element.xpath(f"descendant-or-self::{_THINGS[kind]}")
        if things:
            return things[0]
    advice = " Code zeigt sie mit print(…) oder plt.show()." if kind == "abb" else ""
    raise PageError(f"Direkt vor dieser Beschriftung steht keine {WORDS[kind]}.{advice}", line)


def _join(thing: HtmlElement, paragraph: HtmlElement, caption: Caption) -> None:
    paragraph.drop_tree()
    paragraph.text = (paragraph.text or "").partition(":")[2].lstrip()
    caption.words = markup.write(paragraph).strip()
    if caption.kind == "gl":
        equation = _wrap(thing, E.div({"id": caption.label, "class": "rw-equation"}))
        equation.set("data-name", markup.text(paragraph))
        caption.formula = markup.write(equation)
        equation.append(E.a(caption.title, {"class": "rw-number", "href": f"#{caption.label}"}))
        return
    number = f'<span class="rw-number">{caption.title}:</span>'
    figcaption = markup.parse(f"<figcaption>{number} {caption.words}</figcaption>")[0]
    if caption.kind == "tab":
        figure = _wrap(thing, E.figure({"id": caption.label, "class": "rw-table"}, figcaption))
        figure.extend(list(takewhile(_is_table_note, figure.itersiblings("*"))))
    else:
        thing.tag = "figure"
        thing.attrib.update({"id": caption.label, "class": "rw-figure"})
        thing.append(figcaption)


def _wrap(element: HtmlElement, wrapper: HtmlElement) -> HtmlElement:
    wrapper.tail, element.tail = element.tail, None
    element.addprevious(wrapper)
    wrapper.append(element)
    return wrapper


def _dress(table: HtmlElement) -> None:
    """It may scroll, and a last row that is all bold becomes its foot."""
    _wrap(table, E.div({"class": "rw-scroll"}))
    for cell in table.xpath("thead/tr/th[not(@scope)]"):
        cell.set("scope", "col")
    for row in table.xpath("self::*[not(tfoot)]/tbody/tr[last()][preceding-sibling::tr]"):
        if row.xpath("td/strong") and not row.xpath("td/text() | td/*[not(self::strong)]"):
            table.append(E.tfoot(row))
