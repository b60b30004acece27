"""Writes alben.csv: simulated albums with the sums of Andy Field's fictitious album sales.

A regression depends on its data only through these sums, so lesson 2 gets the same figures.
"""

import itertools
from pathlib import Path

import numpy as np

TARGET = Path(__file__).parents[1] / "src/rechenweg/data/csv/alben.csv"
N = 197
# Airplay, sales, and adverts in whole pounds.
SUMS = np.array([5421, 37850, 120_332_451])
PRODUCTS = np.array(
    [
        [177_093, 1_157_300, 3_475_429_914],
        [1_157_300, 8_549_700, 27_642_120_630],
        [3_475_429_914, 27_642_120_630, 119_184_319_041_749],
    ]
)
BOUNDS = [(1, 60), (10, 370), (5_000, 2_300_000)]


def recolour(draw, earlier):
    """Gives `draw` the wanted mean, variance and covariances with the earlier columns."""
    index = len(earlier)
    design = np.column_stack([np.ones(N), *earlier])
    wanted = np.array([SUMS[index], *PRODUCTS[index, :index]])
    explained = design @ np.linalg.solve(design.T @ design, wanted)
    noise = draw - design @ np.linalg.lstsq(design, draw)[0]
    missing = PRODUCTS[index, index] - explained @ explained
    return explained + noise * np.sqrt(missing / (noise @ noise))


def repair(values, earlier):
    """Rounds, then moves single units between rows while that brings the products nearer."""
    index = len(earlier)
    whole = np.rint(values).astype(np.int64)
    gap = SUMS[index] - whole.sum()
    whole[: abs(gap)] += np.sign(gap)
    while True:
        columns = np.array([*earlier, whole])
        errors = columns @ whole - PRODUCTS[index, : index + 1]
        changes = columns[:, :, None] - columns[:, None, :]  # row i gains one, row j loses one
        changes[-1] = 2 * changes[-1] + 2 * (1 - np.eye(N, dtype=np.int64))
        after = (errors[:, None, None] + changes) / columns.std(axis=1)[:, None, None]
        distance = (after**2).sum(axis=0)
        gains, loses = np.unravel_index(distance.argmin(), distance.shape)
        if distance[gains, loses] >= distance[0, 0]:
            return whole, errors
        whole[gains] += 1
        whole[loses] -= 1


def simulate(seed):
    random = np.random.default_rng(seed)
    airplay = random.beta(4, 4, N)
    adverts = random.beta(1.1, 3, N)
    sales = adverts / adverts.std() + random.normal(size=N)
    columns = []
    # Only the adverts' sum of squares may stay off, by less than any printed digit notices.
    for draw, tolerance in [(airplay, [0]), (sales, [0, 0]), (adverts, [0, 0, 20_000])]:
        low, high = BOUNDS[len(columns)]
        values = recolour(draw, columns)
        for _ in range(50):  # mirror values back into the plausible range, then restore the sums
            values = recolour(high - abs(high - low - abs(values - low)), columns)
        whole, errors = repair(values, columns)
        if whole.min() <= 0 or (abs(errors) > tolerance).any():
            return None
        columns.append(whole)
    return columns


def table():
    airplay, sales, adverts = next(filter(None, map(simulate, itertools.count())))
    rows = zip(adverts / 1000, airplay, sales, strict=True)
    return "adverts,airplay,sales\n" + "".join(f"{a:.3f},{b},{c}\n" for a, b, c in rows)


if __name__ == "__main__":
    TARGET.write_text(table(), encoding="utf-8")
