"""The outputs of a notebook's cell as Markdown."""

import sys
from typing import Any

from markdown_exec import code_block

from mkdocs_rechenweg.jobs import parcel
from mkdocs_rechenweg.running.recorded import blank_missing


def as_markdown(outputs: list[dict[str, Any]]) -> str:
    """`outputs` as nbformat reads them."""
    return "\n\n".join(filter(None, map(_markdown, _bundles(outputs))))


def _bundles(outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each output by media type. Warnings go to the terminal."""
    bundles: list[dict[str, Any]] = []
    in_stream = False
    for output in outputs:
        match output:
            case {"name": "stderr", "text": text}:
                sys.stderr.write(text)
                continue
            case {"text": text} if in_stream:  # Where a stream is cut depends on timing.
                bundles[-1]["text/plain"] += text
            case {"text": text}:
                bundles.append({"text/plain": text})
            case {"ename": kind, "evalue": reason}:  # Its traceback has this machine's paths.
                bundles.append({"text/plain": f"{kind}: {reason}"})
            case {"data": bundle}:
                bundles.append(bundle)
        in_stream = "text" in output
    return bundles


def _markdown(bundle: dict[str, Any]) -> str:
    if "text/markdown" in bundle:
        return str(bundle["text/markdown"])
    for kind in ("text/html", "image/svg+xml"):
        if kind in bundle:
            return parcel(html=blank_missing(bundle[kind]))
    if "text/latex" in bundle:
        return str(bundle["text/latex"])
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if kind in bundle:
            return f"![Ausgabe der Zelle](data:{kind};base64,{''.join(bundle[kind].split())})"
    text = bundle.get("text/plain", "").rstrip("\n")
    return code_block("{.text .rw-output}", text) if text else ""
