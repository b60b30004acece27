"""Names each value that a page prints. A name depends on the code, never on the prose around it."""

import re

from mkdocs_rechenweg.model import Output, Step, Value


def values(steps: list[Step], outputs: list[Output]) -> dict[str, str]:
    printed: dict[str, list[str]] = {}
    for step, output in zip(steps, outputs, strict=True):
        # The same code may print something else further down. Repeating a value adds nothing.
        earlier = printed.setdefault(_name(step), [])
        if output.recorded and earlier[-1:] != [output.recorded]:
            earlier.append(output.recorded)
    return {
        name + (f" ({count}. Wert)" if count > 1 else ""): text
        for name, texts in sorted(printed.items())
        for count, text in enumerate(texts, 1)
    }


def _name(step: Step) -> str:
    if isinstance(step, Value):
        return "{{ " + " ".join(step.expression.split()) + " }}"
    code = re.sub(r"(?m)^\s*#.*", "", step.code).strip()
    showing = re.search(r"(?s)\b(print|display)\(.*", code)
    name = " ".join((showing[0] if showing else code.rpartition("\n")[2]).split())
    return step.options.get("id") or (name if len(name) <= 72 else f"{name[:70]} …")
