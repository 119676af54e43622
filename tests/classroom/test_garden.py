from random import Random

import pytest

from addends.classroom.garden import class_garden, own_garden, tended_since
from addends.learning.asking.questions import next_question
from addends.learning.asking.tending import question_for
from addends.learning.attempts import Attempt
from addends.learning.child.model import ChildModel
from addends.learning.child.plants import PLANTS, Stage, plant_of
from addends.learning.evidence import evidence_of
from addends.store.ages import DAY
from addends.store.learners.progress import save_attempts
from addends.store.opening import open_database

NOW = 1_790_000_000
RIGHT, WRONG = (Attempt("total", (13, -8), 5, is_right) for is_right in (True, False))
HELPED = Attempt("total", (13, -5), 8, True, hinted=True)


@pytest.fixture(params=["sqlite", "postgres"])
def connection(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
    with open_database(tmp_path, url) as database, database.writing() as connection:
        yield connection


def save(connection, learner, attempts, at=NOW):
    save_attempts(connection, [(learner, None, "sums", "1", at, each) for each in attempts])


def thirteen_less_five(garden):
    return next(each for each in garden.plants if each.plant.label == "13 − 5")


def test_a_plant_sprouts_when_met_and_flowers_only_when_known():
    model, stages = ChildModel(), []
    for attempt in (WRONG, *[HELPED] * 6, *[RIGHT] * 9, *[WRONG] * 9):
        model.observe(attempt)
        stages.append(model.growth(PLANTS["subtract_5_8"]).stage)
    assert stages[:8] == [Stage.SPROUT, Stage.LEAVES, *[Stage.BUD] * 6]
    assert Stage.FLOWER in stages and stages[-10:] == [Stage.BLOOM] * 10


def test_every_sum_waters_a_plant_and_none_wilts_as_a_child_forgets():
    model, random = ChildModel(), Random(1)
    for number in range(600):
        question = next_question(model, 100, random)
        attempt = question.attempt(question.answer + (number > 400 and random.random() < 0.7))
        plant = plant_of(evidence_of(attempt).topic)
        before = model.growth(plant).stage
        model.observe(attempt)
        assert model.growth(plant).stage >= max(before, Stage.SPROUT)


def test_tending_any_plant_brings_it_to_flower():
    random = Random(1)
    for plant in PLANTS.values():
        model = ChildModel()
        for place in list(range(5)) * 8:
            question = question_for(plant, place, 100, random) or next_question(model, 100, random)
            model.observe(question.attempt(question.answer))
        assert model.growth(plant).stage >= Stage.FLOWER, plant


def test_each_sitting_brings_a_visitor_and_a_class_shares_what_a_few_know(connection):
    save(connection, "1", [RIGHT] * 12, NOW - DAY)
    rested = own_garden(connection, "1", NOW)
    save(connection, "1", [RIGHT])
    visited = own_garden(connection, "1", NOW)
    assert [(each.visitors, each.watered) for each in (rested, visited)] == [(1, 0), (2, 1)]
    assert [(each.plant.label, each.grew) for each in tended_since(connection, "1", NOW)] == [
        ("13 − 5", False)
    ]
    for later, visitors in ((600, 2), (3600, 3)):
        save(connection, "1", [RIGHT], NOW + later)
        assert own_garden(connection, "1", NOW + later).visitors == visitors

    pupils = [str(number) for number in range(1, 31)]
    assert thirteen_less_five(class_garden(connection, pupils, NOW)).stage == Stage.SPROUT
    for learner in pupils[1:5]:
        save(connection, learner, [RIGHT] * 12)
    for members in (pupils[:9], pupils):
        assert thirteen_less_five(class_garden(connection, members, NOW)).stage == Stage.BLOOM
    assert class_garden(connection, [], NOW).flowers == 0
