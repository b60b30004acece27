"""`rechenweg exam` with 100 variants of all types, as a whole process. The median of the runs."""

from statistics import median

from timing import megabytes, row, seconds, table, tool

LIMITS = {"pdf": 10, "moodle": 2, "qti": 2}


def run(folder, options):
    table("format", "seconds", "limit", "peak memory (MB)")
    for name, limit in LIMITS.items():
        command = [tool("rechenweg"), "exam", "--variants", "100", "--seed", "1", "--force"]
        command += ["--format", name, "-o", str(folder)]
        taken = median(seconds(*command) for _ in range(options.repeat))
        row(name, taken, limit, round(megabytes(*command)))
