"""What a block printed, as readable text for the ledger."""

import html
import re

from mkdocs_rechenweg.model import PARCEL, Output, unpack
from rechenweg.errors import RechenwegError

_NOT_FINITE = re.compile(r"(?<![\w\\])(nan|NaN|NAN|inf|Inf|INF|Infinity|<NA>)(?!\w|[-.][a-z])")
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+(?=>)")  # In a default repr, and new in each run.
# Image bytes, ticks and styles vary between machines.
_UNSTABLE = re.compile(r"(?s)<\?xml.*?<svg.*?</svg>|<style.*?</style>|data:[\w/+]+;base64,[\w+/=]+")


def block_output(printed: str, laid_out: str) -> Output:
    printed, laid_out = (_ADDRESS.sub("", text) for text in (printed, laid_out))
    output = Output(laid_out, "")

    def opened(match: re.Match[str]) -> str:
        content = unpack(match[1])
        output.files |= content.get("files", {})
        for name, entries in content.get("ledgers", {}).items():
            output.ledgers.setdefault(name, {}).update({str(k): str(entries[k]) for k in entries})
        return str(content.get("recorded") or _text(content.get("html", "")))

    text = html.unescape(_UNSTABLE.sub("", PARCEL.sub(opened, printed)))
    output.recorded = "\n".join(line.rstrip() for line in text.splitlines() if line.strip())
    refuse_not_finite(output.recorded)
    return output


def refuse_not_finite(text: str) -> None:
    if found := _NOT_FINITE.search(text):
        raise RechenwegError(f"Die Ausgabe enthält „{found[0]}“ statt einer endlichen Zahl.")


def _text(markup: str) -> str:
    markup = _UNSTABLE.sub("", markup)
    markup = re.sub(r"(?s)<math.*?<annotation[^>]*>(.*?)</annotation>.*?</math>", r"$\1$", markup)
    markup = re.sub(r'<[^<>]*\b(?:alt|aria-label)="([^"]*)"[^<>]*>', r" \1 ", markup)
    rows = re.split(r"</(?:p|tr|li|div|h\d)>", markup)
    return "\n".join(" ".join(re.sub(r"</?[a-zA-Z][^<>]*>", " ", row).split()) for row in rows)
