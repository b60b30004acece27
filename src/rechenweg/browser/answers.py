"""The calculator's Python side: from the state of its form to what the page shows."""

from base64 import b64decode
from typing import Any

from rechenweg.browser.rows import as_columns
from rechenweg.data import Table, read
from rechenweg.document import Document
from rechenweg.errors import Question, RechenwegError
from rechenweg.export import html
from rechenweg.numbers import Number
from rechenweg.solution import predictor_names, solve_model, solve_summary, summary
from rechenweg.stats import Model, fit
from rechenweg.steps import Calculation
from rechenweg.steps.hand import from_model

Json = dict[str, Any]


def answer(form: Json, math: html.MathWriter) -> Json:
    """The solution as `html` or, if `form` has `own` values, their `marks`; or a `problem`."""
    reply: Json = {}
    try:
        model = None if form["kind"] == "summary" else _model(form, reply)
        hand = from_model(model) if model else _summary(form["given"])
        names = predictor_names(model) if model else ["x"]
        at = _position(form["x"], names)
        places = int(form["places"]) if form["places"] else None
        if "own" in form:
            left_out = [str(rows) for rows in model.left_out] if model else []
            hand = hand.assuming(**at).rounding(places)
            return reply | _marked(hand, form["own"], left_out, math)
        values = list(at.values())
        if model:
            solution = solve_model(model, places=places, at=values)
        else:
            solution = solve_summary(hand, places=places, at=values)
        return reply | {"html": html.fragment(Document(solution), math)}
    except Question as question:
        choices = [[each.label, each.added_to(form["options"])] for each in question.answers]
        return reply | {"problem": question.problem, "answers": choices}
    except RechenwegError as error:
        return reply | {"problem": str(error)}


def _table(form: Json) -> Table:
    if file := form.get("file"):
        try:
            return read(b64decode(file["content"]), name=file["name"], **form["options"])
        except ModuleNotFoundError:
            raise RechenwegError("Speichern Sie die Datei bitte als CSV oder .xlsx.") from None
    if not form["daten"].strip():
        raise RechenwegError("Geben Sie zuerst eine Tabelle ein, oder nehmen Sie das Beispiel.")
    upright = as_columns(form["daten"])
    name = "Eingabe, als Spalten gelesen" if upright else "Eingabe"
    return read((upright or form["daten"]).encode(errors="replace"), name=name, **form["options"])


def _model(form: Json, reply: Json) -> Model:
    """Notes the columns in the `reply`, since she must be able to choose even after a refusal."""
    table = _table(form)
    columns = list(table)
    if len(columns) < 2:
        raise RechenwegError("Die Tabelle hat nur eine Spalte. Es braucht eine für x, eine für y.")
    y = form["response"] if form["response"] in columns else ""
    xs = [name for name in columns if name in form["predictors"] and name != y]
    by_symbol = {name.lower().removesuffix("i").rstrip("_"): name for name in columns}
    if not y and by_symbol.keys() - {""} == {"x", "y"}:  # the sheet says so, perhaps beside an i
        y, xs = by_symbol["y"], [by_symbol["x"]]
    elif len(columns) == 2:
        x, y = reversed(columns) if y == columns[0] else columns
        xs = [x]
    reply |= {"columns": columns, "response": y, "predictors": xs}
    if not (y and xs):
        raise RechenwegError("Wählen Sie, welche Spalte y ist und welche x.")
    chosen = table.select([y, *xs])
    for x in xs:
        chosen[x].need_numbers()  # `fit` would advise factor(), for which the form has no place.
    return fit(f"`{y}` ~ {' + '.join(f'`{x}`' for x in xs)}", table)


def _number(text: str) -> Number:
    from rechenweg.exercises import typed  # The first solution need not wait for the exercises.

    readings, unit = typed.read(text)
    if not readings or unit == "%":
        raise RechenwegError(f"„{text.strip()}“ ist keine Dezimalzahl.")
    if len(set(readings)) > 1 and "," not in text:
        german, english = readings
        raise RechenwegError(
            f"„{text.strip()}“ ist mehrdeutig. Schreiben Sie {german} oder {english}."
        )
    return readings[0]


def _summary(given: dict[str, str]) -> Calculation:
    return summary.calculation(
        {name: _number(text) for name, text in given.items() if text.strip()}
    )


def _position(text: str, names: list[str]) -> dict[str, Number]:
    if not text.strip():
        return {}
    values = text.split(";")
    if len(values) != len(names):
        raise RechenwegError(
            f"Die Vorhersage braucht für jeden Prädiktor einen Wert, getrennt durch Semikolon: "
            f"{'; '.join(names)}."
        )
    return dict(zip(names, map(_number, values), strict=True))


def _marked(
    hand: Calculation, own: dict[str, str], notes: list[str], math: html.MathWriter
) -> Json:
    from rechenweg.browser.fields import own_values
    from rechenweg.exercises import first_wrong, mark, quantities

    symbols = {symbol.name: symbol for symbol in quantities(hand)}
    texts = {name: text for name, text in own.items() if name in symbols and text.strip()}
    marks = {}
    if "prediction" in texts and not hand.givens.keys() & {"x", "x1"}:
        del texts["prediction"]
        marks["prediction"] = [None, "Geben Sie oben an, für welches x Sie vorhersagen."]
    found = mark(hand, texts)
    marks |= {name: [each.verdict, each.message] for name, each in found.items()}
    if wrong := first_wrong(found):
        cause = mistake.hint if (mistake := found[wrong].mistake) else ""
        verdict = f"Der erste falsche Schritt ist {symbols[wrong].text}. {cause}"
    elif marks and all(each == "right" for each, _ in marks.values()):
        verdict = "Alle eingetragenen Werte stimmen."
    else:
        verdict = "Beachten Sie die Hinweise an den Feldern." if marks else "Tragen Sie Werte ein."
    verdict = " ".join([verdict, *notes])
    fields = own_values(symbols.values(), math)
    return {"names": list(symbols), "fields": fields, "marks": marks, "verdict": verdict}
