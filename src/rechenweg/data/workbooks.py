"""Workbooks of Excel and LibreOffice, read by calamine."""

import io
import re
import zipfile
import zlib
from contextlib import suppress
from typing import Any
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, CellError

from rechenweg.data.cells import Cells
from rechenweg.data.formats import from_values, written
from rechenweg.data.layout import SAMPLE
from rechenweg.data.numerals import looks_numeric
from rechenweg.data.table import check_cells
from rechenweg.errors import Answer, Question, RechenwegError

_SPARSE = 10**6  # cells; a larger sheet must have something in one cell of a hundred


def read(content: bytes, name: str | None) -> Cells:
    try:
        _check_extents(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [known for known in book.sheet_names if name in (None, known)]
        sheets = [book.get_sheet_by_name(known, load_merged_cells=False) for known in names]
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
        raise RechenwegError("Die Arbeitsmappe ist beschädigt oder verschlüsselt.") from None
    # A cover sheet is no candidate.
    sheets = [sheet for sheet in sheets if _has_numbers(sheet)] or sheets[:1]
    if len(sheets) != 1:
        problem = "Mehrere Blätter enthalten Zahlen." if sheets else f"Das Blatt „{name}“ fehlt."
        choice = [sheet.name for sheet in sheets] or book.sheet_names
        raise Question(problem, [Answer(f"Blatt „{own}“", {"sheet": own}) for own in choice])
    rows = sheets[0].to_python(skip_empty_area=False, preserve_errors=True)
    return from_values([c.value if isinstance(c, CellError) else c for c in row] for row in rows)


def _has_numbers(sheet: Any) -> bool:
    return sum(looks_numeric(written(c)) for row in sheet.to_python(nrows=SAMPLE) for c in row) > 1


def _check_extents(content: bytes) -> None:
    """calamine fills the rectangle up to the farthest cell, and aborts if memory runs out."""
    if content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        for name in archive.namelist():
            if re.fullmatch(r"content\.xml|xl/worksheets/[^/]+", name):
                parser = expat.ParserCreate()
                parser.StartElementHandler = _Extent().enter
                with suppress(expat.ExpatError):  # calamine says whether it can be read
                    parser.ParseFile(archive.open(name))


class _Extent:
    """Follows the XML of .xlsx, which numbers its cells, and of .ods, which repeats them."""

    def __init__(self) -> None:
        self.row = self.column = self.width = self.filled = 0

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "table":
                self.row = self.width = 0
            case "row" | "table-row":
                self.row += _count(attributes.get("table:number-rows-repeated"), 1)
                self.row, self.column = _count(attributes.get("r"), self.row), 0
            case "c" | "table-cell" | "covered-table-cell":
                self.column += _count(attributes.get("table:number-columns-repeated"), 1)
                if address := re.fullmatch("([A-Z]{1,3})([0-9]{1,9})", attributes.get("r", "")):
                    self.row, self.column = int(address[2]), _column_number(address[1])
                if "office:value-type" in attributes:
                    self._fill()
            case "v" | "is":
                self._fill()

    def _fill(self) -> None:
        self.filled, self.width = self.filled + 1, max(self.width, self.column)
        if (area := self.row * self.width) > max(_SPARSE, 100 * self.filled):
            raise RechenwegError(
                f"Die Zelle {_column_letters(self.column)}{self.row} liegt weit abseits der "
                "Tabelle und ist nicht leer. Löschen Sie sie, oder kopieren Sie die Tabelle in "
                "eine neue Arbeitsmappe."
            )
        check_cells(area)


def _count(text: str | None, default: int) -> int:
    return int(text[:12]) if text and text.isdecimal() else default


def _column_number(letters: str) -> int:
    return 26 * _column_number(letters[:-1]) + ord(letters[-1]) - ord("A") + 1 if letters else 0


def _column_letters(number: int) -> str:
    higher, last = divmod(number - 1, 26)
    return _column_letters(higher) + chr(ord("A") + last) if number else ""
