"""Die typischen Fehler. Jeder ist eine veränderte Formel; kein Hinweis verrät das Ergebnis."""

from rechenweg.exercises.spread import Rounded
from rechenweg.exercises.task import Mistake
from rechenweg.steps import Calculation, Formula, Symbol
from rechenweg.steps.formulas import (
    covariance,
    df,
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
    sd_y,
    se_slope,
    slope,
    slope_from_r,
    slope_lower,
    slope_upper,
    ss_model,
    ss_residual,
    ss_total,
    sum_xx,
    sum_xy,
    t,
    t_critical,
    variance_from_sd,
    variance_x,
    variance_y,
    x,
    y,
)

hours = Symbol("hours", "t")
in_minutes = Formula(x.name, x.tex, x.text, hours * 60)

# Other formulas from textbooks. She may have used one if she names the value that it starts from.
ROUTES = [
    (sd_x, variance_from_sd),
    (r, slope_from_r),
    (slope, r.changed(slope * sd_x / sd_y)),
    (slope, ss_model.replaced(slope**2 * sum_xx)),
    (ss_model, ss_residual.replaced(ss_total - ss_model)),
    (ss_residual, r_squared.changed(1 - ss_residual / ss_total)),
    (r_squared, f.changed((r_squared / k) / ((1 - r_squared) / df))),
]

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
_MIXED = "Sie haben wohl durch n geteilt. Bei Kovarianz und Varianz steht n − 1 im Nenner."
N_IN_COVARIANCE = Mistake("n in der Kovarianz", _MIXED, covariance.changed(sum_xy / n))
N_IN_VARIANCE = Mistake("n in der Varianz", _MIXED, variance_x.changed(sum_xx / n))
N_IN_VARIANCE_Y = Mistake("n in der Varianz von y", _MIXED, variance_y.changed(ss_total / n))
SIGN_IN_INTERCEPT = Mistake(
    "Vorzeichen in a",
    "Prüfen Sie das Vorzeichen in a: b · x̄ wird von ȳ abgezogen, und minus mal minus gibt plus.",
    intercept.changed(mean_y + slope * mean_x),
)
ROUNDED_EARLY = Mistake(
    "zu früh gerundet",
    "Sie haben die Steigung wohl zu früh gerundet. Rechnen Sie mit mehr Stellen von b weiter.",
    slope.changed(Rounded(slope.expression, 2)),
    slight=True,
)
ROUNDED_VERY_EARLY = Mistake(
    "viel zu früh gerundet",
    ROUNDED_EARLY.hint,
    slope.changed(Rounded(slope.expression, 1)),
    slight=True,
)
ROUNDED_R = Mistake(
    "über gerundetes r",
    "Falls Sie b aus r berechnet haben: Dafür brauchen r und die Standardabweichungen mehr "
    "Stellen. Sonst prüfen Sie Kovarianz und Varianz.",
    slope_from_r,
    slight=True,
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
    slight=True,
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
    r_squared.changed(r),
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
    r_squared_from_r.changed(1 - r**2),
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

T_REVERSED = Mistake(
    "SE durch b",
    "Zähler und Nenner stehen wohl verkehrt herum: t misst die Steigung in Standardfehlern.",
    t.changed(se_slope / slope),
)
NO_CRITICAL_VALUE = Mistake(
    "ohne kritischen Wert",
    "Es fehlt wohl der kritische Wert: Multiplizieren Sie den Standardfehler mit ihm.",
    slope_lower.changed(slope - se_slope),
    slope_upper.changed(slope + se_slope),
)
T_FOR_CRITICAL_VALUE = Mistake(
    "t statt kritischem Wert",
    "In das Intervall gehört der kritische Wert, nicht der t-Wert Ihrer Stichprobe.",
    slope_lower.changed(slope - abs(t) * se_slope),
    slope_upper.changed(slope + abs(t) * se_slope),
)
LIMITS_SWAPPED = Mistake(
    "Grenzen vertauscht",
    "Das ist die andere Grenze. Die untere ist die kleinere Zahl, auch bei negativen Werten.",
    slope_lower.changed(slope + t_critical * se_slope),
    slope_upper.changed(slope - t_critical * se_slope),
)

ALL = [value for value in list(globals().values()) if isinstance(value, Mistake)]
ALL += DEGREES_OF_FREEDOM


def typical(hand: Calculation, symbol: Symbol) -> list[Mistake]:
    """Die Fehler auf dem Weg zu dieser Größe."""
    computed = {formula.name for formula in hand.way_to(symbol, into_sums=False)}
    # Left out is what could not be told from a sound result or from another mistake.
    hidden = [ROUNDED_EARLY, ROUNDED_VERY_EARLY, SWAPPED_SLOPE] if symbol is slope else [ROUNDED_R]
    if slope.name in computed:
        hidden.append(CUT_OFF)
    found = [m for m in ALL if any(change.name in computed for change in m.changes)]
    return [mistake for mistake in found if mistake not in hidden]
