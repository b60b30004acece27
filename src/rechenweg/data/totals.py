"""Rows that sum up others, found by their name or by arithmetic.

A match is a row that is, within rounding, the sum or the mean of a run of rows next to it. Its
chance is that of hitting so close by accident: the miss over the size of the numbers, multiplied
over its best columns and by the number of tries. Matches count if together they are no accident.

`values` has a line for each column. `runs` has three lines: rows in question, and the start and
the stop of a run beside each. `chances` has one for each column and run, inf where it misses.
"""

import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from rechenweg.data.exact import Array, Exact
from rechenweg.data.table import Column

PROBE = 2000  # rows; a longer table is searched within only if its beginning has a match
LONGEST_GROUP = 50  # rows, for a mean within the table
MOST_COLUMNS = 30
_ACCIDENT = 5e-4  # the chance below which matches count
_SMALL = 10  # steps; smaller numbers, such as answers on a scale, match too easily

_GERMAN = (
    "(?:gesamt|zwischen)?summen?|(?:ins)?gesamt(?:ergebnis|zahl|wert)?|mittelwerte?|durchschnitt"
    "|median|standardabweichung|Σ|∑|Ø|⌀"
)
_COMMON = "zusammen|(?:sub)?totals?|sum|mean|average"  # these also begin the titles of films
_WORD = re.compile(rf"(?:{_GERMAN}|{_COMMON})\W?", re.I)
_NAME = re.compile(rf"(?:{_GERMAN})\W.{{0,30}}|(?:.{{1,30}}[\s,(])?{_WORD.pattern}", re.I)
_HINT = re.compile(rf"(?:{_COMMON}|deutschland|bund|bundesgebiet|alle|MW|schnitt)\b", re.I)

_Search = Callable[[Array], Iterator[tuple[Array, Array]]]  # from values to runs and chances


class _Match(NamedTuple):
    row: int
    run: Array
    chance: float = 0


def find(columns: list[Column]) -> Array:
    """A mask of the rows that are no observations."""
    found, hinted = _by_name(columns)
    numeric = [column for column in map(_numeric, columns) if column is not None]
    values = np.array([_in_steps(column) for column in numeric[:MOST_COLUMNS]])
    covered = np.zeros_like(found)  # the rows that some total sums up
    # Without its states, the country is the sum of the districts that remain.
    while numeric and len(rows := np.flatnonzero(~found)) > 2:
        matches = (
            _within(values, rows, covered, _subtotals)
            or _at_the_ends(values, rows, covered, hinted)
            or _among_totals(values, rows, covered)
            or ([] if covered.any() else _within(values, rows, covered, _group_means))
        )
        if not matches:
            break
        for match in matches:
            found[match.row] = covered[match.run] = True
    return found


def _by_name(columns: list[Column]) -> tuple[Array, Array]:
    """The rows whose name says that they are totals, and those whose name only suggests it."""
    named, hinted = np.zeros((2, len(columns[0])), dtype=bool)
    for position, column in enumerate(columns[:3]):
        if not column.is_text or 0 < position == len(columns) - 1:
            continue
        names = np.asarray(column).tolist()
        distinct = set(names) - {None}
        words, hints = set(filter(_NAME.fullmatch, distinct)), set(filter(_HINT.match, distinct))
        # A column with many repeats holds answers, such as „passt insgesamt“, and no names.
        if words and len(distinct - words) < 0.8 * sum(name not in words for name in names):
            words = {word for word in words if _WORD.fullmatch(word) and names.count(word) == 1}
        named |= [name in words for name in names]
        hinted |= [name in hints for name in names]
    return named, hinted


def _numeric(column: Column) -> Column | None:
    """The column, if it has numbers that differ. An open "1.234" adds up as a whole number."""
    if column.is_text and column.readings:
        column = min(column.readings["."], column.readings[","], key=lambda own: own.places)
    return column if isinstance(column.cells, Exact) and np.ptp(column.cells.rough) else None


def _in_steps(column: Column) -> Array:
    """Multiples of the step to which it is printed, to at most twelve digits; nan in the gaps."""
    assert isinstance(column.cells, Exact)
    values = column.cells.rough
    places = min(column.places, 11 - math.floor(math.log10(abs(values).max())))
    values = np.rint(values * 10.0**places)
    values /= max(1, np.gcd.reduce(values[:PROBE].astype(np.int64)))
    values[column.missing] = np.nan
    return values


def _over(values: Array, starts: Array, stops: Array) -> Array:
    """Each column's sum over each run."""
    if (gaps := np.isnan(values)).any():
        values = np.where(gaps, 0, values)
    if 0 < len(starts) < 5:  # as at the ends, where this is far quicker for a long table
        return np.array([values[:, a:b].sum(axis=1) for a, b in zip(starts, stops, strict=True)]).T
    so_far = np.insert(np.cumsum(values, axis=1), 0, 0, axis=1)
    return np.asarray(so_far.take(stops, axis=1) - so_far.take(starts, axis=1))


def _as_sum(values: Array, runs: Array) -> tuple[Array, Array]:
    """The chances, and of how many equal parts the sum is as good as made."""
    own, sums = values.take(runs[0], axis=1), _over(values, *runs[1:])
    miss, count = abs(own - sums), runs[2] - runs[1]
    # Rounding parts a sum from its rows by half a step each at worst, and by far less among many.
    hits = miss <= np.minimum((count + 1) / 2, 1.2 * np.sqrt(count + 1))
    parts = sums**2 / np.maximum(_over(values**2, *runs[1:]), 1) if hits.any() else hits
    # A value that is merely repeated is no sum, and neither is a dose of 8 after 1, 2, 4.
    toward = np.where(runs[1] > runs[0], 1, -1)
    near, far = (values[:, runs[0] + distance * toward] for distance in (1, 2))
    is_doubled = np.isclose(own, 2 * near, rtol=0.01) & np.isclose(own, 4 * far, rtol=0.01)
    hits &= (parts > 1.05) & ~is_doubled
    return np.where(hits, (2 * miss + 1) / np.maximum(abs(own), 1), np.inf), parts


def _as_mean(values: Array, runs: Array) -> Array:
    """A row of means has them in most of its columns, since any measure can be averaged."""
    counts = np.maximum(_over(~np.isnan(values), *runs[1:]), 1)
    miss = abs(values.take(runs[0], axis=1) - _over(values, *runs[1:]) / counts)
    hits = (miss < 1) & (counts > 2)
    hits &= hits.sum(axis=0) >= 2 * (miss >= 1).sum(axis=0)
    if not hits.any():
        return np.full(hits.shape, np.inf)
    spread = 2 * _over(abs(np.diff(values)), runs[1], runs[2] - 1) / counts
    return np.where(hits, np.where(spread < _SMALL, 1, (miss + 1) / np.maximum(spread, 1)), np.inf)


def _combined(chances: Array) -> Array:
    """The best three columns decide. Any three might have matched."""
    best = np.sort(chances, axis=0)[:3]
    choices = [[math.comb(len(chances), count + 1)] for count in range(len(best))]
    return np.asarray((np.cumprod(best, axis=0) * choices).min(axis=0))


def _at_the_ends(values: Array, rows: Array, covered: Array, hinted: Array) -> list[_Match]:
    """A sum or mean of all other rows. Up to two rows below a last sum are summaries too."""
    n = len(rows)
    lasts = [n - 1 - below for below in range(3) if n - 1 - below >= 3 * below]
    runs = np.array([(0, 1, n), *((last, 0, last) for last in lasts)]).T
    own = values if n == values.shape[1] else values[:, rows]
    sums, parts = _as_sum(own, runs)
    sums /= np.clip(parts, 1, 6) ** 2  # few values are as large as many others together
    for chances in (sums, _as_mean(own, runs[:, :2])):
        is_hit = np.isfinite(chances).mean(axis=0) > 0.5
        for (row, start, stop), chance, hit in zip(
            runs.T, _combined(chances), is_hit, strict=False
        ):
            if not covered[rows[row]] and (chance < _ACCIDENT or (hit and hinted[rows[row]])):
                summaries = rows[:1] if row == 0 else rows[row:]
                return [_Match(each, rows[start:stop]) for each in summaries]
    return []


def _subtotals(values: Array) -> Iterator[tuple[Array, Array]]:
    """For each row, the runs above and below it whose sum comes closest in some column."""
    rows, tries = np.arange(values.shape[1]), [np.zeros((3, 0), dtype=int)]
    for column in np.nan_to_num(values):
        if column.min() >= 0:
            so_far = np.cumsum(np.insert(column, 0, 0))
            halfway = (so_far[1:] + so_far[:-1]) / 2
            tries.append(np.array([rows, np.searchsorted(halfway, so_far[:-1] - column), rows]))
            tries.append(np.array([rows, rows + 1, np.searchsorted(halfway, so_far[1:] + column)]))
    # A long table is tried in several batches, to save memory.
    for runs in np.array_split(np.hstack(tries), min(len(tries), 1 + len(rows) // 50), axis=1):
        runs = runs[:, runs[2] - runs[1] > 1]
        yield runs, _as_sum(values, runs)[0]


def _group_means(values: Array) -> Iterator[tuple[Array, Array]]:
    for length in range(3, min(LONGEST_GROUP + 1, values.shape[1])):
        first = np.arange(values.shape[1] - length)
        last = first + length
        runs = np.hstack([[first, first + 1, last + 1], [last, first, last]])
        yield runs, _as_mean(values, runs)


def _is_easy(column: Array) -> Array:
    """Small values and frequent ones, such as 100 among shares, are often hit by accident."""
    _, which, counts = np.unique(column, return_inverse=True, return_counts=True)
    return np.asarray((abs(column) < _SMALL) | (counts[which] > 2))


def _without_echoes(chances: Array, own: Array) -> Array:
    """Nearly equal values, such as one measure on two dates, hit together and count once."""
    sizes = np.where(np.isfinite(chances), abs(own), np.inf)
    chances, sizes = np.take_along_axis(chances, sizes.argsort(axis=0), 0), np.sort(sizes, axis=0)
    chances[1:][sizes[1:] < 1.02 * sizes[:-1]] = np.inf
    return chances


def _within(values: Array, rows: Array, covered: Array, search: _Search) -> list[_Match]:
    """The best matches that share no row, as many as together are no accident."""
    is_long = len(rows) > PROBE and not covered.any()
    if is_long and not _within(values, rows[:PROBE], covered, search):
        return []
    values, is_open = values[:, rows], ~covered[rows]
    hits: list[tuple[float, int, int, int]] = []
    is_easy = np.array(list(map(_is_easy, values)))
    for runs, chances in search(values):
        chances[is_easy[:, runs[0]]] = np.inf
        keep = is_open[runs[0]] & np.isfinite(chances).any(axis=0)
        runs = runs[:, keep]
        chances = _without_echoes(chances[:, keep], values[:, runs[0]])
        # Each row was a try, upwards and downwards, and so was each shorter run.
        tries = 2 * is_open.sum() * (runs[2] - runs[1] - 1)
        hits += zip(tries * _combined(chances), *runs.tolist(), strict=True)
    matches, together, taken = list[_Match](), 1.0, np.zeros(len(rows), dtype=bool)
    for chance, row, start, stop in sorted(hits):
        stretch = slice(min(row, start), max(row + 1, stop))
        # By accident, the n-th best would have a chance of about n.
        if chance < (len(matches) + 1) / 3 and not taken[stretch].any():
            taken[stretch] = True
            matches.append(_Match(rows[row], rows[start:stop], chance))
            together *= chance / len(matches)
    if len(matches) > 1 and (~taken).sum() <= 1:
        together /= len(rows) ** 2  # groups that fill the table were not picked from many
    return matches if together < (0.01 if covered.any() else _ACCIDENT) else []


def _among_totals(values: Array, rows: Array, covered: Array) -> list[_Match]:
    """Where totals explain much of a table, the rest is searched for those that do not add up."""
    rest = rows[~covered[rows]]
    if covered.mean() < 0.25:
        return []
    # A city may be listed beside its district. Without it, the sum comes out.
    pairs = [
        [match, _Match(row, match.run)]
        for row in (rest if 3 < len(rest) <= 100 else [])
        for match in _within(values, rest[rest != row], covered, _subtotals)
        if match.run[0] < row < match.run[-1]
    ]
    if pairs:
        return min(pairs, key=lambda pair: pair[0].chance)
    # Offices keep some values secret. The total then is only about as large as its rows.
    for stretch in [rows, *np.split(rest, np.flatnonzero(np.diff(rest) > 1) + 1)]:
        if len(stretch) <= 5:
            continue
        for order in (stretch, stretch[::-1]):
            total, others = values[:, order[0]], np.nansum(values[:, order[1:]], axis=1)
            is_near = (0.8 * others < total) & (total < 1.5 * others)
            if not covered[order[0]] and is_near.mean() >= 0.5:
                # A rough grand total explains no row, since another total may hide among them.
                explained = np.array([], dtype=int) if stretch is rows else order[1:]
                return [_Match(order[0], explained)]
    return []
