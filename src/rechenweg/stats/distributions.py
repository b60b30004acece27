"""The t and F distributions. SciPy is slow to import, so it waits until it is needed."""

from rechenweg.errors import RechenwegError
from rechenweg.numbers import Number, is_number


def t_test(t: float, df: int) -> Number:
    """The two-sided p-value."""
    from scipy.special import stdtr

    return Number(float(2 * stdtr(df, -abs(float(t)))))


def f_test(f: float, df_model: int, df_residual: int) -> Number:
    from scipy.special import fdtrc

    return Number(float(fdtrc(df_model, df_residual, float(f))))


def t_critical(level: float, df: int) -> Number:
    """Der Wert, den |t| mit der Wahrscheinlichkeit `level` nicht übersteigt."""
    from scipy.special import stdtrit

    if not (is_number(level) and 0 < level < 1):
        raise RechenwegError("Das Niveau muss zwischen 0 und 1 liegen, etwa 0.95.")
    return Number(float(-stdtrit(df, (1 - float(level)) / 2)))
