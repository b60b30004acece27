"""Splits a text into prose, code that is only shown, and blocks that run."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from mkdocs_rechenweg.jobs import CodeBlock, PageError, Value
from mkdocs_rechenweg.pages.options import LANGUAGES, read_block

VALUE_IN_CODE = re.compile(r"\{\{ (.+?) \}\}")
_OPENING = re.compile(r"(?P<margin>[ \t>]*)(?P<fence>`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))(?P<head>.*)")
_CONTAINER = re.compile(r"(!!!|\?\?\?|===|///|<|[-+*:]\s|\d+\.\s|\[\^)")
_FOLDED_BOX = re.compile(r'\?\?\? ?(?:[\w-]+(?: +[\w-]+)*)?(?: *".*")?\s*')
_AT_MOST_A_CAPTION = re.compile(r"\s*(?:[A-Z]\w+: (?:.+\n)*.*\{#.*\})?\s*")
_MISFENCED = re.compile(rf'(\W*|\d+\.\W+)({"|".join(LANGUAGES)}) (.* )?exec=".*"\s*')


@dataclass
class Prose:
    text: str
    line: int


@dataclass
class Verbatim:
    """Text that stays as written, but for the `values` of a block that asks for them."""

    text: str
    line: int
    values: list[Value] = field(default_factory=list)


@dataclass
class Fence:
    """A block that runs, with the code that is folded away beneath its result, by language."""

    block: CodeBlock
    margin: str
    folded: dict[str, Verbatim] = field(default_factory=dict)


def cut(text: str, line: int, spans: Iterable[tuple[int, int]]) -> Iterator[Prose | Verbatim]:
    """Each span is a range of lines that hold code. The text begins in the given line."""
    lines, position = _lines(text), 0
    for start, end in spans:
        yield Prose("".join(lines[position:start]), line + position)
        yield Verbatim("".join(lines[start:end]), line + start)
        position = end
    yield Prose("".join(lines[position:]), line + position)


def split(text: str, line: int) -> Iterator[Prose | Verbatim | Fence]:
    """Like `cut`, but fenced blocks do what their heads say."""
    last: Fence | None = None  # As long as no more than its caption has followed it.
    for piece in cut(text, line, code_spans(text, line)):
        if isinstance(piece, Prose) or not (opening := _OPENING.match(_lines(piece.text)[0])):
            if last and not _AT_MOST_A_CAPTION.fullmatch(piece.text):
                last = None
            yield piece
            continue
        first, *body, closing = _lines(piece.text)
        margin, previous, last = opening["margin"], last, None
        code = "\n".join(row.removesuffix("\n")[len(margin) :] for row in body)
        block = read_block(opening["head"], code, piece.line)
        if previous and previous.folded and block.language == "r":
            previous.folded["r"] = _shown(code, block, block.line + 1)
        elif block.language == "math":
            yield Prose(f"{margin}$$\n{''.join(filter(str.strip, body))}{margin}$$\n", block.line)
        elif not block.has("exec"):
            first = re.sub(r""" (exec|values)=["']\w*["']""", "", first)
            yield _shown("".join([first, *body, closing]), block, block.line)
        elif block.language in ("markdown", "md"):  # It becomes part of the page.
            where, gap = block.options.get("source"), f"\n{margin}\n"
            source = "".join([f"{margin}{opening['fence']}markdown\n", *body, closing, gap])
            if where and where != "below":
                yield Verbatim(source, block.line)
            yield from split("".join(body).removesuffix("\n") + gap, block.line + 1)
            if where == "below":
                yield Verbatim(source, block.line)
        else:
            last = Fence(block, margin)
            if block.options.get("source") == "folded":
                del block.options["source"]
                last.folded[block.language] = Verbatim(code, block.line + 1)
            yield last


def code_spans(text: str, first_line: int) -> Iterator[tuple[int, int]]:
    """Fenced code, and code that is indented further than the box or list item around it."""
    lines, index, depth = _lines(text.expandtabs(4)), 0, 0
    while index < len(lines):
        line, end = lines[index], index + 1
        indent = len(line) - len(line.lstrip(" "))
        is_deeper = indent >= depth + 4
        starts_paragraph = line.strip() and (index == 0 or not lines[index - 1].strip())
        opening = _OPENING.match(line)
        if _MISFENCED.fullmatch(line) and (is_deeper if opening else not is_deeper):
            advice = "allein in der Zeile und nur so weit eingerückt wie der Text davor"
            raise PageError(f"Ein Block beginnt mit ```, {advice}.", first_line + index)
        if opening:
            end = _end_of_fence(lines, index, opening, first_line + index)
            yield index, end
        elif starts_paragraph and is_deeper:
            while end < len(lines) and not lines[end][: depth + 4].strip():
                end += 1
            yield index, end
        elif _CONTAINER.match(line.lstrip()):
            depth = indent + 4
            if re.match(r'\s*\?\?\? ?[\w"]', line):
                _check_box(line, next(filter(str.strip, lines[end:]), ""), first_line + index)
        elif starts_paragraph:
            depth = min(depth, indent)
        index = end


def _lines(text: str) -> list[str]:
    return re.findall(r".*\n|.+", text)  # `splitlines` also breaks where Markdown does not.


def _shown(text: str, block: CodeBlock, line: int) -> Verbatim:
    found = VALUE_IN_CODE.finditer(text if block.has("values") else "")
    values = [Value(each[1], False, line + text.count("\n", 0, each.start())) for each in found]
    return Verbatim(text, line, values)


def _check_box(head: str, following: str, line: int) -> None:
    """A slip here would show what the box is meant to hide."""
    if not _FOLDED_BOX.fullmatch(head.strip()):
        raise PageError('Ein Kasten beginnt so: ??? art "Titel".', line)
    if not following.startswith(head.partition("?")[0] + "    "):
        raise PageError("Rücken Sie den Inhalt dieses Kastens um vier Leerzeichen ein.", line)


def _end_of_fence(lines: list[str], index: int, opening: re.Match[str], line: int) -> int:
    fence = opening["fence"]
    for end in range(index + 1, len(lines)):
        row = _OPENING.match(lines[end])
        if row and row["fence"] == fence and row.start("fence") == opening.start("fence"):
            if not row["head"].partition("</")[0].strip():  # As in ```</textarea>.
                return end + 1
            break  # The next block begins.
    raise PageError(f"Zu diesem Block fehlt das schließende {fence}.", line)
