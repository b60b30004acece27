"""A page's HTML as a tree, and a tree as the text that a reader sees."""

import re
from html import escape

import lxml.html
from lxml import etree
from lxml.html import HtmlComment, HtmlElement

from rechenweg.numbers import subscript, superscript

# An HTML parser lowers all names, but a drawing that leaves its page needs SVG's capitals.
_SVG_NAMES = {
    name.lower(): name
    for name in """clipPath clipPathUnits feBlend feColorMatrix feComposite feDropShadow feFlood
    feGaussianBlur feMerge feMergeNode feOffset filterUnits foreignObject gradientTransform
    gradientUnits linearGradient markerHeight markerUnits markerWidth maskContentUnits maskUnits
    patternContentUnits patternTransform patternUnits preserveAspectRatio radialGradient refX refY
    startOffset stdDeviation textLength textPath viewBox""".split()  # noqa: SIM905
}
_PARSER = lxml.html.HTMLParser(huge_tree=True)
# lxml.html would choose a class for each element in Python, which only its forms need.
_PARSER.set_element_class_lookup(etree.ElementDefaultClassLookup(HtmlElement, HtmlComment))
_INLINE = {"a", "abbr", "b", "code", "em", "i", "mark", "span", "strong", "sub", "sup"}
_NOT_TEXT = {"script", "style", "svg", "template", "textarea"}
_CONTROLS = {"headerlink", "rw-screen"}
_ACCENTS = {"ˆ": "\u0302", "^": "\u0302", "¯": "\u0304", "‾": "\u0304", "\u0332": "\u0304"}


def parse(html: str) -> HtmlElement:
    """An element that holds the fragment. `write` is the way back."""
    # Some libraries print a whole document. A browser reads on after its end, and lxml does not.
    html = re.sub(r"(?i)</(body|html)>", "", html)
    root = lxml.html.document_fromstring(f"<html><body>{html}", _PARSER)[0]
    for drawing in root.iter("svg"):
        for element in drawing.iter("*"):
            if element.tag in _SVG_NAMES:
                element.tag = _SVG_NAMES[element.tag]
            for name in _SVG_NAMES.keys() & element.keys():
                element.set(_SVG_NAMES[name], element.attrib.pop(name))
    return root


def write(element: HtmlElement) -> str:
    """The HTML inside the element."""
    children = (lxml.html.tostring(child, encoding="unicode") for child in element)
    return escape(element.text or "", quote=False) + "".join(children)


def text(element: HtmlElement) -> str:
    """On one line, without drawings and controls. Formulas read as typed: R², ŷ, (a + b)/c."""
    return re.sub(r"[ \t\r\n]+", " ", _seen(element)).strip()


def _seen(element: HtmlElement) -> str:
    if element.tag == "math":
        return _formula(element)
    if not isinstance(element.tag, str):  # a comment
        return ""
    if element.tag in _NOT_TEXT or not _CONTROLS.isdisjoint(element.get("class", "").split()):
        return ""
    inside = (element.text or "") + "".join(_seen(child) + (child.tail or "") for child in element)
    return inside if element.tag in _INLINE else f" {inside} "


def _formula(element: HtmlElement) -> str:
    parts = [_formula(child) for child in element.iterchildren("*")]
    match element.tag, parts:
        case "annotation", _:
            return ""
        case "mspace", _:
            return " " if element.get("width") else ""
        case "mo", [] if element.text in {"=", "≈", "+", "≤", "≥", "<", ">"}:
            return f" {element.text} "
        case _, []:
            return element.text or ""
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "mfrac", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "mover", [base, accent]:
            return base + _ACCENTS.get(accent, accent)
        case "msub", [base, index]:
            return base + _lowered(index)
        case "msup", [base, power]:
            return base + _raised(power)
        case "msubsup", [base, index, power]:
            return base + _lowered(index) + _raised(power)
        case "mtable", _:
            return " ".join(parts)
    return "".join(parts)


def _lowered(index: str) -> str:
    if index.isdecimal() or index == "i":
        return subscript(index)
    return f" {index}" if len(index) > 2 else index


def _raised(power: str) -> str:
    if power.lstrip("−").isdecimal():
        return superscript(power)
    return power if power == "′" else "^" + _grouped(power)


def _grouped(term: str) -> str:
    return f"({term})" if re.search(r"[+−⋅·/]", term) else term
