"""The real course, which the plain stack cannot build. Seconds, the median of the runs."""

import shutil
from statistics import median

import author
from stacks import MKDOCS
from timing import ROOT, megabytes, row, table


def run(folder, options):
    for name in ("docs", "src"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "CITATION.cff", folder)
    page, turns = folder / "docs" / "sitzung-8.md", range(options.repeat)
    config = (ROOT / "mkdocs.yml").read_text("utf-8")
    table("what", "downloads", "ours")
    for downloads in ("true", "false"):
        changed = config.replace("downloads: true", f"downloads: {downloads}")
        (folder / "mkdocs.yml").write_text(changed, "utf-8")
        row("cold build", downloads, median(author.cold(folder, MKDOCS) for _ in turns))
        warm = median(author.after_edit(folder, MKDOCS, page) for _ in turns)
        row("build after a prose edit", downloads, warm)
    with author.serving(folder) as server:
        reloads = [author.save_to_reload(server, page, turn / options.repeat) for turn in turns]
    row("save to reload", "false", median(reloads))
    author.forget(folder)
    row("peak memory, cold (MB)", "false", round(megabytes(*MKDOCS, cwd=folder)))
