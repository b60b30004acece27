"""Reads the head of a fenced block: its language and its options."""

import re

from mkdocs_rechenweg.jobs import CodeBlock, PageError

LANGUAGES = ("python", "py", "pycon", "bash", "sh", "console", "markdown", "md", "tree")
IDLE = {"session", "idprefix", "interactive"}  # Allowed for markdown-exec's sake.

_HEAD = re.compile(
    r"\s*(?P<language>[\w#.+-]+(?![\w=]))?\s*(?:\{(?P<braced>.*)\}|(?P<plain>.*?))\s*"
)
_OPTION = re.compile(r"""\s*(?:(\w[\w-]*)=(?:"([^"]*)"|'([^']*)')|([.#][\w+-]+))(?:\s+|$)""")
_SWITCH = "on|yes|true|1|True|off|no|false|0|False|"
# Each option, with the pattern of its values.
_OF_ANY_BLOCK = {
    **dict.fromkeys(["exec", "values"], _SWITCH),
    "title": ".*",
    "linenums": r"[\d ]+",
    "hl_lines": r"[\d -]+",
}
_KNOWN = _OF_ANY_BLOCK | {
    **dict.fromkeys(["html", "updatetoc", "silent", "nan", "errors"], _SWITCH),
    **dict.fromkeys(["id", "workdir", "tabs", *IDLE], ".*"),
    **dict.fromkeys(["returncode", "width"], r"\d+"),
    "result": r"[\w+-]*",
    "source": "folded|above|below|block|material-block|tabbed-left|tabbed-right|console|",
}
_PROMPTS = {"console": "$ ", "pycon": ">>> "}


def read_block(head: str, code: str, line: int) -> CodeBlock:
    """`head` is like `python exec="on"` or `{ .python exec="on" }`."""
    parts = _HEAD.fullmatch(head)
    assert parts
    written, is_braced = parts["braced"] or parts["plain"] or "", bool(parts["braced"])
    first_class = re.match(r"\s*\.([\w+-]+)", written)
    language = (parts["language"] or "").lstrip(".") or (first_class[1] if first_class else "")
    # The options of other extensions are theirs to judge.
    is_ours = re.search(r"\b(exec|values)=", written) or (language in LANGUAGES and not is_braced)
    block = CodeBlock(language, code, _options(written, is_braced, line) if is_ours else {}, line)
    if fault := _fault(block):
        raise PageError(fault, line)
    return block


def _options(written: str, is_braced: bool, line: int) -> dict[str, str]:
    options = {}
    while written.strip():
        option = _OPTION.match(written)
        if not option or not (option[1] or is_braced):  # .class and #id need braces.
            form = 'Optionen haben die Form name="wert".'
            raise PageError(f"Die Option „{written.strip()}“ ist nicht lesbar. {form}", line)
        if option[1]:
            options[option[1]] = option[2] or option[3] or ""
        written = written[option.end() :]
    return options


def _fault(block: CodeBlock) -> str | None:
    for name, value in block.options.items():
        if name not in _KNOWN:
            return f"Die Option „{name}“ ist unbekannt. Es gibt: {', '.join(sorted(_KNOWN))}."
        if not re.fullmatch(_KNOWN[name], value):
            return f"Die Option {name} kennt den Wert „{value}“ nicht."
        if name not in _OF_ANY_BLOCK and not block.has("exec"):
            return f'Die Option „{name}“ wirkt nur mit exec="on".'
    if not block.has("exec"):
        return None
    if block.language not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        return f"„{block.language}“ lässt sich nicht ausführen. Möglich sind: {known}."
    if (prompt := _PROMPTS.get(block.language, "")) not in block.code:
        return f"Hier laufen nur Zeilen, die mit „{prompt}“ beginnen."
    return None
