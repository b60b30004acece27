"""Die Formeln des Kurses. Jede steht nur hier."""

import operator
from functools import reduce

from rechenweg.numbers import subscript
from rechenweg.steps.expression import Expression, PValue, Root, Symbol, TQuantile
from rechenweg.steps.formula import Formula, Sum

n = Symbol("n", "n")
k = Symbol("k", "k")
x = Symbol("x", "x")
y = Symbol("y", "y")
x_i = Symbol("x_i", "x_i", "xᵢ", per_row=True)
y_i = Symbol("y_i", "y_i", "yᵢ", per_row=True)

sum_x = Sum("sum_x", x_i)
sum_y = Sum("sum_y", y_i)
mean_x = Formula("mean_x", r"\bar{x}", "x̄", sum_x / n)
mean_y = Formula("mean_y", r"\bar{y}", "ȳ", sum_y / n)

deviation_x = x_i - mean_x
deviation_y = y_i - mean_y
sum_xx = Sum("sum_xx", deviation_x**2)
sum_xy = Sum("sum_xy", deviation_x * deviation_y)
ss_total = Sum("ss_total", deviation_y**2, r"\mathit{QS}_{\text{Total}}", "QS_Total")

variance_x = Formula("variance_x", "s_x^2", "s²_x", sum_xx / (n - 1))
variance_y = Formula("variance_y", "s_y^2", "s²_y", ss_total.written_out / (n - 1))
covariance = Formula("covariance", "s_{xy}", "s_xy", sum_xy / (n - 1))
sd_x = Formula("sd_x", "s_x", "s_x", Root(variance_x))
sd_y = Formula("sd_y", "s_y", "s_y", Root(variance_y))
r = Formula("r", "r", "r", covariance / (sd_x * sd_y))

slope = Formula("slope", "b", "b", covariance / variance_x)
intercept = Formula("intercept", "a", "a", mean_y - slope * mean_x)
line = Formula("line", "y", "y", intercept + slope * x)
prediction = Formula("prediction", r"\hat{y}", "ŷ", line.expression)
inverse = Formula("inverse", "x", "x", (prediction - intercept) / slope)
residual = Formula("residual", "e", "e", y - prediction)

fitted = Formula("fitted", r"\hat{y}_i", "ŷᵢ", intercept + slope * x_i)
residuals = Formula("residuals", "e_i", "eᵢ", y_i - fitted)
sum_residuals = Sum("sum_residuals", residuals)
explained = fitted - mean_y
ss_model = Sum("ss_model", explained**2, r"\mathit{QS}_{\text{Modell}}", "QS_Modell")
ss_residual = Sum("ss_residual", residuals**2, r"\mathit{QS}_{\text{Residuen}}", "QS_Residuen")
ss_parts = Formula("ss_parts", ss_total.tex, ss_total.text, ss_model + ss_residual)

r_squared = Formula("r_squared", "R^2", "R²", ss_model / ss_total)
r_squared_from_r = Formula("r_squared_from_r", "R^2", "R²", r**2)
r_squared_from_rows = Formula(
    "r_squared_from_rows", "R^2", "R²", ss_model.written_out / ss_total.written_out
)
f = Formula("f", "F", "F", (ss_model / k) / (ss_residual / (n - k - 1)))
adj_r_squared = Formula(
    "adj_r_squared", r"R^2_{\text{korr}}", "R²_korr", 1 - (1 - r_squared) * ((n - 1) / (n - k - 1))
)

df = Formula("df", r"\mathit{df}", "df", n - k - 1)
sigma = Formula("sigma", "s_e", "s_e", Root(ss_residual / (n - k - 1)))
se_slope = Formula("se_slope", r"\mathit{SE}_b", "SE_b", sigma / Root(sum_xx))
t = Formula("t", "t", "t", slope / se_slope)
p = Formula("p", "p", "p", PValue(t, df))
alpha = Formula("alpha", r"\alpha", "α", 0.05)
t_critical = Formula("t_critical", r"t_{\text{krit}}", "t_krit", TQuantile(1 - alpha / 2, df))
slope_lower = Formula("slope_lower", r"b_{\text{unten}}", "b_unten", slope - t_critical * se_slope)
slope_upper = Formula("slope_upper", r"b_{\text{oben}}", "b_oben", slope + t_critical * se_slope)

r_squared_smaller = Symbol("r_squared_smaller", r"R^2_{\text{klein}}", "R²_klein")
added = Symbol("added", "m")  # coefficients that the larger model adds
delta_r_squared = Formula("delta_r_squared", r"\Delta R^2", "ΔR²", r_squared - r_squared_smaller)
f_change = Formula(
    "f_change", "F", "F", (delta_r_squared / added) / ((1 - r_squared) / (n - k - 1))
)
r_squared_others = Symbol("r_squared_others", "R^2_j", "R²_j")
vif = Formula("vif", r"\mathit{VIF}_j", "VIF_j", 1 / (1 - r_squared_others))

ALL = {value.name: value for value in list(globals().values()) if isinstance(value, Symbol)}

# Other ways to the same quantities. They come after `ALL`, which has one formula for each name.
slope_from_r = slope.changed(r * sd_y / sd_x)
variance_from_sd = variance_x.changed(sd_x**2)


def numbered(letter: str, index: int, *, per_row: bool = False) -> Symbol:
    """b₁ or x₂, named `b1` and `x2`; per row x₂ᵢ, named `x2_i`."""
    name, text = f"{letter}{index}", letter + subscript(index)
    if per_row:
        return Symbol(f"{name}_i", f"{letter}_{{{index}i}}", f"{text}ᵢ", per_row=True)
    return Symbol(name, f"{letter}_{{{index}}}", text)


def general(predictors: int, *, has_intercept: bool = True) -> list[Formula]:
    """What changes when b₀ + b₁·x₁ + b₂·x₂ + … takes the place of a + b·x."""

    def equation(per_row: bool) -> Expression:
        indices = range(1, predictors + 1)
        terms = [numbered("b", j) * numbered("x", j, per_row=per_row) for j in indices]
        return reduce(operator.add, [numbered("b", 0), *terms] if has_intercept else terms)

    changes = [prediction.changed(equation(False)), fitted.changed(equation(True))]
    if has_intercept:
        return changes
    # As in R, the sums of squares of a line through the origin are taken about zero.
    return [
        *changes,
        ss_total.changed(y_i**2),
        ss_model.changed(fitted**2),
        f.changed((ss_model / k) / (ss_residual / (n - k))),
        adj_r_squared.changed(1 - (1 - r_squared) * (n / (n - k))),
        f_change.changed((delta_r_squared / added) / ((1 - r_squared) / (n - k))),
        df.changed(n - k),
        sigma.changed(Root(ss_residual / (n - k))),
    ]
