"""A generated course against the plain stack. Seconds, the median of runs taken in turn."""

from statistics import median

import author
import floor
from stacks import OURS, PLAIN_STACK, peers
from timing import megabytes, row, table

PEER_PAGES = 10  # Beyond this the peers take many minutes.


def run(folder, options):
    table("pages", "what", "against", "theirs", "ours", "times as fast")
    for pages in options.pages:
        stacks = [OURS, PLAIN_STACK, *(peers() if pages <= PEER_PAGES else ())]
        homes = {stack.name: folder / str(pages) / stack.name for stack in stacks}
        times = {}
        for stack in stacks:
            stack.write(homes[stack.name], pages)
        for _ in range(options.repeat):
            for stack in stacks:
                home = homes[stack.name]
                cold = author.cold(home, stack.build)
                warm = author.after_edit(home, stack.build, home / stack.page.format(0))
                times.setdefault(("cold build", stack.name), []).append(cold)
                times.setdefault(("build after a prose edit", stack.name), []).append(warm)
            times.setdefault(("cold build", "floor"), []).append(floor.seconds(homes[OURS.name]))
        for stack in (OURS, PLAIN_STACK):
            page = homes[stack.name] / stack.page.format(0)
            with author.serving(homes[stack.name]) as server:
                phases = [(turn + 0.5) / options.repeat for turn in range(options.repeat)]
                reloads = [author.save_to_reload(server, page, phase) for phase in phases]
            times["save to reload", stack.name] = reloads
        for (what, name), theirs in times.items():
            ours = median(times[what, OURS.name])
            if name != OURS.name:
                row(pages, what, name, median(theirs), ours, median(theirs) / ours)
        peaks = []
        for stack in (PLAIN_STACK, OURS):
            author.forget(homes[stack.name])
            peaks.append(round(megabytes(*stack.build, cwd=homes[stack.name])))
        row(pages, "peak memory, cold (MB)", PLAIN_STACK.name, *peaks, "")
