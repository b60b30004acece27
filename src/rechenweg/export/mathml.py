"""TeX as MathML Core, with the source kept as an annotation."""

import html
import re

from math_core import LatexError, LatexToMathML

from rechenweg.errors import RechenwegError
from rechenweg.numbers import NARROW_SPACE

_CONVERTER = LatexToMathML(fancy_error=False)

# math-core splits 3{,}35 into three tokens, which a screen reader reads as a list. So comma and
# thin space pass through it disguised as digits.
_COMMA, _GAP = (f"9{'0' * 24}{end}" for end in "12")
_NUMBER = re.compile(r"(?<![\d^_])\d+(?:\\,\d{3}(?!\d))*(?:\{,\}\d+)?")
_TEXT = re.compile(r"\\text[a-z]*\{(?:\\.|[^\\{}]|\{\})*\}")
_TAG = re.compile(r"\\tag\{([^{}]*)\}")


def mathml(tex: str, display: bool) -> str:
    """Die Formel als `<math>`-Element. Ihr TeX steht darin als `<annotation>`."""
    try:
        if "%" in re.sub(r"\\.", "", tex):
            raise LatexError(r"Ein % verschluckt den Rest der Zeile. Schreiben Sie \%.")
        markup = _CONVERTER.convert_with_local_state(_adapted(tex), displaystyle=display)
    except LatexError as error:
        reason = re.sub(r"^\d+: ", "", str(error))
        shown = " ".join(tex.split())
        raise RechenwegError(f"Die Formel „{shown}“ ist kein gültiges TeX: {reason}") from None
    start, _, body = markup.removesuffix("</math>").partition(">")
    body = body.replace(_COMMA, ",").replace(_GAP, NARROW_SPACE)
    source = f'<annotation encoding="application/x-tex">{html.escape(tex, False)}</annotation>'
    return f"{start}><semantics><mrow>{body}</mrow>{source}</semantics></math>"


def _adapted(tex: str) -> str:
    """The same formula without what math-core rejects, drops or prints literally."""
    tex = _NUMBER.sub(lambda number: number[0].replace("{,}", _COMMA).replace(r"\,", _GAP), tex)
    tex = _TEXT.sub(lambda text: re.sub(r"(\\[%&$#_{}]) ", r"\1{} ", text[0]), tex)
    tex = re.sub(r"\\\\\[ *-?[\d.]+ *[a-z]{2} *\]", r"\\\\", tex)
    if not re.search(r"\\begin\{(align|equation|gather|multline)\*?\}", tex):
        tex = _TAG.sub("", tex) + "".join(rf"\qquad\text{{({tag})}}" for tag in _TAG.findall(tex))
    if r"\\" in tex and not re.search(r"\\begin|\\substack", tex):
        tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"
    return tex
