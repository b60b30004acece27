"""What must hold for every variant of every type."""

from itertools import combinations

import pytest
from calculator import recalculate

from rechenweg import fit
from rechenweg.document import Grid, Math
from rechenweg.exercises import KINDS
from rechenweg.exercises.settings import SETTINGS, Dice

COUNT = 50


@pytest.fixture(scope="module", params=KINDS)
def kind(request):
    return KINDS[request.param]


@pytest.fixture(scope="module")
def tasks(kind):
    published = [kind.variant(number) for number in range(1, COUNT + 1)]
    return published + [kind.for_exam(1, number) for number in range(1, COUNT + 1)]


def test_no_two_variants_are_alike_on_the_site_or_in_an_exam(tasks):
    assert len({str(task.text) for task in tasks}) == len(tasks)


def test_a_seed_always_gives_the_same_task(kind):
    assert str(kind.for_exam(7, 3).solution) == str(kind.for_exam(7, 3).solution)
    assert str(kind.for_exam(7, 3).text) != str(kind.for_exam(8, 3).text)


def test_the_dice_fall_alike_on_every_machine():
    dice = Dice("rechenweg")
    assert [dice.whole(1, 100) for _ in range(4)] == [76, 63, 45, 83]


def test_every_line_of_a_solution_works_out(tasks):
    for task in tasks:
        lines = [block.tex for block in task.solution.blocks if isinstance(block, Math)]
        assert sum(map(recalculate, lines)) >= len(task.parts)


def test_the_solution_prints_answers_that_pass(tasks):
    for task in tasks:
        for part in task.parts:
            assert str(part.answer) in str(task.solution)
            assert part.answer in part.accepted
            assert part.answer.exact in part.accepted


def test_no_mistake_falls_on_the_answer_or_on_another_mistake(tasks):
    for part in (part for task in tasks for part in task.parts):
        for one, other in combinations([part.accepted, *part.mistakes.values()], 2):
            assert one.high < other.low or other.high < one.low


def test_ranges_are_narrow_and_every_task_knows_mistakes(tasks):
    for task in tasks:
        assert sum(len(part.mistakes) for part in task.parts) >= 2
        for part in task.parts:
            # Two places of r move R² by up to 0.02; three of b move a by x̄ / 2000 either way.
            widest = 0.5 if part.answer.symbol.text == "a" else 0.02
            assert part.accepted.high - part.accepted.low <= widest


def test_a_table_task_is_solved_from_its_printed_table():
    for number in range(1, COUNT + 1):
        task = KINDS["tabelle"].variant(number)
        (table,) = (block for block in task.text.blocks if isinstance(block, Grid))
        model = fit("y ~ x", dict(zip("xy", zip(*table.rows, strict=True), strict=True)))
        assert [part.answer.exact for part in task.parts] == [model.slope, model.intercept]
        assert task.parts[0].hand.mean_x.is_exact and task.parts[0].hand.mean_y.is_exact


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.y.label)
def test_the_numbers_of_a_setting_are_possible(setting):
    for seed in range(100):
        dice = Dice(str(seed))
        summary = setting.summary(dice)
        assert summary["covariance"] ** 2 < summary["variance_x"] * summary["variance_y"]
        assert min(setting.sample(dice, 5)[1]) > 0
