"""One palette for figures, formulas and the lab. Figures are drawn in the light colours."""

import re

LIGHT = {
    "ink": "#1f2933",
    "muted": "#5b6672",
    "grid": "#dfe3e8",
    "paper": "#ffffff",
    "data": "#1f5fa8",
    "model": "#8a4fbf",
    "positive": "#17784a",
    "negative": "#c4362b",
    "accent": "#9a5b00",
}
DARK = {
    "ink": "#e4e8ec",
    "muted": "#a5afba",
    "grid": "#3a424d",
    "paper": "#1b1f26",
    "data": "#7db7f5",
    "model": "#c9a2f2",
    "positive": "#5fd39a",
    "negative": "#ff8f84",
    "accent": "#f0b65a",
}
IN_TAG = "(?=[^<>]*>)"  # Ends a pattern that is to leave the text of an SVG alone.
# Black is matplotlib's default ink, so figures in no style of ours follow the theme too.
_NAMES = {colour: name for name, colour in LIGHT.items()} | {"#000000": "ink"}


def themed(svg: str) -> str:
    """The SVG with its colours as CSS variables, for a page that has light and dark."""

    def variable(match: re.Match[str]) -> str:
        name = _NAMES.get(match[2])
        return f"{match[1]}var(--rw-{name}, {match[2]})" if name else match[0]

    return re.sub(r"((?:fill|stroke): ?)(#[0-9a-f]{6})" + IN_TAG, variable, svg)


def css_variables(colours: dict[str, str]) -> str:
    return "".join(f"--rw-{name}:{colour};" for name, colour in colours.items())
