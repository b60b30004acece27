"""HTML as Typst. As in a browser, an element without a form of its own shows its content."""

import re
from html import escape
from urllib.request import urlopen

from lxml.html import HtmlElement, HTMLParser, fragment_fromstring

from rechenweg.export.pdf import tables
from rechenweg.export.pdf.equations import equation
from rechenweg.export.pdf.pictures import drawing, photo
from rechenweg.export.pdf.syntax import call, string

_BLOCKS = {"p", "div", "section", "article", "aside", "header", "footer", "center", "dl", "details"}
_WRAPPERS = {
    **dict.fromkeys(["strong", "b"], "strong"),
    **dict.fromkeys(["em", "i", "cite", "var"], "emph"),
    **dict.fromkeys(["del", "s"], "strike"),
    **dict.fromkeys(["ins", "u"], "underline"),
    "sub": "sub",
    "sup": "super",
    "small": "small",
    "mark": "highlight",
    "blockquote": "remark",
    **dict.fromkeys(["dt", "summary"], "term"),
    "dd": "indented",
}
_UNPRINTED = {"script", "style", "template", "noscript", "button", "select", "textarea", "canvas"}
_MEDIA = {"video": "Video", "audio": "Tonaufnahme"}
_MEDIA |= dict.fromkeys(["iframe", "embed", "object"], "Eingebetteter Inhalt")
_NUMBERINGS = {"a": "a)", "A": "A)", "i": "i.", "I": "I."}
_SVG = re.compile(r"<svg\b.*?</svg>", re.S)


def parse(html: str) -> HtmlElement:
    # An HTML parser would spoil the capitals in SVG, so it gets that as text.
    html = _SVG.sub(lambda svg: f"<svg>{escape(svg[0], quote=False)}</svg>", html)
    return fragment_fromstring(html, create_parent="div", parser=HTMLParser(huge_tree=True))


class Converter:
    """Each method returns a Typst expression. `style.typ` defines the functions in them."""

    def __init__(self) -> None:
        self.level = 0  # of the last heading
        self.top = 2  # the HTML heading that is the PDF's first level
        self.images: dict[str, bytes] = {}  # the files that the expressions name

    def content(self, element: HtmlElement) -> str:
        parts = [_text(element.text)]
        for child in element:
            if isinstance(child.tag, str):  # no comment
                written = f"#{self.element(child)};"
                parts.append(f"\n\n{written}\n\n" if child.tag in _BLOCKS else written)
            parts.append(_text(child.tail))
        return f"[{''.join(parts)}]"

    def items(self, element: HtmlElement) -> list[str]:
        """The entries of a list. Loose text between them is an entry too."""
        children = element.xpath("* | text()[normalize-space()]")
        return [string(each) if isinstance(each, str) else self.element(each) for each in children]

    def taken(self, element: HtmlElement, path: str) -> str:
        """Takes a title or caption out of `element`, to be set elsewhere. "" if there is none."""
        matches = element.xpath(path)
        if not matches:
            return ""
        written = self.content(matches[0])
        matches[0].drop_tree()
        return written

    def element(self, element: HtmlElement) -> str:
        tag = str(element.tag)
        if tag in _UNPRINTED or "hidden" in element.attrib:
            return "[]"
        if tag in _MEDIA:
            return self.referral(element, _MEDIA[tag], element.get("title", ""))
        if {"rw-note", "rw-source"}.intersection(element.classes):
            return call("table-note", self.content(element))
        if tag == "p" and element.text_content().rstrip().endswith(":"):
            return call("lead-in", self.content(element))
        if tag in _WRAPPERS:
            return call(_WRAPPERS[tag], self.content(element))
        match tag:
            case "math":
                return equation(element)
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return self.heading(element)
            case "a" if _leads_somewhere(element.get("href", "")):
                return self.link(element.attrib["href"], self.content(element), element)
            case "img":
                return self.image(element)
            case "input" if element.get("type") == "checkbox":
                return string("☑" if "checked" in element.attrib else "☐")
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
                start = element.get("start", "")
                start = str(int(start)) if start.isdecimal() else "1"
                numbering = string(_NUMBERINGS.get(element.get("type", ""), "1."))
                return call("enum", *self.items(element), start=start, numbering=numbering)
            case "table":
                return self.table(element)
            case "figure":
                return self.figure(element)
            case "svg":
                is_icon = bool(element.xpath("parent::span | parent::a"))
                return drawing(element.text or "", is_icon=is_icon) or string("[Abbildung]")
        return self.content(element)

    def heading(self, element: HtmlElement) -> str:
        # A tagged PDF may not skip a level.
        self.level = max(1, min(int(str(element.tag)[1]) - self.top + 1, self.level + 1))
        return call("heading", self.content(element), level=str(self.level))

    def link(self, address: str, text: str, element: HtmlElement) -> str:
        return call("web", string(address), text)

    def referral(self, element: HtmlElement, kind: str, name: str) -> str:
        """A link in place of what paper cannot show."""
        address = element.xpath(
            "string((@src | @data | source/@src)[not(starts-with(., 'data:'))])"
        )
        name = name or ("" if "//" in address else address)  # one of our own files
        text = string(f"[{kind}: {name}]" if name else f"[{kind}]")
        return self.link(address, text, element) if address else text

    def image_data(self, source: str) -> bytes | None:
        """Nothing is fetched, so that the PDF does not depend on the net."""
        try:
            return bytes(urlopen(source).read()) if source.startswith("data:") else None
        except ValueError:
            return None

    def image(self, element: HtmlElement) -> str:
        description = element.get("alt", "").strip()
        if any("moji" in name for name in element.classes):  # its description is the sign itself
            return string(description)
        data = self.image_data(element.get("src", "")) or b""
        if found := photo(data):
            name = f"bild-{len(self.images)}"
            self.images[name], width = found
            alt = string(description or "Bild")
            return call("picture", string(name), alt, width=f"{width:f}cm")
        svg = data.decode(errors="replace")
        return drawing(svg, description) or self.referral(element, "Bild", description)

    def table(self, element: HtmlElement) -> str:
        caption = self.taken(element, "caption")
        written = tables.tabular(element, self.element)
        if element.text_content().strip():  # outside the cells; a browser shows it above them
            written = f"({self.content(element)} + {written})"
        return call("exhibit", written, caption=caption) if caption else written

    def figure(self, element: HtmlElement) -> str:
        caption = self.taken(element, "figcaption") or "none"
        return call("exhibit", self.content(element), caption=caption)


def _leads_somewhere(address: str) -> bool:
    return bool(address) and not address.startswith(("javascript:", "data:"))


def _text(text: str | None) -> str:
    """Outer spaces stay outside the string, where Typst drops them at the edge of a paragraph."""
    spaced = re.sub(r"[ \t\r\n]+", " ", text or "")
    words = spaced.strip(" ")
    return spaced.replace(words, f"#{string(words)};") if words else spaced
