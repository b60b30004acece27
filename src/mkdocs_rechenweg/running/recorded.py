"""What a block printed, as readable text for the ledger."""

import base64
import hashlib
import html
import io
import re
from collections.abc import Iterator, Sequence

from mkdocs_rechenweg.jobs import DETAIL, PARCEL, CodeBlock, Output, unpack
from rechenweg.errors import RechenwegError

_NOT_FINITE = re.compile(r"(?<![\w\\])(nan|inf|NaN|<NA>)(?!\w|[-.][a-z])")
_MISSING_CELL = re.compile(r"(<td\b[^<>]*>)\s*(?:NaN|nan|NaT|&lt;NA&gt;)\s*(?=</td>)")
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+(?=>)")  # In a default repr, and new in each run.
# The bytes of these vary between machines.
_PICTURE = re.compile(
    r"(?s)(?P<svg><\?xml.*?<svg.*?</svg>)|<style.*?</style>|data:[\w/+]+;base64,(?P<data>[\w+/=]+)"
)
_GEOMETRY = re.compile(r'\s(?:d|points|[cr]?[xy][12]?|r|width|height|transform|fill)="[^"]*"')
_SUMMARY = re.compile(r"Dep(\.|endent) Variable:")  # That of statsmodels.
_MOMENT = re.compile(
    r"\b(Date:|Time:)[\s&|}]*(\w+\.?, \d\d \w+\.? \d{4}|\d{4}-\d\d-\d\d \d\d:\d\d|\d\d:\d\d:\d\d)"
)
_STOPWATCH = re.compile(r"(?m)^(CPU times:|Wall time:) .*|^\S+ \S+ ± \S+ \S+ per loop .*")


def timeless(text: str) -> str:
    """Without the date and time in a model's summary, and what %time and %timeit report."""
    text = _MOMENT.sub(r"\1 …", text) if _SUMMARY.search(text) else text
    return _STOPWATCH.sub("(gemessene Zeit)", text)


def blank_missing(markup: str) -> str:
    """pandas writes NaN into a cell that is empty."""
    return _MISSING_CELL.sub(r"\1", markup)


def block_output(
    printed: str, laid_out: str, block: CodeBlock, saved: Sequence[str] = ()
) -> Output:
    """`saved` is what is drawn in the figures that the block has saved itself."""
    printed, laid_out = (_ADDRESS.sub("", text) for text in (printed, laid_out))
    output, markup = Output(PARCEL.sub(_unless_files, laid_out), ""), [printed]

    def opened(match: re.Match[str]) -> str:
        content = unpack(match[1])
        output.files |= content.get("files", {})
        for name, entries in content.get("ledgers", {}).items():
            output.ledgers.setdefault(name, {}).update({str(k): str(entries[k]) for k in entries})
        markup.append(content.get("html", ""))
        return str(content.get("recorded") or _text(markup[-1]))

    text = html.unescape(_PICTURE.sub("", PARCEL.sub(opened, printed)))
    if not (block.has("nan") or block.has("silent")):
        refuse_not_finite(
            text, ' Ist das gewollt, geben Sie dem Block nan="on", der Zelle den Tag nan.'
        )
    drawings = "\n".join(saved or _pictures("\n".join(markup))).splitlines()
    if saved and PARCEL.search(printed) and not block.has("html"):  # Format 1 left these out.
        drawings = [DETAIL + line.removeprefix(DETAIL) for line in drawings]
    lines = [*timeless(text).splitlines(), *drawings]
    output.recorded = "\n".join(line.rstrip() for line in lines if line.strip())
    return output


def _unless_files(parcel: re.Match[str]) -> str:
    """Files and ledgers have their own place in an `Output`, and may be megabytes."""
    return "" if "files" in unpack(parcel[1]) else parcel[0]


def refuse_not_finite(text: str, advice: str = "") -> None:
    lines = text.splitlines()
    for index, line in enumerate(lines):
        neighbours = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
        # pandas pads the rows of a table to one length, and has its own words for an empty cell.
        in_table = len(line) in map(len, neighbours) or "dtype: " in lines[-1]
        for word in _NOT_FINITE.findall(line):
            if not (in_table and word in ("NaN", "<NA>")):
                message = f"Die Ausgabe enthält „{word}“ statt einer endlichen Zahl."
                raise RechenwegError(message + advice)


def _text(markup: str) -> str:
    """Not `markup.text`: the ledger keeps rows, TeX and alt texts, and its wording is a format."""
    markup = _PICTURE.sub("", markup)
    markup = re.sub(r"(?s)<math.*?<annotation[^>]*>(.*?)</annotation>.*?</math>", r"$\1$", markup)
    markup = re.sub(r'<[^<>]*\b(?:alt|aria-label)="([^"]*)"[^<>]*>', r" \1 ", markup)
    rows = re.split(r"</(?:p|tr|li|div|h\d)>", markup)
    return "\n".join(" ".join(re.sub(r"</?[a-zA-Z][^<>]*>", " ", row).split()) for row in rows)


def _pictures(markup: str) -> Iterator[str]:
    """Checksums of the images and drawings that do not come from matplotlib."""
    pictures = [_pixels(found["data"]) for found in _PICTURE.finditer(markup) if found["data"]]
    for svg in re.findall(r"(?s)<svg.*?</svg>", markup):
        pictures.append(repr([_GEOMETRY.findall(svg), _text(svg).split()]).encode())
    for picture in pictures:
        yield f"{DETAIL}Bild mit Prüfsumme {hashlib.sha256(picture).hexdigest()[:10]}"


def _pixels(encoded: str) -> bytes:
    from PIL import Image

    try:
        return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGBA").tobytes()
    except (OSError, ValueError):  # Something else, such as a sound.
        return encoded.encode()
