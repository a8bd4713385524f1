"""Which second taps only repeat the first."""

import pytest

from tests.support.tables import NOW, later, lobby_of
from tgbot.table import double_taps
from tgbot.table.double_taps import REACTION

PAGE = ""


@pytest.mark.parametrize(
    ("first", "second", "is_repeat"),
    [
        (PAGE, PAGE, True),
        (PAGE, "2", True),
        ("2", "2", True),
        ("2", "3", False),
        ("2", PAGE, True),  # A tick brings the button that discards under the finger.
        (REACTION, REACTION, False),
        (REACTION, PAGE, True),
    ],
)
def test_only_another_card_or_another_reaction_may_follow_at_once(first, second, is_repeat):
    table = lobby_of("Mum", "Dad")
    double_taps.note(table, 1, NOW, first)
    assert double_taps.is_repeat(table, 1, later(0.7), second) is is_repeat
    assert not double_taps.is_repeat(table, 1, later(1), second)
    assert not double_taps.is_repeat(table, 2, NOW, second)
