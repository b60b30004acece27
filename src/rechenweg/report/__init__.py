"""A fitted model in print: R's summary, German tables, and the words of a term paper."""

from rechenweg.report.paper import apa, results
from rechenweg.report.rounding import p_result
from rechenweg.report.summary import notes, summary
from rechenweg.report.tables import (
    anova,
    coefficients,
    comparison,
    observations,
    overview,
    table,
    vif,
)
from rechenweg.report.words import effects

__all__ = [
    "anova",
    "apa",
    "coefficients",
    "comparison",
    "effects",
    "notes",
    "observations",
    "overview",
    "p_result",
    "results",
    "summary",
    "table",
    "vif",
]
