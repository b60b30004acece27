"""Die Datensätze des Kurses, mit den Beschriftungen und Einheiten ihrer Spalten."""

import random
from pathlib import Path
from statistics import NormalDist

from rechenweg.data import Table, read

_FOLDER = Path(__file__).parent / "csv"


def airport() -> Table:
    """Erfundene Fluggäste am Frankfurter Flughafen (Straube 2021, Sitzung 8)."""
    return read(_FOLDER / "flughafen.csv").labelled(
        minuten=("Aufenthaltszeit", "min"), ausgaben=("Ausgaben", "€")
    )


def renovation() -> Table:
    """Erfundene Sanierungen (Straube 2021, Sitzung 7)."""
    return read(_FOLDER / "sanierung.csv").labelled(
        flaeche=("Nutzfläche", "m²"), kosten=("Kosten", "Tsd. €")
    )


def rents() -> Table:
    """Erfundene Gewerbeimmobilien (Straube 2021, Sitzung 7)."""
    return read(_FOLDER / "mieten.csv").labelled(
        entfernung=("Entfernung zur Haltestelle", "m"), miete=("Miete", "€/m²")
    )


def preparation() -> Table:
    """Vorbereitungszeit und Klausurergebnis (Straube 2021, Sitzung 8)."""
    return read(_FOLDER / "klausur.csv").labelled(
        vorbereitung=("Vorbereitungszeit", "min"), punkte=("Punkte", "")
    )


def albums() -> Table:
    """Simulierte Alben mit denselben Summen wie Andy Fields erfundenes Beispiel."""
    return read(_FOLDER / "alben.csv").labelled(
        adverts=("Werbebudget", "Tsd. £"),
        airplay=("Einsätze im Radio", ""),
        sales=("Verkäufe", "Tsd. Stück"),
    )


def anscombe() -> Table:
    """Vier erfundene Datensätze A bis D mit fast derselben Geraden (Anscombe 1973)."""
    return read(_FOLDER / "anscombe.csv").labelled(satz=("Datensatz", ""))


def penguins() -> Table:
    """Pinguine des Palmer-Archipels (Gorman, Williams und Fraser 2014; CC0)."""
    return read(_FOLDER / "pinguine.csv").labelled(
        species=("Art", ""),
        bill_length_mm=("Schnabellänge", "mm"),
        bill_depth_mm=("Schnabelhöhe", "mm"),
        flipper_length_mm=("Flügellänge", "mm"),
        body_mass_g=("Körpermasse", "g"),
    )


def simulated() -> Table:
    """Zwanzig Punkte, die zufällig um eine Gerade streuen; bei jedem Aufruf dieselben."""
    draw = random.Random(2600).random  # the one method whose sequence Python keeps stable
    x = [round(2 + 13 * draw(), 1) for _ in range(20)]
    y = [round(2.2 + 1.7 * value + NormalDist(0, 2).inv_cdf(draw()), 1) for value in x]
    return Table({"x": x, "y": y})
