"""Each topic is a module `topic_NAME` with a docstring and `run(folder, options)`."""

import argparse
import compileall
import importlib
import os
import platform
import sys
import sysconfig
import tempfile
from pathlib import Path

from timing import ROOT

sys.path.append(str(ROOT / "tests"))  # for `preview`
TOPICS = sorted(path.stem.removeprefix("topic_") for path in Path(__file__).parent.glob("topic_*"))


def main():
    parser = argparse.ArgumentParser(prog="scripts/benchmark")
    parser.add_argument("topics", nargs="*", help=f"any of {', '.join(TOPICS)}; by default all")
    parser.add_argument("--repeat", type=int, default=5, help="runs to take the median of")
    parser.add_argument("--pages", type=int, nargs="+", default=[10, 100], help="course sizes")
    options = parser.parse_args()
    if unknown := set(options.topics) - set(TOPICS):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    # Whichever side had to compile its libraries first would look slow.
    for folder in (sysconfig.get_path("purelib"), ROOT / "src"):
        compileall.compile_dir(folder, quiet=2)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in options.topics or TOPICS:
        topic = importlib.import_module(f"topic_{name}")
        print(f"\n## {name}: {topic.__doc__}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            topic.run(Path(folder), options)


main()
