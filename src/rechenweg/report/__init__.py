"""A fitted model in print: R's summary, and tables by coefficient, observation and model."""

from rechenweg.report.summary import notes, summary
from rechenweg.report.tables import anova, coefficients, observations, overview, p_result, table

__all__ = [
    "anova",
    "coefficients",
    "notes",
    "observations",
    "overview",
    "p_result",
    "summary",
    "table",
]
