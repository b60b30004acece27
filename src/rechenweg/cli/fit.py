"""`rechenweg fit`: the model summary, for people or as JSON."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rechenweg import export, report
from rechenweg.cli import reading
from rechenweg.document import Block, Document, Heading, Italic, Paragraph
from rechenweg.stats import Comparison, Model, fit


def configure(parser: ArgumentParser) -> None:
    reading.add_model_arguments(parser, needs_formula=False)
    parser.add_argument(
        "--robust",
        action="store_true",
        help="Standardfehler, Tests und Intervalle, die ungleiche Streuung vertragen (HC3)",
    )
    parser.add_argument(
        "--against",
        metavar="FORMEL",
        help='vergleicht auf denselben Zeilen mit einem kleineren Modell, etwa "y ~ x1"',
    )
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true", help="gibt die Ergebnisse als JSON aus")
    style.add_argument(
        "--details",
        action="store_true",
        help="zeigt auch Konfidenzintervalle, VIF, Varianzanalyse und Diagnostik",
    )
    style.add_argument(
        "-o",
        "--output",
        metavar="ZIEL",
        type=Path,
        help="schreibt Ergebnisabsatz und APA-Tabelle in diese Datei; aus .html lassen sie sich "
        "in Word einfügen",
    )


def run(args: Namespace) -> None:
    if args.formula is None:
        reading.show_file(args)
        return
    model = fit(args.formula, reading.load(args), robust=args.robust)
    comparison = None if args.against is None else model.against(args.against)
    if args.json:
        print(
            json.dumps(_results(model, comparison), ensure_ascii=False, allow_nan=False, indent=2)
        )
        for note in report.notes(model):
            print(note, file=sys.stderr)
        return
    if args.output:
        reading.spare_input(args.file, args.output)
        export.save(_paper(model, args.against), args.output)
    blocks: list[Block] = [report.summary(model)]
    if comparison:
        blocks += [Heading("Modellvergleich"), report.comparison(comparison)]
    if args.details:
        blocks.append(_details(model))
    print(Document(*blocks))


def _paper(model: Model, against: str | None) -> Document:
    return Document(
        report.results(model, against=against),
        Paragraph(Italic("Koeffizienten der linearen Regression")),
        report.apa(model),
        title="Ergebnisse",
    )


def _details(model: Model) -> Document:
    return Document(
        Heading("Koeffizienten"),
        report.coefficients(model),
        Document(Heading("Kollinearität"), report.vif(model)) if model.k > 1 else Document(),
        Heading("Varianzanalyse"),
        report.anova(model),
        Heading("Beobachtungen"),
        report.observations(model),
    )


def _results(model: Model, comparison: Comparison | None) -> dict[str, object]:
    results: dict[str, object] = {
        "n_used": model.n,
        "n_dropped": model.n_dropped,
        "left_out": [
            {"reason": part.reason, "count": len(part.lines), "lines": part.lines}
            for part in model.left_out
        ],
        "terms": model.terms,
        "estimate": list(model.coefficients.values()),
        "std_error": list(model.std_errors.values()),
        "t": list(model.t_values.values()),
        "p": list(model.p_values.values()),
        "vif": list(model.vif.values()),
        "robust": model.robust,
    }
    results |= _named(model, "sigma", "df_residual", "r_squared", "adj_r_squared", "f", "f_p")
    results |= _named(model, "ss_total", "ss_model", "ss_residual")
    if comparison:
        results["comparison"] = _named(comparison, "delta_r_squared", "f", "df", "p")
    return results


def _named(owner: object, *names: str) -> dict[str, object]:
    return {name: getattr(owner, name) for name in names}
