"""Whose cards a shared phone may show."""

import pytest

import core
from tests.support.positions import cards, position
from tests.support.tables import NOW, dealt, lobby_of
from tgbot.table import actions, lobby, play, views
from tgbot.table.actions import Action, Choice
from tgbot.table.model import Child, Person

MUM = Person(1, name="Mum")


def shared_phone(*, secret_cards=True, turn=0, **settings):
    """Mum, Dad on a phone of his own, and Mum's child."""
    table = lobby_of("Mum", "Dad", **settings)
    lobby.seat_child(table, MUM, Child(1, mascot="frog")).secret_cards = secret_cards
    return dealt(table, position("1", "2", "3", turn=turn))


def hand_on_mums_phone(table):
    view = views.private(table, table.phone(MUM.user)).view
    return view and view.hand


def peek(table):
    actions.take(table, MUM.user, table.step, Choice(Action.PEEK), NOW)


@pytest.mark.parametrize("last_holder", [0, 2], ids=["the grown-up", "the child"])
def test_secret_cards_are_not_shown_between_turns(last_holder):
    table = shared_phone(turn=1)
    table.phone(MUM.user).holder = table.seats[last_holder].id
    assert hand_on_mums_phone(table) is None


def test_secret_cards_are_shown_only_from_the_peek_to_the_move():
    table = shared_phone(turn=2)
    assert hand_on_mums_phone(table) is None
    peek(table)
    assert hand_on_mums_phone(table) == table.state.hands[2]

    play.make_move(table, core.Discard(cards("3")), NOW)
    assert hand_on_mums_phone(table) is None
    peek(table)
    assert hand_on_mums_phone(table) == table.state.hands[0]

    play.make_move(table, core.Discard(cards("1")), NOW)
    assert hand_on_mums_phone(table) is None


@pytest.mark.parametrize("options", [{"secret_cards": False}, {"open_hands": True}], ids=str)
def test_without_secrets_a_phone_shows_its_last_hand_between_turns(options):
    table = shared_phone(**options)
    play.make_move(table, core.Discard(cards("1")), NOW)
    assert hand_on_mums_phone(table) == table.state.hands[0]
