"""All that search and glossary know about German.

The search script gets these rules with the index and applies them to the query, so each pattern
must mean the same in Python and in JavaScript.
"""

import re
import unicodedata
from functools import cache

# Applied in turn to a word in lower case and NFKD, where "²" is "2" and "ä" is "a" and two dots.
STEMMING = [
    ("\u0302", "dach"),  # ŷ
    ("\u0304", "quer"),  # x̄
    ("[\u0300-\u036f]", ""),
    ("ß", "ss"),
    ("(?<=..)nisse?[ns]?$", "nis"),  # Ergebnisse
    ("(?<=..[^s])s$", ""),  # Modells
    ("(?<=..el)n$", ""),  # Formeln
    ("(?<=....)(?:iert?(?:e[mnrs]?)?|ation(?:en)?)$", ""),  # korreliert, Korrelation
    ("(?<=....)et(?:e[mnr]?)?$", ""),  # berechnet
    ("(?<=...)(?:ern?|e[mn]?)+$", ""),  # Summen, Fehlern, linearer
    ("(?<=...[^a])(?:um|a)$", ""),  # Residuum, Maxima
    ("(?<=[aou])e", ""),  # umlauts spelt out; last, so that Residu-en has lost its ending
]
STOPWORDS = frozenset(
    """ab aber alle allen aller als also am an andere anderen anderes auch auf aus bei beide beiden
    beim bis bleibt da dabei dafür daher damit dann daraus das dass davon dazu dem den denn deren
    der des deshalb dessen die dies diese diesem diesen dieser dieses doch dort durch eigentlich
    ein eine einem einen einer eines englisch er es etwa etwas für fuer gibt hat haben hier ich ihm
    ihn ihnen ihr ihre ihrem ihren ihrer im immer in ins ist je jede jedem jeden jeder jedes kann
    können lässt man mein meine meinem meinen meiner mich mir mit muss müssen nach nein noch nur ob
    oder of schon sehr sein seine seinem seinen seiner selbst sich sie siehe sind so soll sondern
    stehen steht the um und uns unser unsere unter über vom von vor wann war wäre was weil welche
    welchem welchen welcher welches wenn wer werden wie wir wird wo zu zum zur""".split()  # noqa: SIM905
)
# These say what a student wants to do with her topic, and count less than the topic.
INTENTIONS = """ausrechnen bedeuten bedeutet Bedeutung Beispiel berechnen Berechnung bestimmen
    Definition deuten einfach erklären erklärt Erklärung heißt Interpretation machen nicht prüfen
    rechnen sagt Unterschied warum Wert wieso wozu"""
# Between a compound's parts: Regression-s-gerade, Residu-en-plot.
JOINTS = "^(?:e?[ns]|e)"

_WORD = re.compile(r"\d+(?:[.-]\d+)+|(?:[^\W_]|[\u0300-\u036f])+")  # 8.3 and 8-1 are words
_STEMMING = [(re.compile(pattern), replacement) for pattern, replacement in STEMMING]


@cache
def stem(word: str) -> str:
    word = unicodedata.normalize("NFKD", word).lower()
    for pattern, replacement in _STEMMING:
        word = pattern.sub(replacement, word)
    return word


def stems(text: str) -> list[str]:
    """The stems of the words that are worth looking up. Bare numbers are not."""
    words = _WORD.findall(unicodedata.normalize("NFC", text).lower())
    return [stem(word) for word in words if word not in STOPWORDS and not word.isdecimal()]
