import pytest

from core import Card, Waking
from core.events import JesterPlayed
from core.refusals import CardNotInHand
from tests.support.positions import cards, play, position, queens, told, with_deck_of


@pytest.mark.parametrize("picture", ["king", "jester", "knight", "potion", "wand", "dragon"])
def test_a_picture_card_is_kept_and_the_player_moves_again(picture):
    game = position("jester 1 2 3 4", "", deck=picture)
    assert told(game, "jester") == (JesterPlayed(0, Card(picture), None),)
    game = play(game, "jester")
    assert game.hands[0] == cards(f"1 2 3 4 {picture}")
    assert (game.pending, game.to_move) == (None, 0)


@pytest.mark.parametrize(
    ("players", "turn", "number", "reached"),
    [(2, 0, 1, 0), (2, 0, 2, 1), (2, 1, 7, 1), (3, 0, 3, 2), (3, 2, 2, 0), (4, 1, 10, 2), (5, 3, 6, 3)],
)
def test_a_number_counts_seats_with_the_player_as_one(players, turn, number, reached):
    hands = ["jester" if seat == turn else "" for seat in range(players)]
    game = position(*hands, deck=str(number), turn=turn)
    assert told(game, "jester") == (JesterPlayed(turn, Card(str(number)), reached),)
    assert play(game, "jester").pending == Waking(reached)


def test_the_seat_reached_wakes_a_queen_and_play_goes_on_after_the_jesters_seat():
    game = play(position("jester 1 1 1 1", "", "", deck="3 wand", beds="moon"), "jester", "wake 1")
    assert game.awake == ((), (), queens("moon"))
    assert game.discards == cards("jester 3")
    assert game.hands[0] == cards("1 1 1 1 wand")
    assert game.to_move == 1


def test_rose_woken_by_a_jester_brings_her_extra_queen_to_the_seat_reached():
    game = play(position("jester", "", deck="2", beds="rose moon"), "jester", "wake 1", "wake 2")
    assert game.awake == ((), queens("rose moon"))


def test_a_rival_found_by_a_jester_sleeps_on():
    game = play(position("jester", "", awake=["", "dog"], deck="2", beds="cat"), "jester", "wake 1")
    assert game.awake == ((), queens("dog"))
    assert (game.pending, game.to_move) == (None, 1)


def test_a_jester_can_win_the_game_for_someone_else():
    game = position("jester", "", awake=["", "heart cat moon"], deck="2", beds="cake")
    assert play(game, "jester", "wake 1").winners == (1,)


def test_a_jester_on_an_empty_deck_is_shuffled_in_before_the_card_is_turned():
    game = play(with_deck_of(0, position("jester", "")), "jester")
    assert game.shuffles == 1
    assert len(game.deck) == 57


def test_no_jester_no_count():
    with pytest.raises(CardNotInHand):
        play(position("king", ""), "jester")
