"""The calculator's Python side, without a browser."""

import subprocess
import sys
from base64 import b64encode

import lxml.html
import pytest

from rechenweg import RechenwegError
from rechenweg.browser.answers import answer
from rechenweg.browser.rows import as_columns

BLANK = {"kind": "table", "daten": "", "options": {}, "response": "", "predictors": []}
BLANK |= {"places": "", "x": "", "given": {}}
TABLE = "x\ty\n1\t2\n2\t4\n3\t5\n4\t9\n"
EXERCISE = {"mean_x": "157,5", "mean_y": "156,7", "variance_x": "1080,94", "sd_x": ""}
EXERCISE |= {"variance_y": "884.46", "covariance": "869,83"}


def ask(**form):
    return answer(BLANK | form, lambda tex, display: tex.replace("{,}", ","))


def solution(**form):
    reply = ask(**form)
    assert "problem" not in reply, reply
    return " ".join(lxml.html.fromstring(reply["html"]).text_content().split())


@pytest.mark.parametrize(
    "text",
    [
        "x 1 2 3,5\ny 2 -4 5",
        "1 2 3,5\n2 -4 5",
        "x\t1\t2\t3,5\r\ny\t2\t-4\t5\r\n",
        "x;1;2;3,5\n\ny;2;-4;5;",
        "x: 1, 2, 3,5\ny: 2, -4, 5",
        "x = (1; 2; 3,5)\ny = (2; -4; 5)",
        "| x | 1 | 2 | 3,5 |\n|---|---|---|---|\n| y | 2 | -4 | 5 |",
        "Person A B C\nx 1 2 3,5\ny 2 -4 5",
        "x 1; 2; 3,5\ny 2; -4; 5",
    ],
)
def test_two_rows_are_turned_upright(text):
    assert as_columns(text) == "x\ty\n1\t2\n2\t-4\n3,5\t5"


def test_rows_keep_their_names_and_gaps():
    assert as_columns("x,1,2,3.5\ny,2,4,5") == "x\ty\n1\t2\n2\t4\n3.5\t5"
    assert as_columns("Zeit in min 1 2 3\nx2 4 5 6").startswith("Zeit in min\tx2\n1\t4")
    assert as_columns("a;1;2;3\nb;4;;6").splitlines()[2] == "2\t"
    assert as_columns("a;;2;3\nb;4;5;6").splitlines()[1] == "\t4"
    assert as_columns("i 1 2 3 4\nx 5 6 7 9\ny 1 1 2 3").startswith("i\tx\ty\n")


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "1 2\n3 4",
        "1 2 3 4\n5 6 7 8\n9 1 2 3",
        "a b c\n1 2 3\n4 5 6",
        "1,5;2,5\n3,5;4,5",
        "x",
    ],
)
def test_columns_stay_columns(text):
    assert as_columns(text) is None


@pytest.mark.parametrize(
    "name",
    [
        "Werbung x (Stand 2020)",
        "Absatz in 1000",
        "Fälle je 100.000",
        "Umsatz in 1 000 €",
        "Jahr 2020:",
    ],
)
@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_number_in_a_name_is_no_observation(name, gap):
    row = gap.join([name, "100", "200", "400"])
    assert as_columns(f"{row}\n{row}").splitlines()[1:] == ["100\t100", "200\t200", "400\t400"]


def test_rows_of_unequal_length_are_refused():
    with pytest.raises(RechenwegError, match="„x“ hat 4, „y“ hat 3"):
        as_columns("x 1 2 3 4\ny 1 2 3")


def test_of_two_columns_the_first_is_x_until_she_swaps():
    assert "-0,500 + 2,20" in solution(daten=TABLE)
    assert solution(daten="x 1 2 3 4\ny 2 4 5 9") == solution(daten=TABLE)
    assert ask(daten=TABLE, response="x")["predictors"] == ["y"]
    assert solution(daten="y 2 4 5 9\nx 1 2 3 4") == solution(daten=TABLE)


@pytest.mark.parametrize(
    "daten",
    [
        "Größe (cm) Gewicht (kg)\n1 2\n2 4\n3 5\n4 9",
        "Lernzeit in h Punkte\n1 2\n2 4\n3 5\n4 9",
        "Fläche Miete\n1 m² 2 €\n2 m² 4 €\n3 m² 5 €\n4 m² 9 €",
        "Name x y\nAnna 1 h 2\nBen 2 h 4\nCem 3 h 5\nDana 4 h 9",
        "x Geschlecht y\n1 m 2\n2 w 4\n3 m 5\n4 m 9",
        "x Geschlecht y\n1 m 2\n2 m 4\n3 m 5\n4 m 9",
        "Lernzeit 1 h 2 h 3 h 4 h\nPunkte 2 4 5 9",
        "Fläche 1 m², 2 m², 3 m², 4 m²\nMiete 2 €, 4 €, 5 €, 9 €",
    ],
)
def test_a_unit_after_a_space_is_no_cell_of_its_own(daten):
    assert "-0,500 + 2,20" in solution(daten=daten, response="y", predictors=["x"])


def test_text_as_x_gets_no_advice_that_the_form_cannot_follow():
    assert ask(daten="x;y\nAnna;2\nBen;4\nCem;5")["problem"].endswith("„Anna“ ist keine Zahl.")


def test_the_places_that_she_has_chosen_count_for_her_values():
    form = {"daten": "x 456 628 497 275 549 313\ny 264 306 348 202 322 99", "x": "318"}
    form["own"] = {"slope": "0,55", "intercept": "7,68", "prediction": "182,58"}
    assert ask(**form, places="2")["verdict"] == "Alle eingetragenen Werte stimmen."
    assert ask(**form)["marks"]["intercept"][0] == "follows"


def test_a_sheet_that_names_x_and_y_needs_no_choice():
    assert "-0,500 + 2,20" in solution(daten="i 1 2 3 4\ny_i 2 4 5 9\nXi 1 2 3 4")


def test_of_more_columns_she_picks():
    daten = "Nr;Größe (cm);a + b\n1;2;3\n2;4;4\n3;5;9\n4;7;8\n"
    reply = ask(daten=daten)
    assert (reply["columns"][0], "html" in reply) == ("Nr", False)
    _, x, y = reply["columns"]
    assert "Ihre Vorhersage" in solution(daten=daten, response=y, predictors=[x, "Nr"], x="1; 2,5")


def test_a_question_comes_with_answers_that_settle_it():
    daten = "x\ty\n1.200\t2\n2.400\t4\n3.100\t5\n"
    answers = ask(daten=daten)["answers"]
    assert len({solution(daten=daten, options=options) for _, options in answers}) == 2


def test_a_file_is_read_instead_of_the_text():
    file = {"name": "a.csv", "content": b64encode(TABLE.encode("utf-16")).decode()}
    assert solution(daten="egal", file=file) == solution(daten=TABLE)


def test_summary_values_give_line_prediction_and_share():
    text = solution(kind="summary", given=EXERCISE, x="200")
    assert all(value in text for value in ["29,96 + 0,8047", "190,90", "79,1 %"])


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({}, "zuerst eine Tabelle"),
        ({"daten": "x;y\n1;2\n2;4x7\n3;5\n4;4"}, "Zeile 3"),
        ({"daten": "x\n1\n2\n3"}, "Spalte"),
        ({"daten": "(1|2) (2|3) (4|4)"}, "x in eine Zeile"),
        ({"daten": TABLE, "x": "viel"}, "„viel“ ist keine"),
        ({"daten": TABLE, "x": "1.500"}, "Schreiben Sie 1500 oder 1,500"),
        ({"daten": TABLE, "x": "1;2"}, "einen Wert"),
        ({"kind": "summary", "given": EXERCISE | {"covariance": "9999"}}, "gibt es nicht"),
    ],
)
def test_bad_input_gets_a_message(form, message):
    assert message in ask(**form)["problem"]


def test_own_values_are_marked_and_the_solution_stays_hidden():
    own = {"mean_x": "2,5", "variance_x": "1,25", "covariance": "3,67", "slope": "2,936", "r": ""}
    reply = ask(daten=TABLE, own=own | {"prediction": "3"})
    verdicts = {name: verdict for name, (verdict, _) in reply["marks"].items()}
    assert verdicts == {
        "mean_x": "right",
        "variance_x": "wrong",
        "covariance": "right",
        "slope": "follows",
        "prediction": None,
    }
    assert reply["verdict"].startswith("Der erste falsche Schritt ist s²_x.")
    assert "html" not in reply


def test_own_values_are_marked_against_summary_values():
    reply = ask(
        kind="summary", given=EXERCISE, x="200", own={"slope": "0,805", "prediction": "190,9"}
    )
    assert reply["verdict"] == "Alle eingetragenen Werte stimmen."
    assert "mean_x" not in reply["names"]


def test_solving_and_marking_need_numpy_alone():
    code = f"""
import sys
before = set(sys.modules)
from rechenweg.browser import answers, blocks
for more in ({{}}, {{"own": {{"slope": "1"}}}}):
    assert "problem" not in answers.answer({BLANK | {"daten": TABLE}} | more, lambda *_: "")
loaded = {{name.partition(".")[0] for name in set(sys.modules) - before if name[0] != "_"}}
print(*sorted(loaded - sys.stdlib_module_names - {{"cython_runtime"}}))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "numpy rechenweg\n"
