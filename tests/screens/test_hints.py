"""The hint lights buttons on the asker's own hand."""

from copy import deepcopy

import pytest

import core
from tests.support.phones import family, greens, key_for, labels, screen_of, tap
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import random_play
from tgbot.common.words import Words
from tgbot.table import moments
from tgbot.table.actions import Action
from tgbot.table.model import Stage


def lit(screen):
    return [str(face.card) for face in screen.scene.cards if face.lit]


@pytest.mark.parametrize("stage", Stage)
def test_the_green_buttons_lead_to_the_hinted_move_and_nobody_else_sees_them(stage):
    followed = 0
    for played in random_play(family(stage, "Dad", always_ask=True), seed=4):
        if played.state.to_move != 0:
            continue
        table, hint = deepcopy(played), core.hint(core.view(played.state, 0))
        if stage is Stage.SUMS and len(getattr(hint.move, "cards", ())) > 2:
            continue
        moments.see(table, 1, table.last_event)
        tap(table, "💡")
        assert (main_screen(table), screen_of(table, 2)) == (main_screen(played), screen_of(played, 2))
        assert ("💡" in screen_of(table).text) is (stage is not Stage.LITTLE)
        for _ in range(3):
            if table.step == played.step:
                tap(table, greens(screen_of(table))[-1])
        assert table.state == core.apply(played.state, hint.move)[0]
        assert not table.choosing.hinted
        followed += 1
    assert followed > 10


@pytest.mark.parametrize("stage", [Stage.LITTLE, Stage.READER])
def test_a_hinted_sum_is_the_one_green_move(stage):
    table = family(stage, "Dad", state=position("3 9 1 dragon 4", ""))
    tap(table, "💡")
    *under_the_cards, ready_made = greens(screen_of(table))
    assert ready_made.label == "3 + 1 = 4"
    assert labels(under_the_cards) == (["3", "1", "4"] if stage is Stage.LITTLE else [])
    assert all(each.data == ready_made.data for each in under_the_cards)
    assert lit(screen_of(table)) == ["3", "1", "4"]


def test_a_child_who_finds_sums_alone_is_shown_where_to_start_and_the_next_card_but_not_the_answer():
    table = family(Stage.SUMS, "Dad", state=position("3 9 1 dragon 4", ""))
    tap(table, "💡")
    for number, nudge in (("3", "start"), ("1", "next")):
        screen = screen_of(table)
        assert labels(greens(screen)) == lit(screen) == [number]
        assert Words("en")(f"hint-sum-{nudge}") in screen.text
        assert "=" not in screen.text + "".join(key.label for row in screen.keyboard for key in row)
        tap(table, number)
    assert labels(greens(screen_of(table))) == ["9", "4"]
    tap(table, "4")
    assert greens(screen_of(table)) == [key_for(screen_of(table), Action.DROP)]
