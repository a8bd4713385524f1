"""An empty toast also answers the ignored half of a double tap, so it does not always prove a move."""

from dataclasses import dataclass

import pytest

from tests.chaos.taps import Touch, accepted
from tgbot.playground.messages import Toast


@dataclass(eq=False)
class Answered:
    answered_at: float
    toast = Toast()
    chat_id = 1


@pytest.mark.parametrize("is_resent", [False, True])
def test_a_tap_may_be_ignored_behind_one_that_was_sent_again_before_its_answer(is_resent):
    first, second = Answered(2), Answered(6)
    again = [Touch(first, "next", 1, is_resent=True)] if is_resent else []
    touches = [Touch(first, "next", 0), *again, Touch(second, "move", 5)]

    assert (second in accepted(touches, kills=[], time_scale=1)) is not is_resent


def test_a_tap_may_be_ignored_behind_one_that_a_refused_tap_overtook():
    slow, refused, last = Answered(5), Answered(2), Answered(6)
    touches = [Touch(slow, "react", 0), Touch(refused, "move", 1), Touch(last, "move", 4)]

    assert last not in accepted(touches, kills=[], time_scale=1)
