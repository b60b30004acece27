"""Names each value that a page prints. A name depends on the code, never on the prose around it."""

import itertools
import re

from mkdocs_rechenweg.model import Output, Step, Value


def values(steps: list[Step], outputs: list[Output]) -> dict[str, str]:
    found: dict[str, str] = {}
    for step, output in zip(steps, outputs, strict=True):
        if not output.recorded:
            continue
        # The same code may print something else further down. Repeating a value adds nothing.
        for count in itertools.count(1):
            name = _name(step) + (f" ({count}. Wert)" if count > 1 else "")
            if found.setdefault(name, output.recorded) == output.recorded:
                break
    return dict(sorted(found.items()))


def _name(step: Step) -> str:
    if isinstance(step, Value):
        return "{{ " + " ".join(step.expression.split()) + " }}"
    code = re.sub(r"(?m)^\s*#.*", "", step.code).strip()
    showing = re.search(r"(?s)\b(print|display)\(.*", code)
    name = " ".join((showing[0] if showing else code.rpartition("\n")[2]).split())
    return step.options.get("id") or (name if len(name) <= 72 else f"{name[:70]} …")
