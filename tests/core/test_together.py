"""The rulebook of Together."""

import json

import pytest

from core import (
    Card,
    Discard,
    Level,
    Night,
    PlayKing,
    Queen,
    Reason,
    Rule,
    candles_for,
    choose,
    deal,
    hint,
    public_view,
    refusals,
    view,
)
from core.computers.match import PLAYERS, Match
from core.events import Discarded, GameWon, NightEnded
from core.queens import CLASSIC_QUEENS
from core.records import replay
from tests.support.positions import cards, play, position, told


def night(*hands, rules=(), **more):
    return position(*hands, rules=(Rule.TOGETHER, *rules), **more)


def all_but(*sleepers, first="cat"):
    """The awake queens of two seats. The first seat holds `first`, and the second her rival."""
    others = [queen for queen in CLASSIC_QUEENS if queen not in (*sleepers, first)]
    return [first, " ".join(others)]


def test_the_deck_is_peaceful_and_hands_are_open():
    game = deal(3, seed=1, rules=[Rule.TOGETHER])
    assert game.deck == deal(3, seed=1, rules=[Rule.PEACEFUL]).deck
    assert public_view(game).open_hands == game.hands
    assert public_view(deal(3, seed=1)).open_hands == ()


def test_five_queens_or_fifty_points_end_nothing():
    game = play(night("king", "", awake=["cat pancake moon cake"], beds="heart"), "king", "wake 1")
    assert (len(game.awake[0]), game.winners, game.to_move) == (5, (), 1)


@pytest.mark.parametrize("discard", ["3", "king", "3 3"])
def test_one_or_two_cards_put_out_a_candle(discard):
    assert play(night("3 3 king", ""), f"discard {discard}").candles == 5


@pytest.mark.parametrize("moves", [["king", "wake 2"], ["jester"], ["discard 1 3 4"]])
def test_a_king_a_jester_and_a_sum_cost_none(moves):
    assert play(night("1 3 4 king jester", ""), *moves).candles == 6


def test_a_run_costs_none_where_it_is_allowed():
    assert play(night("4 5 6", "", rules=[Rule.RUNS]), "discard 4 5 6").candles == 6


def test_rose_brings_another_queen():
    assert play(night("king", "", beds="rose"), "king", "wake 1").to_move == 0


def test_sometimes_only_a_teammate_can_wake_the_last_queen():
    game = play(night("king", "king", awake=all_but("dog")), "king", "wake 1")
    assert (game.asleep, game.candles) == ((1,), 6)
    assert told(game, "king", "wake 1")[-1] == GameWon((0, 1))


def test_the_last_candle_ends_the_game_with_no_winner():
    game = night("3", "", candles=1)
    assert told(game, "discard 3") == (Discarded(0, (Card.THREE,)), NightEnded())
    over = play(game, "discard 3")
    assert (over.candles, over.winners, over.to_move) == (0, (), None)
    with pytest.raises(refusals.GameOver):
        play(over, "king")


def test_the_big_deck_has_sixteen_to_wake():
    assert public_view(night("", "", rules=[Rule.DELUXE])).goal.queens == len(Queen)


def replayed(**record):
    return replay(json.dumps({"players": 2} | record))


def test_a_record_has_six_candles_unless_it_says_otherwise():
    assert replayed(rules=["together"])["candles"] == 6
    card = replayed(rules=["together"])["hands"][0][0]
    over = replayed(rules=["together"], candles=1, moves=[f"discard {card}"])
    assert (over["candles"], over["to_move"], over["winners"]) == (0, None, [])


def test_other_records_know_no_candles():
    assert "candles" not in replayed()
    assert replayed(candles=6) == {"error": "candles need the rule together"}


@pytest.mark.parametrize("candles", [0, -1, 100])
def test_a_night_has_from_1_to_99_candles(candles):
    assert "from 1 to 99" in replayed(rules=["together"], candles=candles)["error"]


def test_the_hint_spares_a_candle():
    given = hint(view(night("1 3 4 9 9", ""), 0))
    assert (given.move, given.reason) == (Discard(cards("1 3 4")), Reason.SAVE_CANDLE)


def computer_plays(game):
    return choose(Level.GENTLE, view(game, 0), luck=0, people=[1])


def test_a_computer_makes_its_sum_before_it_wakes_a_queen():
    assert computer_plays(night("king 1 3 4", "")) == Discard(cards("1 3 4"))


def test_a_computer_leaves_the_last_queen_to_a_person_if_the_candles_allow():
    hands, awake = ("king 7 8 9", "king"), all_but("moon")
    assert isinstance(computer_plays(night(*hands, awake=awake)), Discard)
    assert computer_plays(night(*hands, awake=awake, candles=2)) == PlayKing()
    assert computer_plays(night(hands[0], "", awake=awake)) == PlayKing()


@pytest.mark.parametrize("players", [2, 5])
def test_the_long_night_forgives_missed_sums_and_the_short_one_is_a_toss_up(players):
    def rate(length, player):
        match = Match(players, 1, (Rule.TOGETHER,), candles_for(length, players))
        return match.play(PLAYERS[player], PLAYERS[player], range(300)).win_rate

    assert rate(Night.LONG, "dreamy") > 0.8
    assert 0.35 < rate(Night.SHORT, "greedy") < 0.65
