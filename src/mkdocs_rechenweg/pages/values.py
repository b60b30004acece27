"""Names each value that a page prints. A name depends on the code, never on the prose around it."""

import re

from mkdocs_rechenweg.jobs import Output, Request, Value


def values(requests: list[Request], outputs: list[Output]) -> dict[str, str]:
    printed: dict[str, list[str]] = {}
    for request, output in zip(requests, outputs, strict=True):
        printed.setdefault(_name(request), []).append(output.recorded)
    entries: dict[str, str] = {}
    for name, texts in sorted(printed.items()):
        if len(set(texts)) > 1:
            entries |= numbered(name, texts)
        elif texts[0]:  # Repeating the same value adds nothing.
            entries[name] = texts[0]
    return entries


def numbered(name: str, texts: list[str]) -> dict[str, str]:
    names = [name, *(f"{name} ({place}. Wert)" for place in range(2, len(texts) + 1))]
    return dict(zip(names, texts, strict=False))


def _name(request: Request) -> str:
    if isinstance(request, Value):
        return "{{ " + " ".join(request.expression.split()) + " }}"
    code = re.sub(r"(?m)^\s*#.*", "", request.code).strip()
    showing = re.search(r"(?s)\b(print|display)\(.*", code)
    name = " ".join((showing[0] if showing else code.rpartition("\n")[2]).split())
    return request.options.get("id") or (name if len(name) <= 72 else f"{name[:70]} …")
