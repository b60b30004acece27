"""MathML as a Typst formula. The PDF thus shows the very parse of the TeX that the site shows."""

import re

from lxml.html import HtmlElement

from rechenweg.export.pdf.syntax import call, data, string

_SCRIPTS = {
    "msub": ("scripts", "b"),
    "msup": ("scripts", "t"),
    "msubsup": ("scripts", "bt"),
    "munder": ("limits", "b"),
    "mover": ("limits", "t"),
    "munderover": ("limits", "bt"),
}
_OVER = {"¯": "macron", "ˆ": "hat", "\u0302": "hat", "˜": "tilde", "~": "tilde", "˙": "dot"}
_OVER |= {"\u0332": "overline", "‾": "overline", "⏞": "overbrace", "→": "arrow", "\u20d7": "arrow"}
_UNDER = {"\u0332": "underline", "_": "underline", "⏟": "underbrace"}
_ENCLOSURES = {"box": "boxed", "updiagonalstrike": "cancel"}
_BREAK = "\\\n"
_INVISIBLE = dict.fromkeys(range(0x2061, 0x2065))  # function application and its kin


class _UnknownElement(Exception):
    pass


def equation(math: HtmlElement) -> str:
    """The call that sets a `<math>` element, described by its TeX. Failing that, sets the TeX."""
    source = math.findtext(".//annotation") or math.text_content()
    block = data(math.get("display") == "block")
    try:
        body = _row(math)
    except _UnknownElement:
        return call("raw", string(source))
    if not body:
        return "[]"
    in_one_line = body.replace(_BREAK, "").replace("&", "")
    joined = f"${in_one_line}$.body" if _is_chain(body) else "none"
    return call("formula", f"${body}$.body", string(source), block, joined=joined)


def _is_chain(body: str) -> bool:
    """Whether it is one calculation, whose later lines all begin at the alignment point."""
    first, *later = body.split(_BREAK)
    continues = all(line.startswith("&") and line.count("&") == 1 for line in later)
    return bool(later) and first.count("&") == 1 and continues


def _row(element: HtmlElement) -> str:
    return "".join(map(_part, element))


def _argument(element: HtmlElement) -> str:
    return _part(element) or '""'


def _part(element: HtmlElement) -> str:
    tag = str(element.tag)
    if tag in ("mi", "mn", "mo", "mtext"):
        return _token(element)
    if tag in _SCRIPTS:
        return _scripts(element)
    match tag:
        case "mrow" | "mstyle" | "mpadded" | "semantics":
            return _group(element)
        case "annotation":
            return ""
        case "mspace":
            width = re.search(r"-?[\d.]+(em|pt)", element.get("width") or element.get("style", ""))
            return f"#h({width[0]});" if width else ""
        case "mfrac":
            top, bottom = map(_argument, element)
            if element.get("linethickness") == "0":
                return f"vec(delim: #none, {top}, {bottom})"
            size = {"true": "display", "false": "inline"}.get(element.get("displaystyle", ""))
            return f"{size}(frac({top}, {bottom}))" if size else f"frac({top}, {bottom})"
        case "msqrt":
            return call("sqrt", _row(element) or '""')
        case "mroot":
            return call("root", *map(_argument, reversed(element)))
        case "mphantom":
            return f"#hide(${_row(element)}$);"
        case "menclose" if element.get("notation") in _ENCLOSURES:
            return call(_ENCLOSURES[element.attrib["notation"]], _row(element) or '""')
        case "mtable":
            return _table(element)
    raise _UnknownElement


def _token(element: HtmlElement) -> str:
    text = element.text_content().translate(_INVISIBLE)
    if not text:
        return f"#h({element.get('lspace')});" if "em" in element.get("lspace", "") else ""
    if element.tag in ("mn", "mtext") or len(text) > 1:
        return f"bold({string(text)})" if element.find("b") is not None else string(text)
    symbol = f"\\u{{{ord(text):x}}}"
    if element.get("mathvariant") == "normal":
        return f"upright({symbol})"
    # A sign or a decimal comma, which takes no space around it.
    if text in "−+,.|" and element.get("rspace") == "0" and element.get("lspace", "0") == "0":
        return f'class("normal", {symbol})'
    return symbol


def _group(element: HtmlElement) -> str:
    row = _row(element)
    if len(element) > 1 and element[0].tag == "mo" and element[0].get("stretchy") != "false":
        row = f"lr({row})" if element[0].text in tuple("([{|‖⟨") else row
    colour = re.search(r"color: ?(#[0-9a-fA-F]{6})", element.get("style", ""))
    return f'#text(fill: rgb("{colour[1]}"), ${row}$.body);' if colour else row


def _scripts(element: HtmlElement) -> str:
    base, *scripts = element
    marks = {"mover": _OVER, "munder": _UNDER}.get(str(element.tag), {})
    if scripts[0].tag == "mo" and scripts[0].text in marks:
        return call(marks[scripts[0].text], _argument(base))
    if element.get("accent") == "true" and scripts[0].tag == "mo":
        return call("accent", _argument(base), _argument(scripts[0]))
    kind, places = _SCRIPTS[str(element.tag)]
    # Left alone, a sum has its limits beside it in a line and above and below it in a display.
    is_forced = kind == "limits" and base.text not in ("∑", "∏")
    written = call(kind, _argument(base)) if is_forced else _argument(base)
    named = dict(zip(places, map(_argument, scripts), strict=True))
    return call("attach", written, **named)


def _table(element: HtmlElement) -> str:
    rows = [[_row(cell) for cell in row] for row in element]
    if "width: 100%" in element.get("style", ""):  # numbered rows, with a filler at each end
        lines = ("&".join(cells[1:-1]) + f"&& quad quad {cells[-1]}" for cells in rows)
        return _BREAK.join(lines)
    is_in_matrix = element.xpath("ancestor::mtable[not(@displaystyle='true')]")  # breaks no line
    if element.get("displaystyle") == "true" and not is_in_matrix:  # aligned
        return _BREAK.join("&".join(row) for row in rows)
    is_left = "text-align: left" in element[0][0].get("style", "")
    cells = "; ".join(", ".join(cell or '""' for cell in row) for row in rows)
    return f"mat(delim: #none, align: #{'left' if is_left else 'center'}, {cells})"
