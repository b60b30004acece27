import re
from dataclasses import replace

import pytest

from rechenweg.document import Document, Grid, Paragraph, Picture
from rechenweg.errors import RechenwegError
from rechenweg.exercises import KINDS, SETTINGS, Choice, Kind, Part, Task
from rechenweg.export import exam
from rechenweg.export.exam import Exam
from rechenweg.export.exam.own import OwnTasks


def questions(drawn):
    return [question for variant in drawn.variants for question in drawn.variant(variant)]


def wording(task):
    pictures = [block.svg() for block in task.text.blocks if isinstance(block, Picture)]
    return f"{task.text}{task.solution}{pictures}"


def own(**makers):
    return OwnTasks({name: Kind(name, name, make) for name, make in makers.items()})


@pytest.mark.parametrize("format", exam.FORMATS)
def test_a_seed_always_gives_the_same_files(format):
    assert exam.contents(Exam(1, 5), format) == exam.contents(Exam(1, 5), format)


def test_variants_differ_from_each_other_from_other_seeds_and_from_the_site():
    tasks = [question.task for seed in (7, 8) for question in questions(Exam(6, seed))]
    tasks += [kind.variant(number) for kind in KINDS.values() for number in range(1, 13)]
    assert len(set(map(wording, tasks))) == len(tasks)


def test_more_variants_leave_the_others_as_they_were():
    few, many = ([wording(each.task) for each in Exam(n, 7).variant(2)] for n in (2, 1000))
    assert few == many


def test_the_default_exam_mixes_arithmetic_choices_and_figures():
    tasks = [question.task for question in Exam(1, 1).variant(1)]
    assert {type(part) for task in tasks for part in task.parts} == {Part, Choice}
    assert any(isinstance(block, Picture) for task in tasks for block in task.text.blocks)


@pytest.mark.parametrize("seed", range(6))
def test_no_story_is_told_twice_and_all_variants_have_the_same_shape(seed):
    def stories(task):
        text = re.sub(r"\s+", " ", str(task.text))
        return [story.cases for story in SETTINGS if story.cases in text]

    def shape(task):
        rows = [len(block.rows) for block in task.text.blocks if isinstance(block, Grid)]
        return stories(task), rows

    drawn = Exam(4, seed)
    first, *others = ([shape(each.task) for each in drawn.variant(n)] for n in drawn.variants)
    told = [story for stories, _ in first for story in stories]
    assert len(set(told)) == len(told) >= 6
    assert others == [first] * 3


def test_an_own_setting_displaces_ours_with_the_same_variables():
    ours = SETTINGS[0]
    hers = replace(ours, cases="Fälle aus Leipzig")
    for seed in range(4):
        texts = [str(each.task.text) for each in Exam(1, seed, own=OwnTasks({}, [hers])).variant(1)]
        assert sum(ours.x.label in text and ours.y.label in text for text in texts) == 1


def test_only_a_type_that_tells_a_story_uses_one_up():
    def silent(dice, setting):
        return Task(Document(Paragraph("Warum?")), [], Document())

    names = [f"t{number}" for number in range(len(SETTINGS) + 1)]
    assert Exam(1, 1, dict.fromkeys(names), own=own(**dict.fromkeys(names, silent))).points[0] == 4
    with pytest.raises(RechenwegError, match=f"„{names[-1]}“ ist kein Sachzusammenhang übrig"):
        Exam(1, 1, dict.fromkeys(names), own=own(**dict.fromkeys(names, KINDS["residuen"].make)))


def test_points_are_shared_as_whole_numbers():
    variant = Exam(1, 1, {"quadratsummen": 8, "tabelle": None}).variant(1)
    assert [[answer.points for answer in each.subtasks] for each in variant] == [[3, 3, 2], [2, 2]]


def test_variants_with_unequal_questions_are_refused():
    def make(dice, setting):
        return KINDS[dice.pick(["residuen", "quadratsummen"])].make(dice, setting)

    with pytest.raises(RechenwegError, match="„eigen“ stellt nicht immer gleich viele"):
        questions(Exam(20, 1, {"eigen": None}, own=own(eigen=make)))
