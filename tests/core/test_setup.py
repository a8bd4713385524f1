from collections import Counter

import pytest

from core import Card, Queen, Rule, deal, public_view, view
from core.rulebook import rulebook
from tests.support.positions import cards


def test_the_deck_has_67_cards():
    pictures = {"king": 8, "jester": 5, "knight": 4, "potion": 4, "wand": 3, "dragon": 3}
    assert Counter(rulebook().deck) == pictures | {str(number): 4 for number in range(1, 11)}


def test_the_twelve_queens_are_worth_5_to_20_points():
    assert {queen: queen.points for queen in rulebook().queens} == {
        **dict.fromkeys(["rose", "cake", "rainbow", "starfish"], 5),
        **dict.fromkeys(["moon", "sunflower", "ladybug", "peacock"], 10),
        **dict.fromkeys(["cat", "dog", "pancake"], 15),
        "heart": 20,
    }


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_gets_five_cards_and_every_queen_sleeps(players):
    game = deal(players, seed=1)
    assert [len(hand) for hand in game.hands] == [5] * players
    assert game.asleep == tuple(range(1, 13))
    assert game.awake == ((),) * players


def test_a_stacked_deck_is_dealt_five_at_a_time_from_the_top():
    game = deal(2, seed=1, deck=rulebook().deck)
    assert game.hands == (cards("king king king king king"), cards("king king king jester jester"))


def test_any_seat_may_move_first():
    assert deal(3, seed=1, first=2).to_move == 2


def test_the_seed_decides_the_deal():
    assert deal(2, seed=1) == deal(2, seed=1)
    assert deal(2, seed=1).deck != deal(2, seed=2).deck
    assert deal(2, seed=1).deck != deal(2, seed=-1).deck
    assert deal(2, seed=1).beds != deal(2, seed=2).beds


def test_every_queen_is_as_likely_to_sleep_in_any_bed():
    places = Counter(pair for seed in range(2400) for pair in enumerate(deal(2, seed=seed).beds))
    assert len(places) == 144
    assert all(140 < count < 260 for count in places.values())


def test_the_order_of_house_rules_does_not_matter():
    assert deal(2, seed=1, rules=[Rule.DELUXE, Rule.RUNS, Rule.RUNS]).rules == (Rule.RUNS, Rule.DELUXE)


def test_a_seat_sees_its_own_hand_and_has_moves_only_when_awaited():
    game = deal(2, seed=1)
    assert [view(game, seat).hand for seat in (0, 1)] == list(game.hands)
    assert view(game, 0).moves
    assert view(game, 1).moves == ()
    assert view(game, 1).public == public_view(game)


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="seats count from 0 to 1"):
        view(deal(2, seed=1), seat)


@pytest.mark.parametrize(
    ("players", "setup", "message"),
    [
        (1, {}, "for 2 to 5 players, not 1"),
        (6, {}, "for 2 to 5 players, not 6"),
        (2, {"first": 2}, "a seat from 0 to 1, not 2"),
        (2, {"rules": ["fast"]}, "'fast' is not a valid Rule"),
        (2, {"deck": [*rulebook().deck[1:], Card.TEN]}, "missing 1 × king; extra 1 × 10"),
        (2, {"queens": [*rulebook().queens, Queen.BOOK]}, "all 12 for these rules: extra 1 × book"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(players, setup, message):
    with pytest.raises(ValueError, match=message):
        deal(players, seed=1, **setup)
