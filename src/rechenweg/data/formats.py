"""From a file to its cells, whatever its format."""

import csv
import io
import math
import re
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path

from rechenweg.data.cells import SPACE, SPACES, Cells, Row
from rechenweg.data.layout import SAMPLE
from rechenweg.data.numerals import looks_numeric, with_units_tied
from rechenweg.errors import RechenwegError
from rechenweg.files import reason

MAX_BYTES = 10**9
_PIECE = 2**27
# A decimal comma splits rows too, and so do the spaces in names. They must win clearly.
_WEIGHTS = {"\t": 2, ";": 2, "|": 1.5, ",": 1, SPACE: 0.9, SPACES: 0.85}
_SEVERAL_NUMBERS = re.compile(r"[-+\d.]+(?:\s+[-+\d.]+)+")


def content_of(path: str | Path) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            # In pieces, since `read` reserves all the memory that it is allowed to fill.
            pieces = iter(lambda: file.read(_PIECE), b"")
            return b"".join(islice(pieces, MAX_BYTES // _PIECE + 1))
    except OSError as error:
        raise RechenwegError(f"{reason(error)}.") from None


def from_text(content: bytes, separator: str | None) -> Cells:
    content = _utf8(content)
    check_bytes(content)
    if b"\r" in content:
        content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    head = b"\n".join(content[:300_000].split(b"\n")[:SAMPLE])
    separator = separator or max(_WEIGHTS, key=lambda candidate: _plausibility(head, candidate))
    if separator == SPACE and _has_loose_units(head):
        content = with_units_tied(content.decode()).encode()
    cells = Cells(content, separator)
    if cells.unclosed_line:
        raise RechenwegError(
            f"In Zeile {cells.unclosed_line} wird ein Anführungszeichen nicht am Ende der Zelle "
            "geschlossen."
        )
    return cells


def check_bytes(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise RechenwegError("Die Daten sind größer als 1 GB.")


def from_values(rows: Iterable[Iterable[object]]) -> Cells:
    """The cells of a format that knows its numbers."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(map(written, row) for row in rows)
    check_bytes(content := text.getvalue().encode(errors="replace"))
    return Cells(content, "\t")


def written(cell: object) -> str:
    """A number is written without a decimal mark, which could be misread: 1.234 as 1234e-3."""
    if cell is None or cell != cell:  # nan differs from itself
        return ""
    if not isinstance(cell, float) or math.isinf(cell):
        return str(cell).replace("\0", "")
    sign, digits, exponent = Decimal(repr(cell).removesuffix(".0")).as_tuple()
    whole = ("-" if sign else "") + "".join(map(str, digits))
    return f"{whole}e{exponent}" if exponent else whole


def _utf8(content: bytes) -> bytes:
    # Valid UTF-8 is no accident, and needs no library that a browser would have to load.
    with suppress(UnicodeDecodeError):
        if 0 not in content:
            return content if content.isascii() else content.decode("utf-8-sig").encode()
    from charset_normalizer import from_bytes

    encodings = ["cp1252", "latin_1", "utf_16", "utf_16_le"]
    match = from_bytes(content, cp_isolation=encodings, threshold=10).best()
    if match is None or "\0" in (text := str(match)):
        raise RechenwegError(
            "Das ist weder Text (UTF-8, UTF-16, Windows-1252) noch eine Arbeitsmappe noch eine "
            "Datei von SPSS oder Stata."
        )
    return text.encode()


def _plausibility(head: bytes, separator: str) -> float:
    """How many rows this separator splits so that a number comes out."""
    if separator.encode() not in head:
        return 0
    cells = Cells(head.decode(errors="ignore").encode(), separator)
    split = [cells.row(index)[:50] for index in range(len(cells)) if cells.widths[index] > 1]
    if all(looks_numeric(separator.join(row)) for row in split):  # one column, decimal commas
        return 0
    data, weight = list(filter(_is_data, split)), _WEIGHTS[separator]
    width, count = Counter(map(len, data or split)).most_common(1)[0]
    names = [row for row in split if len(row) == width and not any(map(looks_numeric, row))]
    if cells.is_spaced:  # no cell can be empty, so only the rows of one width count
        return count * weight * (1.5 if names else 1) if data else 0
    # A table may have words only, and then just its even rows show it.
    even = sum(len(row) == len(split[0]) for row in split) if cells.widths[0] > 1 else 0
    return weight * max(len(data) * (1.5 if names else 1), even, 0.1)


def _has_loose_units(head: bytes) -> bool:
    """Whether all rows come out equally long if each unit joins the cell before it."""
    text = head.decode(errors="ignore")
    tied = with_units_tied(text)
    widths = {len(line.split()) for line in tied.encode().split(b"\n")} - {0}
    return tied != text and len(widths) == 1


def _is_data(row: Row) -> bool:
    numeric = [looks_numeric(cell) for cell in row]
    others = (cell for cell, is_number in zip(row, numeric, strict=True) if not is_number)
    return (
        any(numeric)
        and row[0] not in ("#", "%")
        and not any(map(_SEVERAL_NUMBERS.fullmatch, others))
    )
