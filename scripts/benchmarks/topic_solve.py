"""`rechenweg solve` as a whole process, from a German CSV file. Seconds, the median of the runs."""

from statistics import median

import numpy as np
from timing import row, seconds, table, tool

OUTPUTS = {"terminal": (), "html": ("-o", "loesung.html"), "pdf": ("-o", "loesung.pdf")}


def run(folder, options):
    table("rows", *OUTPUTS)
    command = tool("rechenweg"), "solve", "daten.csv", "Preis ~ Jahr"
    for rows in (12, 40, 100_000):
        random = np.random.default_rng(rows)
        lines = (f"{x};{x / 9 + random.normal():.2f}\n" for x in random.integers(1990, 2030, rows))
        (folder / "daten.csv").write_text("Jahr;Preis\n" + "".join(lines).replace(".", ","))
        runs = [
            [seconds(*command, *output, cwd=folder) for output in OUTPUTS.values()]
            for _ in range(options.repeat)
        ]
        row(rows, *map(median, zip(*runs, strict=True)))
