"""Figures as SVG and PNG and data tables as CSV, made from the built page, with their credit."""

import re
from collections import Counter
from collections.abc import Mapping
from html import escape
from textwrap import wrap
from urllib.parse import quote, unquote

from lxml import etree
from lxml.html import HtmlElement
from lxml.html.builder import SPAN, A
from mkdocs.utils import get_relative_url

from mkdocs_rechenweg.markup import text
from mkdocs_rechenweg.reader import spreadsheet
from mkdocs_rechenweg.reader.citation import Citation
from rechenweg.document import CREDIT, GAP
from rechenweg.palette import LIGHT

_CREDIT_SIZE = 5.5  # points
_SHOWN = """(.//table[not(@class='highlighttable')] | .//svg[@role='img'][@viewBox])
    [not(ancestor::*[contains(@class, 'rw-screen')])]"""


def offer(
    page: HtmlElement, citation: Citation, data: Mapping[str, bytes], *, png: bool
) -> dict[str, bytes]:
    """Adds the links to the page, and returns the files, less the PNGs, by their path in the site.

    `data` holds the data files that the page links, by their link.
    """
    files = {}
    seen: Counter[str] = Counter()
    prefix = citation.path.removesuffix(".html").rstrip("/") or "index"
    sources = sorted(set(page.xpath(".//text()[starts-with(., $start)]", start=CREDIT)))
    credit = f"Darstellung: {citation.attribution()}. {citation.edition}."
    if citation.work.licence:
        credit += " Für Daten Dritter gelten deren Bedingungen."
    for shown in page.xpath(_SHOWN):
        figure = next(shown.iterancestors("figure"), None)
        label = "" if figure is None else figure.get("id", "")
        notes = [*_notes(shown, figure, sources), credit]
        if shown.tag == "svg":
            kind, content = "Abbildung", as_svg(shown, notes)
            suffixes = ["svg", "png"] if png else ["svg"]
        elif rows := _data_rows(shown, figure, data):
            kind, suffixes, content = "Tabelle", ["csv"], spreadsheet.as_csv(rows, notes)
        else:
            continue
        name = re.sub(r"[^\w-]", "-", label or kind.lower())
        seen[name] += 1
        name += "" if label and seen[name] == 1 else f"-{seen[name]}"
        path = f"downloads/{prefix}-{quote(name)}"
        files[unquote(f"{path}.{suffixes[0]}")] = content
        links = SPAN({"class": "rw-downloads rw-screen"})
        for suffix in suffixes:
            hint = {"aria-label": f"{kind} als {suffix.upper()} speichern"}
            href = get_relative_url(f"{path}.{suffix}", citation.path)
            links.append(A(suffix.upper(), hint, href=href, download=""))
        if figure is not None and (caption := figure.find("figcaption")) is not None:
            caption.append(links)
        else:
            shown.addnext(links)
    return files


def _notes(shown: HtmlElement, figure: HtmlElement | None, sources: list[str]) -> list[str]:
    """Caption and source. Without a source of its own, it may show any data of its page."""
    if figure is None:
        found = shown.xpath("../following-sibling::*[position() < 3][self::p][@class='rw-source']")
    else:
        found = figure.xpath("figcaption | .//*[@class='rw-note' or @class='rw-source']")
    notes = [text(element) for element in found]
    if sources and not any(CREDIT in line for line in [*notes, shown.text_content()]):
        notes.append(f"Auf derselben Seite stehen {' | '.join(sources)}")
    return notes


def _data_rows(
    table: HtmlElement, figure: HtmlElement | None, data: Mapping[str, bytes]
) -> list[list[str]]:
    rows = spreadsheet.rows(table)
    if any(GAP in row for row in rows):
        # An excerpt must not pass for the data: offer the file that the caption links, or nothing.
        links = [] if figure is None else figure.xpath("figcaption//a/@href")
        return spreadsheet.rows_of_file(next((data[link] for link in links if link in data), b""))
    return rows if figure is not None or spreadsheet.is_data(rows) else []


def as_svg(drawing: HtmlElement, notes: list[str]) -> bytes:
    """In the light colours on white, with the notes set below it."""
    left, top, width, height = map(float, drawing.attrib["viewBox"].replace(",", " ").split())
    lines = [
        line
        for note in notes
        for line in wrap(note, max(20, int(width / _CREDIT_SIZE / 0.6)), break_on_hyphens=False)
    ]
    leading = 1.4 * _CREDIT_SIZE
    full = round(height + leading * (len(lines) + 1), 2)
    credit = "".join(
        f'<text x="{left + 4:g}" y="{top + height + leading * row:g}">{escape(line)}</text>'
        for row, line in enumerate(lines, 1)
    )
    content = "".join(etree.tostring(child, encoding="unicode") for child in drawing)
    content = re.sub(r"var\(--rw-(\w+)[^)]*\)", lambda use: LIGHT.get(use[1], use[0]), content)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:g}pt" height="{full:g}pt" viewBox="{left:g} {top:g} {width:g} {full:g}" '
        f'stroke-linejoin="round" role="img"><title>{escape(drawing.get("aria-label", ""))}</title>'
        f'<rect x="{left:g}" y="{top:g}" width="100%" height="100%" fill="{LIGHT["paper"]}"/>'
        f'{content}<g font-family="DejaVu Sans, sans-serif" font-size="{_CREDIT_SIZE}" '
        f'fill="{LIGHT["muted"]}">{credit}</g></svg>'
    ).encode()


def as_png(svg: bytes) -> bytes:
    import typst

    from rechenweg.export.pdf import fonts

    source = "#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(sys.inputs.svg))"
    return typst.compile(
        source.encode(),
        format="png",
        ppi=300,
        sys_inputs={"svg": svg.decode()},
        font_paths=fonts(),
    )
