"""The search index: for each stem, the places that hold it and how well each fits."""

import json
import re
from collections import Counter, defaultdict
from itertools import pairwise
from math import log
from textwrap import shorten
from typing import NamedTuple
from urllib.parse import urljoin

from lxml.html import HtmlElement

from mkdocs_rechenweg.markup import text
from mkdocs_rechenweg.reader import german, sections
from mkdocs_rechenweg.reader.glossary import Entry

FOUND = 1.0  # what a place scores for holding a stem at all; repeats add up to as much again
HEADING = 2.0
BOLD = 1.0  # where a term is set in bold, it is usually being introduced
NAMED = 4.0  # what a term's names score in its glossary entry, and a number in its exhibit
FOLDED = 0.5  # the share of its score that a fold keeps
TEASER = 90  # characters; whole texts would make the index slow to load
# TeX or code that a manual quotes, and a term's other names, would be noise out of their context.
_NO_TEASER = re.compile(r"[\\${}]|^(Englisch|Auch): ")


class Hit(NamedTuple):
    """A section, a fold or an exhibit as search knows it."""

    anchor: str
    heading: str
    teaser: str
    scores: dict[str, float]
    holds: tuple[str, ...] = ()  # the anchors inside it


def hits(page: HtmlElement, title: str) -> list[Hit]:
    found = []
    for section in sections.split(page):
        heading = section.title or title
        prose = [each for each in section.paragraphs() if not _NO_TEASER.search(each)]
        teaser = shorten(" ".join(prose)[: 2 * TEASER], TEASER, placeholder=" …")
        inside = tuple(map(str, section.body.xpath(".//@id")))
        found.append(Hit(section.anchor, heading, teaser, _scores(heading, section.body), inside))
        for fold in section.folds:  # Any may hold a solution, so none has a teaser.
            scores = {stem: FOLDED * score for stem, score in _scores("", fold.body).items()}
            found.append(Hit(fold.anchor, heading, f"Eingeklappt: {fold.title}", scores))
    for exhibit in sections.exhibits(page):
        name = sections.name(exhibit)
        label = german.stems(name.partition(":")[0])  # Tabelle 8.2
        scores = dict.fromkeys(german.stems(name), FOUND) | {
            " ".join(label): NAMED,
            label[-1]: HEADING,
        }
        found.append(Hit(exhibit.attrib["id"], name, "", scores))
    return found


class Index:
    """A key of several stems is a phrase, which a query must hold whole."""

    def __init__(self) -> None:
        self._pages: list[tuple[str, str]] = []
        self._places: list[tuple[int, str, str, str]] = []
        self._scores: defaultdict[str, dict[int, float]] = defaultdict(dict)
        self._place_at: dict[str, int] = {}
        self._explained_in: dict[int, list[int]] = {}

    def add(self, url: str, title: str, hits: list[Hit], boost: float, about: str) -> None:
        """`about` is what the page's front matter says of it."""
        for hit in hits:
            place = len(self._places)
            self._places.append((len(self._pages), hit.anchor, hit.heading, hit.teaser))
            scores = Counter(hit.scores)
            if hit is hits[0]:
                scores.update(dict.fromkeys(german.stems(about), FOUND + BOLD / 2))
            for stem, score in scores.items():
                self._scores[stem][place] = score * boost
            for anchor in (hit.anchor, *hit.holds):
                self._place_at.setdefault(f"{url}#{anchor}".removesuffix("#"), place)
        self._pages.append((url, title))

    def add_glossary(self, glossary: list[Entry], url: str) -> None:
        """Each name of a term finds its entry and the term's uses.

        What finds an entry also finds the places that it links.
        """
        uses = [self._places_with(german.stems(entry.term)) for entry in glossary]
        for entry, scores in zip(glossary, uses, strict=True):
            if (own := self._place_at.get(f"{url}#{entry.anchor}")) is None:
                continue  # The glossary is excluded from search.
            linked = (self._place_at.get(urljoin(url, link)) for link in entry.links)
            self._explained_in[own] = [place for place in linked if place is not None]
            scores[own] = NAMED
            for name in [entry.term, *entry.synonyms]:
                known = self._scores[" ".join(german.stems(name))]
                for place, score in scores.items():
                    known[place] = max(known.get(place, 0), score)

    def _places_with(self, stems: list[str]) -> dict[int, float]:
        """The few that fit best."""
        each = [self._scores.get(stem, {}) for stem in stems] or [{}]
        fits = Counter({place: min(scores.get(place, 0) for scores in each) for place in each[0]})
        return {place: 0.8 * score for place, score in fits.most_common(4) if score}

    def script(self) -> str:
        """A script, since a page opened from a folder may not fetch JSON."""
        keys = sorted(filter(None, self._scores))
        index = {
            "rules": german.STEMMING,
            "joints": german.JOINTS,
            "stopwords": sorted(german.STOPWORDS),
            "intentions": german.stems(german.INTENTIONS),
            "pages": self._pages,
            "places": self._places,
            "explainedIn": self._explained_in,
            "keys": keys,
            "scores": [_packed(self._scores[key]) for key in keys],
        }
        return f"rechenwegIndex={json.dumps(index, ensure_ascii=False, separators=(',', ':'))}"


def _scores(heading: str, body: HtmlElement) -> dict[str, float]:
    """Repeats count less and less, and less in a long section, as in BM25."""
    stems = german.stems(text(body))
    half = 1 + log(1 + len(stems) / 50)
    scores = {stem: FOUND + count / (count + half) for stem, count in Counter(stems).items()}
    bold = " ".join(map(text, body.xpath(".//strong[not(ancestor::table)]")))
    for stem in scores.keys() & german.stems(bold):
        scores[stem] += BOLD
    named = german.stems(heading)
    for stem in set(named):
        scores[stem] = scores.get(stem, FOUND) + HEADING * (1 + 1 / len(named)) / 2
    return scores


def _packed(scores: dict[int, float]) -> str:
    """Step to the next place, its score in thirds, and so on, each as one character after "#"."""
    numbers = []
    for before, place in pairwise([0, *sorted(scores)]):
        numbers += [place - before, max(1, round(3 * scores[place]))]
    return "".join(chr(ord("#") + number) for number in numbers)
