"""Verdicts on typed answers, alone and in the light of earlier ones."""

import random
from decimal import ROUND_HALF_UP, Decimal

import pytest

from rechenweg import RechenwegError, by_hand, given, read
from rechenweg.document import Document
from rechenweg.exercises import Task, ask, first_wrong, mark, mistakes, quantities, working
from rechenweg.exercises.marking import mark_answers

SUMMARY = working.as_taught(
    given(mean_x=157.5, mean_y=156.7, variance_x=1080.94, variance_y=884.46, covariance=869.83)
)


@pytest.fixture(scope="module")
def parts(original):
    def hand(formula, file):
        return working.as_taught(by_hand(formula, read(original / file)))

    costs = hand("kosten ~ flaeche", "sanierung.csv")
    exam = hand("punkte ~ vorbereitung", "klausur.csv")
    return {
        "x": ask.inverse(given(intercept=-1.48, slope=-0.975, places=2), -20),
        "b": ask.slope(SUMMARY),
        "a": ask.intercept(SUMMARY),
        "R²": ask.r_squared(SUMMARY),
        "costs": ask.prediction(costs, 318, "Tsd. €"),
        "exam b": ask.slope(exam),
        "exam a": ask.intercept(exam),
        "minutes": ask.inverse(exam, 50, "min", threshold=True),
    }


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *[("x", text) for text in ["18,99", "18,995", "18,9949", "18.99487", "x ≈ 18,99"]],
        *[("R²", text) for text in ["R^2 = 0,79", "R2=0,79", "R²: ,79", "0,89² = 0,79", "7,9e-1"]],
        *[("minutes", text) for text in ["ab 245", "ca. 246 Minuten", "x ≥ 245", "245,33 min."]],
        *[("costs", text) for text in ["+183,22 tausend Euro", "183.220", "183,2"]],
    ],
)
def test_what_students_type_is_read(parts, name, typed):
    assert mark_answers([(parts[name], typed)])[0].verdict == "right"


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        *[("costs", text, "Einheit") for text in ["183120", "183 220,00 €", "183000"]],
        *[("minutes", text, "in min") for text in ["4,09 h", "4,09"]],
        *[("R²", text, "Prozent") for text in ["79,1", "79", "79,14 %"]],
        *[("b", text, "3 Nachkommastellen") for text in ["0,8", "0,80", "0,81", "1"]],
        *[("a", t, "Zahl") for t in ["", "-", "weiß nicht", "1,2,3", "59,82/2", "minus 29,91"]],
        ("a", "9" * 400, "Zahl"),
    ],
)
def test_a_field_asks_again_and_says_why(parts, name, typed, words):
    (found,) = mark_answers([(parts[name], typed)])
    assert (found.verdict, words in found.message) == (None, True), found.message


@pytest.mark.parametrize(
    ("answers", "verdict", "mistake"),
    [
        ({"b": "0,700", "a": "46,45"}, "follows", None),
        ({"b": "0,7", "a": "46,45"}, "follows", None),
        ({"b": "0,700", "a": "46"}, None, None),  # follows, but needs more places
        ({"b": "29,96"}, "wrong", None),  # more places would not help
        ({"b": "0,983", "a": "1,81"}, "follows", None),  # with the calculator's 0,983459
        ({"b": "0,700", "a": "29,96"}, "right", None),
        ({"b": "0,700", "a": "46,65"}, "wrong", None),
        ({"b": "0,700", "a": "266,95"}, "wrong", mistakes.SIGN_IN_INTERCEPT),
        ({"b": "0,805", "a": "29,89"}, "wrong", None),
        ({"b": "0,805", "a": "30,70"}, "wrong", mistakes.ROUNDED_EARLY),
        ({"a": "1,81"}, "wrong", mistakes.SWAPPED_SLOPE),
        ({"b": "0,805", "a": "1,81"}, "wrong", None),  # her b shows that she did not swap
        ({"exam b": "0,700", "a": "46,45"}, "wrong", None),  # another exercise
        ({"minutes": "533"}, "wrong", None),  # two mistakes give it
        ({"minutes": "278"}, "wrong", mistakes.X_ON_Y),
        ({"exam b": "12,828", "minutes": "533"}, "follows", None),
        ({"R²": "0,00"}, "wrong", None),
        ({"R²": "0,004"}, "wrong", None),
        ({"R²": "0,00000083"}, "wrong", mistakes.VARIANCE_FOR_SD),
        ({"R²": "0,21"}, "wrong", mistakes.UNEXPLAINED_SHARE),
    ],
)
def test_the_last_answer_is_judged_in_the_light_of_the_others(parts, answers, verdict, mistake):
    last = mark_answers((parts[name], text) for name, text in answers.items())[-1]
    assert (last.verdict, last.mistake) == (verdict, mistake)


def test_the_rule_for_following_through_has_the_tasks_numbers():
    asked = [ask.slope(SUMMARY), ask.intercept(SUMMARY), ask.residual(SUMMARY, 100, 120)]
    task = Task(Document(), asked, Document())
    assert [[line.text for line in task.follow_through(part)] for part in asked] == [
        [],
        ["a = 156,7 − b · 157,5"],
        ["ŷ = a + b · 100", "e = 120 − ŷ"],
    ]


@pytest.fixture(scope="module")
def airport(original):
    return by_hand("ausgaben ~ minuten", read(original / "flughafen.csv"))


def verdicts(hand, text):
    marks = mark(hand, dict(pair.split("=") for pair in text.split()))
    return " ".join(str(each.verdict) for each in marks.values()), first_wrong(marks)


@pytest.mark.parametrize(
    ("values", "expected", "first"),
    [
        ("slope=0,114 intercept=3,35 ss_model=1335,34 r_squared=0,649", "right " * 4, None),
        ("slope=0,11374695 intercept=3,41317752 r_squared=0,65 f=18,26", "right " * 4, None),
        ("intercept=0,79 slope=0,124 variance_x=8562,52", "wrong follows follows", "variance_x"),
        ("mean_x=250 variance_x=9383,55", "wrong follows", "mean_x"),
        ("sum_x=3000 mean_x=250 sd_y=13,68", "wrong follows right", "sum_x"),
        ("slope=0,85 x=100 prediction=-100,25", "wrong follows", "slope"),
        ("covariance=900 r_squared=0,463", "wrong follows", "covariance"),
        ("r=0,70 slope=0,099 r_squared=0,49", "wrong follows follows", "r"),
        ("r=0,80 slope=0,113", "right follows", None),
        ("ss_model=1000 ss_residual=1057,37 f=9,46", "wrong follows follows", "ss_model"),
        ("r_squared=0,50 f=10,00", "wrong follows", "r_squared"),
        ("variance_x=-3 sd_x=5 slope=7", "wrong wrong wrong", "variance_x"),
        ("slope=0,1 r_squared=1", "None None", None),
    ],
)
def test_any_values_of_a_regression(airport, values, expected, first):
    assert verdicts(airport, values) == (expected.strip(), first)


@pytest.mark.parametrize(
    ("values", "verdict", "words"),
    [
        ({"slope": "-0,114"}, "wrong", "das Vorzeichen nicht"),
        ({"slope": "3,41", "intercept": "0,114"}, "wrong", "vertauscht"),
        ({"slope": "3,41", "intercept": "0,2"}, "wrong", "stimmt noch nicht"),
        ({"mean_x": "256,25 min"}, "right", "Richtig"),
        ({"r_squared": "64,6 %"}, None, "Prozent"),
    ],
)
def test_the_message_names_what_is_off(airport, values, verdict, words):
    first, *_ = mark(airport, values).values()
    assert (first.verdict, words in first.message) == (verdict, True), first.message


def test_small_values_are_not_rounded_away():
    hand = by_hand("y ~ x", {"x": [0.001, 0.002, 0.004, 0.005], "y": [0.002, 0.003, 0.007, 0.008]})
    assert (
        verdicts(hand, "variance_x=3,33e-6 slope=1,6 intercept=0,0002")[0] == "right " * 2 + "right"
    )
    assert verdicts(hand, "mean_x=0,004 slope=1,9")[0] == "wrong wrong"


def test_only_what_follows_from_the_givens_is_offered(airport):
    names = [symbol.name for symbol in quantities(SUMMARY)]
    assert names == ["sd_x", "sd_y", "r", "slope", "intercept", "prediction", "r_squared"]
    with pytest.raises(RechenwegError, match=r"„steigung“.*slope"):
        mark(airport, {"steigung": "1"})
    with pytest.raises(RechenwegError, match="Wert von x"):
        mark(airport, {"prediction": "1"})


def homework(x, y, dice, slip):
    """A whole regression with sound places, in which the value named `slip` is 30 % off."""
    n, values = len(x), {}

    def noted(value, least=2):
        return value.quantize(Decimal(10) ** -dice.choice([least, least, least + 2]), ROUND_HALF_UP)

    def step(name, value, least=2):
        values[name] = noted(value * (Decimal("1.3") if name == slip else 1), least)
        return values[name]

    mean_x, mean_y = step("mean_x", sum(x) / n), step("mean_y", sum(y) / n)
    pairs = list(zip(x, y, strict=True))
    xx = step("sum_xx", sum(noted((v - mean_x) ** 2) for v in x))
    xy = step("sum_xy", sum(noted((v - mean_x) * (w - mean_y)) for v, w in pairs))
    total = step("ss_total", sum(noted((w - mean_y) ** 2) for w in y))
    variance_x, covariance = step("variance_x", xx / (n - 1)), step("covariance", xy / (n - 1))
    sd_x, sd_y = step("sd_x", variance_x.sqrt()), step("sd_y", noted(total / (n - 1)).sqrt())
    step("r", covariance / (sd_x * sd_y))
    b = step("slope", covariance / variance_x, 3)
    a = step("intercept", mean_y - b * mean_x)
    fitted = [noted(a + b * v) for v in x]
    model = step("ss_model", sum(noted((v - mean_y) ** 2) for v in fitted))
    rest = step("ss_residual", sum(noted((w - v) ** 2) for w, v in zip(y, fitted, strict=True)))
    step("r_squared", model / total)
    step("f", model / noted(rest / (n - 2)))
    return {name: f"{value}e0" for name, value in values.items()}


@pytest.mark.parametrize("seed", [*range(12), 27, 33, 48, 111])
def test_only_the_step_with_the_slip_is_wrong(seed):
    dice = random.Random(seed)
    start, slope = dice.choice([0, 100, 2000]), dice.choice([-3, 0.4, 12])
    x = [Decimal(f"{start + dice.uniform(0, 60):.1f}") for _ in range(dice.randint(5, 9))]
    y = [Decimal(f"{slope * (float(v) - start + dice.gauss(9, 12)):.2f}") for v in x]
    hand = by_hand("y ~ x", {"x": x, "y": y})
    sound = homework(x, y, dice, None)
    assert {each.verdict for each in mark(hand, sound).values()} == {"right"}
    slip = dice.choice(list(sound))
    marks = mark(hand, homework(x, y, dice, slip))
    assert [name for name, each in marks.items() if each.verdict in ("wrong", None)] == [slip]
