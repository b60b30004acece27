"""matplotlib's SVG, made fit to stand in a page and the same in every build."""

import html
import re

from rechenweg import palette

_DOCUMENT = re.compile(r"(?s)<\?xml[^>]*>\s*<!DOCTYPE svg[^>]*>\s*<svg.*?</svg>")


def inline_svg(svg: str, prefix: str, description: str = "") -> str:
    """Ids get `prefix` and a count in place of their random names. Unused ones are dropped."""
    svg = re.sub(r"(?s)<metadata>.*?</metadata>|<style.*?</style>", "", svg[svg.index("<svg") :])
    used = dict.fromkeys(re.findall(r'(?:href="|url\()#([^")]+)', svg))
    names = {name: f"{prefix}-{number}" for number, name in enumerate(used)}
    svg = re.sub(r' id="([^"]+)"', lambda m: f' id="{names[m[1]]}"' if m[1] in names else "", svg)
    svg = re.sub(r'(href="#|url\(#)([^")]+)', lambda m: m[1] + names[m[2]], svg)
    # These take the place of matplotlib's style element, which would style the whole page.
    attributes = f'stroke-linejoin="round" fill="var(--rw-ink, {palette.LIGHT["ink"]})"'
    start, _, rest = svg.partition(">")
    if description and "aria-label" not in start:
        attributes += f' role="img" aria-label="{html.escape(description)}"'
    return palette.themed(re.sub(r"\s*\n\s*", " ", f"{start} {attributes}>{rest}").strip())


def tame_svgs(text: str, prefix: str) -> str:
    """For pages that print the text of `savefig` themselves."""
    return _DOCUMENT.sub(lambda svg: inline_svg(svg[0], f"{prefix}-{_count(svg)}"), text)


def _count(svg: re.Match[str]) -> int:
    return svg.string.count("<svg", 0, svg.start())
