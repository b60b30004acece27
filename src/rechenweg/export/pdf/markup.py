"""HTML as Typst, through a closed list of elements. Any other is an error, never left out."""

import re
from html import escape, unescape

from lxml.html import HtmlElement, fragment_fromstring

from rechenweg.export.pdf.formulas import formula
from rechenweg.export.pdf.source import Unsupported, array, call, string

_BLOCKS = {"p", "div", "section", "article", "dl"}
_WRAPPERS = {
    **dict.fromkeys(["strong", "b"], "strong"),
    **dict.fromkeys(["em", "i", "cite", "var"], "emph"),
    **dict.fromkeys(["del", "s"], "strike"),
    "sub": "sub",
    "sup": "super",
    "small": "small",
    "mark": "highlight",
    "blockquote": "remark",
    "dt": "term",
    "dd": "indented",
}
_SVG = re.compile(r"<svg\b.*?</svg>", re.S)


def parse(html: str) -> HtmlElement:
    # An HTML parser would spoil the capitals in SVG, so it gets that as text.
    html = _SVG.sub(lambda svg: f"<svg>{escape(svg[0], quote=False)}</svg>", html)
    return fragment_fromstring(html, create_parent="div")


class Converter:
    """Each method returns a Typst expression. `style.typ` defines the functions in them."""

    def __init__(self) -> None:
        self.level = 0  # of the last heading
        self.top = 2  # the HTML heading that is the PDF's first level

    def content(self, element: HtmlElement) -> str:
        parts = [_text(element.text)]
        for child in element:
            if isinstance(child.tag, str):  # no comment
                written = f"#{self.element(child)};"
                parts.append(f"\n\n{written}\n\n" if child.tag in _BLOCKS else written)
            parts.append(_text(child.tail))
        return f"[{''.join(parts)}]"

    def items(self, element: HtmlElement) -> list[str]:
        """The entries of a list or the cells of a row."""
        if element.xpath("text()[normalize-space()]"):
            raise Unsupported(f"Text außerhalb der Einträge von <{element.tag!s}>")
        return [self.element(child) for child in element.iterfind("*")]

    def taken(self, element: HtmlElement, path: str) -> str:
        """Takes a title or caption out of `element`, to be set elsewhere. "" if there is none."""
        for found in element.xpath(path)[:1]:
            written = self.content(found)
            found.drop_tree()
            return written
        return ""

    def element(self, element: HtmlElement) -> str:
        tag = str(element.tag)
        if tag == "p" and element.text_content().rstrip().endswith(":"):
            return call("lead-in", self.content(element))
        if tag in _BLOCKS or tag in ("span", "abbr", "time", "li", "th", "td"):
            return self.content(element)
        if tag in _WRAPPERS:
            return call(_WRAPPERS[tag], self.content(element))
        match tag:
            case "math":
                return formula(element)
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return self.heading(element)
            case "br":
                return "linebreak()"
            case "hr":
                return "divider()"
            case "code" | "kbd" | "samp":
                return call("raw", string(element.text_content()))
            case "pre":
                return call("listing", string(element.text_content().strip("\n")))
            case "ul":
                return call("list", *self.items(element))
            case "ol":
                start = str(int(element.get("start", 1)))
                numbering = string("a)" if element.get("type") == "a" else "1.")
                return call("enum", *self.items(element), start=start, numbering=numbering)
            case "table":
                return self.table(element)
            case "figure":
                return self.figure(element)
            case "svg":
                return picture(element.text or "")
        raise Unsupported(f"das Element <{tag}>")

    def heading(self, element: HtmlElement) -> str:
        # A tagged PDF may not skip a level.
        self.level = max(1, min(int(str(element.tag)[1]) - self.top + 1, self.level + 1))
        return call("heading", self.content(element), level=str(self.level))

    def figure(self, element: HtmlElement) -> str:
        caption = self.taken(element, "figcaption") or "none"
        return call("exhibit", self.content(element), caption=caption)

    def table(self, element: HtmlElement) -> str:
        if element.xpath("caption | .//*[@rowspan or @colspan] | .//table"):
            raise Unsupported("eine Tabelle mit <caption>, verbundenen Zellen oder Tabellen darin")
        rows = {
            "head": element.xpath("thead/tr"),
            "body": element.xpath("tbody/tr | tr"),
            "foot": element.xpath("tfoot/tr"),
        }
        columns = list(zip(*element.iter("tr"), strict=False))
        sides = [re.search("right|center|left", cells[0].get("style", "")) for cells in columns]
        widths = [max(map(_longest_word, cells)) for cells in columns]
        # Cells wrap at spaces. Where that may not be enough, the table is measured and shrunk.
        has_sentences = any(len((cell.text or "").split()) > 3 for cell in element.iter("td"))
        shrinks = sum(width + 2 for width in widths) > (85 if has_sentences else 50)
        return call(
            "tabular",
            array(side[0] if side else "left" for side in sides),
            shrinks=str(shrinks).lower(),
            **{part: array(array(self.items(row)) for row in rows[part]) for part in rows},
        )


def _longest_word(cell: HtmlElement) -> int:
    return max(map(len, "".join(cell.xpath(".//text()[not(parent::annotation)]")).split(" ")))


def picture(svg: str, description: str = "") -> str:
    label = re.search(r'aria-label="([^"]+)"', svg)
    description = description or (unescape(label[1]) if label else "")
    if not description:
        raise Unsupported("ein Bild ohne Beschreibung")
    svg = re.sub(r"var\(--[\w-]+, ?([^)]+)\)", r"\1", svg)  # the light colours
    if "xmlns=" not in svg:
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        svg = svg.replace("<svg", f"<svg {spaces}", 1)
    return call("picture", f"bytes({string(svg)})", string(description))


def _text(text: str | None) -> str:
    """Outer spaces stay outside the string, where Typst drops them at the edge of a paragraph."""
    spaced = re.sub(r"[ \t\r\n]+", " ", text or "")
    return re.sub("[^ ](.*[^ ])?", lambda words: f"#{string(words[0])};", spaced)
