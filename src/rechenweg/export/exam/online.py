"""What the learning platforms share: plain HTML, formulas as TeX, and decimal points."""

import re
from abc import ABC, abstractmethod
from fractions import Fraction

from rechenweg.document import Block, Document, Folded, Paragraph, Phrase, Picture
from rechenweg.exercises import RULE, Choice, Part, Range
from rechenweg.export import html
from rechenweg.export.exam.variants import Item, Subtask
from rechenweg.numbers import MINUS, NARROW_SPACE, Number, decimal_places, german

_FENCE = "\0"  # around formulas; no escaped text holds it
_PLAIN = str.maketrans({",": ".", MINUS: "-", NARROW_SPACE: ""})


def decimal(value: Number) -> str:
    """In full, as both platforms read it."""
    return german(Number(value, decimal_places(value))).translate(_PLAIN)


def tolerance(span: Range) -> Number:
    """A hair more, or the platform's floats would decide about an answer on the boundary."""
    return span.tolerance + Fraction(1, 10**8)


def inert(text: str) -> str:
    """Both platforms begin a formula at $$ and at a backslash, unless a word joiner follows."""
    return re.sub(r"\\|\$(?=\$)", "\\g<0>\u2060", text)


class Dialect(ABC):
    """Writes HTML for a platform, and collects the `pictures` that it names."""

    table_class: str
    picture_folder = ""
    typing: str  # how students are to type a number

    def __init__(self, name: str) -> None:
        self.name = name
        self.pictures: dict[str, bytes] = {}

    @abstractmethod
    def math(self, tex: str, display: bool) -> str: ...

    @abstractmethod
    def number_field(self, subtask: Subtask, part: Part) -> str: ...

    @abstractmethod
    def choice_field(self, subtask: Subtask, choice: Choice) -> str: ...

    def body(self, item: Item) -> str:
        rows = [self.block(item.task.text)]
        for subtask in item.subtasks:
            prompt = f"{subtask.letter}) {self.phrase(subtask.part.question)}"
            terms = f"<small>({subtask.terms})</small>"
            if isinstance(subtask.part, Choice):
                rows.append(f"<p>{prompt} {terms}</p>{self.choice_field(subtask, subtask.part)}")
            else:
                field = self.number_field(subtask, subtask.part)
                rows.append(f"<p>{prompt}: {field} {self.phrase(subtask.part.unit)} {terms}</p>")
        if any(isinstance(part, Part) for part in item.task.parts):
            rows.append(f"<p>{self.typing}</p><p><small>{self.phrase(RULE)}</small></p>")
        return "\n".join(rows)

    def phrase(self, phrase: Phrase) -> str:
        return _inert_outside_formulas(html.line(phrase, self._fenced))

    def block(self, block: Block) -> str:
        if isinstance(block, Document):
            return "\n".join(map(self.block, block.blocks))
        if isinstance(block, Folded):
            return self.block(Document(Paragraph(block.summary), block.content))
        if isinstance(block, Picture):
            name = f"{self.name}-bild-{len(self.pictures) + 1}.svg"
            self.pictures[name] = block.svg().encode()
            description = html.escape(str(block.get_label()))
            return f'<p><img src="{self.picture_folder}{name}" alt="{description}"/></p>'
        written = _inert_outside_formulas(html.fragment(Document(block), self._fenced))
        written = written.replace(' class="rw-scroll" tabindex="0"', "")
        return re.sub("<table[^>]*>", f'<table class="{self.table_class}">', written)

    def _fenced(self, tex: str, display: bool) -> str:
        return f"{_FENCE}{self.math(tex, display)}{_FENCE}"


def _inert_outside_formulas(fenced: str) -> str:
    pieces = fenced.split(_FENCE)
    pieces[::2] = map(inert, pieces[::2])  # every other piece is a formula
    return "".join(pieces)
