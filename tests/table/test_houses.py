"""Number houses: which floors light, which riddles come, and when the parent is offered another step."""

from itertools import combinations
from random import Random

import pytest

from tgbot.table import houses
from tgbot.table.houses import FLOORS, STREET, Floor
from tgbot.table.model import Adding, Child
from tgbot.table.sums import Worked


def answer(child, *first_tries, addends=(4, 2)):
    for first_try in first_tries:
        houses.note(child, child.adding, Worked(addends, bool(first_try)))
    return child


def at(step):
    return Child(1, adding=step)


def test_the_street_has_nine_houses_and_a_floor_for_each_pair():
    assert (list(STREET), len(set(FLOORS))) == (list(range(2, 11)), 25)
    assert STREET[6] == (Floor(5, 1), Floor(4, 2), Floor(3, 3))


def test_only_a_first_try_at_two_numbers_lights_a_floor():
    child = answer(at(Adding.TOTAL), 0)
    answer(child, 1, addends=(3, 2, 1))
    assert (child.houses.lit, child.houses.missed) == ({}, {"4+2": 1})
    assert (answer(child, 1, 1).houses.lit, child.houses.missed) == ({"4+2": 2}, {})


def test_riddles_go_to_missed_floors_and_then_to_dark_ones():
    child = answer(at(Adding.TOTAL), 1, 0, addends=(9, 1))
    answer(child, 1, addends=(1, 1))
    assert set(houses.riddles(child.houses, Random(1))) == {(9, 1), (2, 1), (3, 1), (2, 2), (4, 1)}


@pytest.mark.parametrize("step", list(Adding)[1:])
def test_every_riddle_has_exactly_one_right_answer(step):
    for seed in range(20):
        for floor in FLOORS:
            riddle = houses.riddle(floor, step, Random(seed))
            known, total = [each for each in riddle.shown[:-1] if each], riddle.shown[-1]
            tries = list(combinations(riddle.answers, len(riddle.hidden)))
            right = [
                each
                for each in tries
                if (sum(known) + sum(each) == total if total else each == (sum(known),))
            ]
            assert [sorted(each) for each in right] == [sorted(riddle.solution)]


def test_a_finished_house_is_celebrated_once():
    child = answer(at(Adding.TOTAL), 1, addends=(3, 1))
    assert houses.celebrate(child.houses) == []
    answer(child, 1, addends=(2, 2))
    assert [houses.celebrate(child.houses) for _ in range(2)] == [[4], []]


def test_eight_out_of_ten_offer_the_next_step_once_and_change_nothing():
    child = answer(at(Adding.TOTAL), 1, 1, 0, 1, 1, 1, 0, 1, 1)
    assert houses.offer(child) is None
    assert (houses.offer(answer(child, 1)), child.adding) == (Adding.MISSING, Adding.TOTAL)
    child.houses.offer = None
    assert houses.offer(answer(child, *[1] * 20)) is None


@pytest.mark.parametrize(("step", "tries"), [(Adding.TOTAL, [1, 1, 0] * 3 + [1]), (Adding.ALONE, [1] * 10)])
def test_seven_out_of_ten_offer_nothing_nor_does_the_last_step(step, tries):
    assert houses.offer(answer(at(step), *tries)) is None


def test_a_run_of_misses_offers_the_step_before():
    child = answer(at(Adding.MISSING), 0, 0, 0, 1, 0, 0, 0)
    assert houses.offer(child) is None
    assert (houses.offer(answer(child, 0)), child.adding) == (Adding.TOTAL, Adding.MISSING)


def test_an_offer_lapses_when_the_parent_changes_the_step():
    child = answer(at(Adding.TOTAL), *[1] * 10)
    child.adding = Adding.ALONE
    assert houses.offer(child) is None
