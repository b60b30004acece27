"""Die typischen Fehler. Jeder ist eine veränderte Formel; kein Hinweis verrät das Ergebnis."""

from rechenweg.exercises.spread import Rounded
from rechenweg.exercises.task import Mistake
from rechenweg.steps import Formula, Symbol
from rechenweg.steps.formulas import (
    covariance,
    f,
    intercept,
    inverse,
    k,
    mean_x,
    mean_y,
    n,
    prediction,
    r,
    r_squared,
    r_squared_from_r,
    residual,
    sd_x,
    slope,
    ss_model,
    ss_residual,
    ss_total,
    sum_xx,
    sum_xy,
    variance_x,
    variance_y,
    x,
    y,
)

hours = Symbol("hours", "t")
in_minutes = Formula(x.name, x.tex, x.text, hours * 60)

SWAPPED = Mistake(
    "vertauscht",
    "Sie haben wohl x und y vertauscht. Im Nenner der Steigung steht die Varianz des Prädiktors x.",
    slope.changed(covariance / variance_y),
    intercept.changed(mean_x - slope * mean_y),
)
SWAPPED_SLOPE = Mistake("vertauscht in b", SWAPPED.hint, SWAPPED.changes[0])
SWAPPED_MEANS = Mistake(
    "Mittelwerte vertauscht",
    "Sie haben wohl die Mittelwerte vertauscht. Die Steigung wird mit x̄ multipliziert.",
    SWAPPED.changes[1],
)
SD_FOR_VARIANCE = Mistake(
    "s statt s²",
    "Haben Sie für b durch die Standardabweichung geteilt? In den Nenner gehört die Varianz s².",
    slope.changed(covariance / sd_x),
)
_MIXED = "Teilen Sie Kovarianz und Varianz beide durch n − 1. Hier steht wohl einmal n im Nenner."
N_IN_COVARIANCE = Mistake("n in der Kovarianz", _MIXED, covariance.changed(sum_xy / n))
N_IN_VARIANCE = Mistake("n in der Varianz", _MIXED, variance_x.changed(sum_xx / n))
SIGN_IN_INTERCEPT = Mistake(
    "Vorzeichen in a",
    "Prüfen Sie das Vorzeichen in a: b · x̄ wird von ȳ abgezogen, und minus mal minus gibt plus.",
    intercept.changed(mean_y + slope * mean_x),
)
ROUNDED_EARLY = Mistake(
    "zu früh gerundet",
    "Sie haben die Steigung wohl zu früh gerundet. Rechnen Sie mit mehr Stellen von b weiter.",
    slope.changed(Rounded(slope.expression, 2)),
)
ROUNDED_VERY_EARLY = Mistake(
    "viel zu früh gerundet", ROUNDED_EARLY.hint, slope.changed(Rounded(slope.expression, 1))
)

NO_INTERCEPT = Mistake(
    "ohne a",
    "Es fehlt wohl der Achsenabschnitt a.",
    prediction.changed(slope * x),
    inverse.changed(prediction / slope),
)
SIGN_OF_SLOPE = Mistake(
    "Vorzeichen von b · x",
    "Prüfen Sie das Vorzeichen von b · x. Negative Zahlen setzen Sie am besten in Klammern ein.",
    prediction.changed(intercept - slope * x),
)
CUT_OFF = Mistake(
    "abgeschnitten",
    "Prüfen Sie die letzte Stelle: Ab einer 5 wird von der Null weg gerundet.",
    prediction.changed(Rounded(prediction.expression, 2, cut=True)),
    inverse.changed(Rounded(inverse.expression, 2, cut=True)),
)
HOURS = Mistake(
    "Stunden",
    "Achten Sie auf die Einheit: In die Gleichung gehört x in Minuten, nicht in Stunden.",
    in_minutes.changed(hours),
)
NOT_INVERTED = Mistake(
    "nicht umgestellt",
    "Sie haben den Wert wohl für x eingesetzt. Gegeben ist ŷ: Stellen Sie die Gleichung nach x um.",
    inverse.changed(intercept + slope * prediction),
)
SIGN_IN_INVERSE = Mistake(
    "Vorzeichen beim Umstellen",
    "Prüfen Sie das Vorzeichen: Beim Umstellen wird a von ŷ abgezogen.",
    inverse.changed((prediction + intercept) / slope),
)
X_ON_Y = Mistake(
    "x auf y",
    "Das ergibt die Regression von x auf y, eine andere Gerade. Stellen Sie Ihre Gerade nach x um.",
    inverse.changed(mean_x + covariance / variance_y * (prediction - mean_y)),
)
RESIDUAL_REVERSED = Mistake(
    "ŷ − y",
    "Sie haben wohl ŷ − y gerechnet. Das Residuum ist Beobachtung minus Vorhersage.",
    residual.changed(prediction - y),
)
PREDICTION_FOR_RESIDUAL = Mistake(
    "ŷ statt e",
    "Das ist erst die Vorhersage ŷ. Wie weit liegt die Beobachtung davon entfernt?",
    residual.changed(prediction),
)

R_FOR_R_SQUARED = Mistake(
    "r statt R²",
    "Das ist der Korrelationskoeffizient r. Bis zu R² fehlt noch ein Schritt.",
    r_squared_from_r.changed(r),
)
VARIANCE_FOR_SD = Mistake(
    "s² statt s",
    "Im Nenner von r stehen die Standardabweichungen. Ziehen Sie die Wurzeln aus den Varianzen.",
    r.changed(covariance / (variance_x * variance_y)),
)
SLOPE_FOR_R = Mistake(
    "b statt r",
    "Sie haben wohl die Steigung b für r genommen. In r geht auch die Streuung von y ein.",
    r.changed(slope),
)
UNEXPLAINED_SHARE = Mistake(
    "Anteil der Residuen",
    "Das ist der Anteil, den das Modell nicht erklärt. Gesucht ist der erklärte.",
    r_squared.changed(ss_residual / ss_total),
)
MODEL_OVER_RESIDUAL = Mistake(
    "Modell durch Residuen",
    "R² ist ein Anteil am Ganzen: In den Nenner gehört die totale Quadratsumme.",
    r_squared.changed(ss_model / ss_residual),
)
_FREEDOM = "Prüfen Sie die Freiheitsgrade: k für das Modell, n − k − 1 für die Residuen."
DEGREES_OF_FREEDOM = [
    Mistake("n − k", _FREEDOM, f.changed((ss_model / k) / (ss_residual / (n - k)))),
    Mistake("n − 1", _FREEDOM, f.changed((ss_model / k) / (ss_residual / (n - 1)))),
    Mistake("n − 2", _FREEDOM, f.changed((ss_model / k) / (ss_residual / (n - 2)))),
    Mistake("k + 1", _FREEDOM, f.changed((ss_model / (k + 1)) / (ss_residual / (n - k - 1)))),
    Mistake("ohne Freiheitsgrade", _FREEDOM, f.changed(ss_model / ss_residual)),
]
