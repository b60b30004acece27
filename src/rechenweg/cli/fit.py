"""`rechenweg fit`: the model summary, for people or as JSON."""

import json
import sys
from argparse import ArgumentParser, Namespace

from rechenweg import report
from rechenweg.cli import options
from rechenweg.document import Document, Heading
from rechenweg.stats import Model, fit


def configure(parser: ArgumentParser) -> None:
    options.add_model_arguments(parser)
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true", help="gibt die Ergebnisse als JSON aus")
    style.add_argument(
        "--details",
        action="store_true",
        help="zeigt auch Konfidenzintervalle, Varianzanalyse und Diagnostik",
    )


def run(args: Namespace) -> None:
    model = fit(args.formula, options.load(args))
    if args.json:
        print(json.dumps(_results(model), ensure_ascii=False, allow_nan=False, indent=2))
        for note in report.notes(model):
            print(note, file=sys.stderr)
    else:
        print(Document(report.summary(model), _details(model) if args.details else Document()))


def _details(model: Model) -> Document:
    return Document(
        Heading("Koeffizienten"),
        report.coefficients(model),
        Heading("Varianzanalyse"),
        report.anova(model),
        Heading("Beobachtungen"),
        report.observations(model),
    )


def _results(model: Model) -> dict[str, object]:
    whole = ("sigma", "df_residual", "r_squared", "adj_r_squared", "f", "f_p")
    return {
        "n_used": model.n,
        "n_dropped": model.n_dropped,
        "terms": model.terms,
        "estimate": list(model.coefficients.values()),
        "std_error": list(model.std_errors.values()),
        "t": list(model.t_values.values()),
        "p": list(model.p_values.values()),
    } | {name: getattr(model, name) for name in (*whole, "ss_total", "ss_model", "ss_residual")}
