"""An exam on paper: the sheets, the worked solutions, and the key for marking."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from importlib.resources import files
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rechenweg.document import Grid
from rechenweg.exercises import RULE, Part
from rechenweg.export import pdf
from rechenweg.export.exam import key
from rechenweg.export.exam.cover import counted
from rechenweg.export.exam.variants import Exam, Item, Progress, Subtask, lettered
from rechenweg.export.pdf import array, call, data, string
from rechenweg.export.pdf.batches import joined, typeset_batch

# Typst needs over a megabyte for each task, so it gets a large exam in batches of so many.
_BATCH = 100
_PAPERS = ("sheets", "solutions", "key")  # functions in `paper.typ`


class _Printed(NamedTuple):
    key_rows: list[key.KeyRow]
    sources: dict[str, str]  # for each of the `_PAPERS`


def write(exam: Exam, progress: Progress) -> list[bytes]:
    layouts = files(__package__).joinpath("paper.typ").read_text("utf-8")
    more = {"facts": exam.cover.facts, "rule": RULE, "points": exam.points, "seed": str(exam.seed)}
    about = data(asdict(exam.cover) | more)
    paths: dict[str, list[Path]] = {paper: [] for paper in _PAPERS}
    key_rows: list[key.KeyRow] = []
    # Typst sets one batch while Python draws the next.
    with TemporaryDirectory() as folder, ThreadPoolExecutor(1) as typesetter:
        jobs: list[Future[None]] = []
        for number, batch in enumerate(_batches(exam, progress)):
            for item in chain(*batch.values()):
                key_rows += item.key_rows
            _wait_for(jobs)
            for paper in _PAPERS:
                source, path = _source(paper, about, batch), Path(folder, f"{paper}-{number}.pdf")
                jobs.append(typesetter.submit(typeset_batch, source, layouts, path))
                paths[paper].append(path)
        _wait_for(jobs)
        return [*map(joined, paths.values()), key.spreadsheet(exam.confidential_title, key_rows)]


def _wait_for(jobs: list[Future[None]]) -> None:
    while jobs:
        jobs.pop(0).result()


def _batches(exam: Exam, progress: Progress) -> Iterator[dict[int, list[_Printed]]]:
    """Each has the items of some variants, by the variant's number."""
    size = max(1, _BATCH // len(exam.points))
    variants = ((n, list(map(_printed, exam.variant(n)))) for n in progress(exam.variants))
    while batch := dict(islice(variants, size)):
        yield batch


def _source(paper: str, about: str, batch: dict[int, list[_Printed]]) -> str:
    variants = (
        array([str(variant), array(item.sources[paper] for item in items)])
        for variant, items in batch.items()
    )
    return call(paper, about, array(variants))


def _printed(item: Item) -> _Printed:
    key_rows = key.key_rows(item)
    questions = [pdf.line(subtask.part.question) for subtask in item.subtasks]
    fields = array(map(_field, item.subtasks, questions))
    title, points = string(item.title), string(counted(item.points))
    text, rows = pdf.content(item.task.text), str(_rows_to_write_on(item))
    marking = [array(questions), data([row._asdict() for row in key_rows])]
    sources = {
        "sheets": call("worksheet", title, points, text, rows, fields),
        "solutions": array([title, pdf.content(item.task.solution), *marking]),
        "key": array(marking),
    }
    return _Printed(key_rows, sources)


def _field(subtask: Subtask, question: str) -> str:
    texts = string(subtask.letter), question, string(subtask.terms)
    if isinstance(subtask.part, Part):
        return call("number-field", *texts, string(subtask.part.unit))
    options = lettered(subtask.part).items()
    boxes = (array([string(letter), pdf.line(option.phrase)]) for letter, option in options)
    return call("choice-field", *texts, *boxes)


def _rows_to_write_on(item: Item) -> int:
    """The least rows of squares, by what the model solution has to write."""
    if not item.subtasks:
        return 14
    numbers = sum(isinstance(part, Part) for part in item.task.parts)
    if not numbers:
        return 0
    has_table = any(isinstance(block, Grid) for block in item.task.solution.blocks)
    return min(4 * numbers + (16 if has_table else 0), 28)
