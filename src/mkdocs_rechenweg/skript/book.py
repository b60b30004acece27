"""Built pages as the chapters of a book: boxes, numbers, references, and the appendices."""

from collections import defaultdict
from collections.abc import Mapping
from html import unescape
from importlib.resources import files
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen

from lxml.html import HtmlElement, tostring
from mkdocs.structure.files import File

from mkdocs_rechenweg.pages.stash import plain
from mkdocs_rechenweg.reader import glossary
from mkdocs_rechenweg.skript import FORMULAS, Chapter, Imprint
from rechenweg.errors import RechenwegError
from rechenweg.export import pdf
from rechenweg.export.pdf import Unsupported, array, call, string

_SCREEN_ONLY = {"rw-screen", "headerlink"}
# Classes that `book.typ` has a function for.
_STYLED = {"rw-number", "rw-formulas", "rw-formula-name", "rw-output", "filename"}
_APPENDICES = {"loesung": "solutions", "rw-code": "code"}
# The ids on elements that are converted one by one, and so can be linked to.
_TARGETS = ".//*[not(ancestor::math|ancestor::code|self::tr|self::tbody|self::h1)]/@id"


def typeset(
    layout: str, chapters: list[Chapter], imprint: Imprint, site: Mapping[str, File]
) -> bytes:
    """`layout` names a function in `book.typ`. `site` has the files by their address."""
    book = Book(chapters, imprint.address, site)
    work, licence = imprint.work, imprint.work.licence
    about = call(
        "dict",
        title=string(work.title),
        authors=array(string(author.name) for author in work.authors),
        teachers=array(map(string, imprint.teachers)),
        version=string(work.version),
        licence=array(map(string, [licence.name, licence.url] if licence else [])),
        address=string(imprint.address),
    )
    body = array(map(book.chapter, chapters))
    appendices = {name: array(entries) for name, entries in book.appendices.items()}
    layouts = files(__package__).joinpath("book.typ").read_text("utf-8")
    try:
        return pdf.typeset(call(layout, about, body, **appendices), layouts, book.images)
    except pdf.MissingGlyph as error:
        places = [f"docs/{one.source}: " for one in chapters if error.text in one.html]
        raise RechenwegError(f"{''.join(places[:1])}{error}") from None


def _label(name: str) -> str:
    return call("label", string(name))


def _on_paper(chapter: Chapter) -> HtmlElement:
    tree = pdf.parse(chapter.html)
    for element in tree.xpath(".//*[@class] | .//script | .//style"):
        if element.tag in ("script", "style") or _SCREEN_ONLY.intersection(element.classes):
            element.drop_tree()
    return tree


class Book(pdf.Converter):
    def __init__(self, chapters: list[Chapter], address: str, site: Mapping[str, File]) -> None:
        super().__init__()
        self.top, self._address, self._site = 1, address, site
        self._trees = {_page(chapter.url): _on_paper(chapter) for chapter in chapters}
        self._targets = {
            f"{url}#{name}" for url, tree in self._trees.items() for name in tree.xpath(_TARGETS)
        }
        self.appendices: dict[str, list[str]] = defaultdict(list)
        self.images: dict[str, bytes] = {}

    def chapter(self, chapter: Chapter) -> str:
        self._url, self._section, self.level = _page(chapter.url), chapter.title, 1
        tree = self._trees[self._url]
        try:
            title = self.taken(tree, "(.//h1)[1]") or string(chapter.title)
            body = self.content(tree)
        except Unsupported as error:
            raise RechenwegError(
                f"docs/{chapter.source}, Abschnitt „{self._section}“: Im PDF lässt sich {error} "
                "nicht darstellen. Was nur für den Bildschirm ist, bekommt die Klasse rw-screen."
            ) from None
        is_reference = chapter.source == glossary.PAGE or FORMULAS in chapter.html
        return array([title, _label(self._url), str(is_reference).lower(), body])

    def element(self, element: HtmlElement) -> str:
        name = element.get("id")
        written = self._unlabelled(element)
        return call("marked", written, _label(f"{self._url}#{name}")) if name else written

    def _unlabelled(self, element: HtmlElement) -> str:
        classes = set(element.classes)
        if element.tag == "a":
            return self._link(element)
        if element.tag == "img":
            return self._image(element)
        if element.tag == "details" or "admonition" in classes:
            return self._box(element)
        if "rw-equation" in classes:
            return call("numbered", *self.items(element))
        for name in sorted(classes & _STYLED):
            return call(name, self.content(element))
        return super().element(element)

    def heading(self, element: HtmlElement) -> str:
        self._section = unescape(plain(tostring(element, encoding="unicode", with_tail=False)))
        return super().heading(element)

    def _box(self, element: HtmlElement) -> str:
        title = self.taken(element, "summary | *[@class='admonition-title']") or "none"
        kinds = [name for name in element.classes if name != "admonition"] or [""]
        if kinds[0] == "frage":
            return self._question(element, title)
        if appendix := _APPENDICES.get(kinds[0]):
            return self._moved(appendix, title, self.content(element))
        return call("callout", string(kinds[0]), title, self.content(element))

    def _question(self, element: HtmlElement, title: str) -> str:
        """The options stay, and what speaks for or against each joins the solutions."""
        options, reasons = [], []
        for option in element.find_class("antwort"):
            options.append(self.taken(option, "summary"))
            reasons.append(self.content(option))
            option.drop_tree()
        pointer = self._moved("solutions", title, call("options", *reasons))
        body = f"{self.content(element)} + {call('options', *options)}"
        return f"({call('callout', string('frage'), title, body)} + {pointer})"

    def _moved(self, appendix: str, title: str, body: str) -> str:
        """Puts `body` into an appendix, and returns the pointer to it."""
        key = f"{appendix} {len(self.appendices[appendix])}"
        there, here = _label(key), _label(f"to {key}")
        origin = _label(self._url), string(self._section)
        self.appendices[appendix].append(array([*origin, title, there, here, body]))
        return call("pointer", string(appendix), there, here)

    def _link(self, element: HtmlElement) -> str:
        text = self.content(element)
        url = urljoin(self._url, element.get("href", ""))
        if "href" not in element.attrib:
            return text
        if urlsplit(url).scheme or urlsplit(url).netloc:
            return call("web", string(url), text)
        page = urlsplit(url).path
        if page in self._trees:
            # A number is found by leafing through; anything else needs its page.
            function = "link" if {"rw-reference", "rw-number"} & set(element.classes) else "see"
            return call(function, _label(url if url in self._targets else page), text)
        return (
            call("link", string(urljoin(self._address, url[1:])), text) if self._address else text
        )

    def _image(self, element: HtmlElement) -> str:
        source, description = element.get("src", ""), element.get("alt")
        file = self._site.get(urljoin(self._url, source)[1:])
        if not description or not (file or source.startswith("data:")):
            raise Unsupported(f"das fremde oder unbeschriebene Bild „{source[:60]}“")
        name = f"bild-{len(self.images)}"
        self.images[name] = file.content_bytes if file else urlopen(source).read()
        return call("picture", string(name), string(description))


def _page(url: str) -> str:
    return urljoin("/", url)
