import pytest

from core import PlayKing, Queen, Wake, Waking, legal_moves, public_view
from core.events import KingPlayed, QueenSleptOn, QueenWoke, TurnEnded
from core.refusals import CardNotInHand, EmptyBed, WrongMoment
from tests.support.positions import cards, play, position, queens, told

ONLY_THE_DOG_SLEEPS = [
    "cat rose cake",
    "rainbow starfish heart",
    "moon sunflower",
    "ladybug peacock",
    "pancake",
]


def test_a_king_wakes_the_queen_in_the_chosen_bed():
    game = position("king", "", beds="moon heart")
    assert told(game, "king") == (KingPlayed(0),)
    assert told(game, "king", "wake 2") == (QueenWoke(0, Queen.HEART, 2), TurnEnded(0))
    game = play(game, "king", "wake 2")
    assert game.awake == (queens("heart"), ())
    assert 2 not in game.asleep
    assert game.to_move == 1


def test_the_hand_refills_only_once_the_bed_is_chosen():
    game = play(position("1 king 2 3 4", "", beds="moon", deck="wand"), "king")
    assert game.hands[0] == cards("1 2 3 4")
    assert play(game, "wake 1").hands[0] == cards("1 2 3 4 wand")


def test_no_king_no_wake():
    with pytest.raises(CardNotInHand):
        play(position("1 2 3 4 5", ""), "king")
    with pytest.raises(WrongMoment):
        play(position("king", ""), "wake 1")


@pytest.mark.parametrize("move", ["king", "discard 1", "allow"])
def test_after_a_king_a_bed_must_be_chosen(move):
    with pytest.raises(WrongMoment):
        play(position("king king 1", ""), "king", move)


@pytest.mark.parametrize("bed", [0, 12, 13])
def test_a_bed_without_a_sleeper_cannot_be_chosen(bed):
    with pytest.raises(EmptyBed) as refusal:
        play(position("king", "", awake=["", "moon"]), "king", f"wake {bed}")
    assert refusal.value.bed == bed


def test_whoever_wakes_rose_must_wake_one_more():
    game = play(position("king", "", beds="rose moon"), "king", "wake 1")
    assert game.pending == Waking(0)
    assert all(isinstance(move, Wake) for move in legal_moves(game))
    game = play(game, "wake 2")
    assert game.awake[0] == queens("rose moon")
    assert game.to_move == 1


def test_rose_brings_her_extra_queen_each_time_she_is_woken():
    game = position("potion", "king", awake=["", "rose"])
    assert play(game, "potion rose", "allow", "king", "wake 12").pending == Waking(1)


def test_rose_brings_no_extra_queen_when_she_has_ended_the_game():
    game = play(position("king", "", awake=["cake rainbow starfish moon"], beds="rose"), "king", "wake 1")
    assert game.winners == (0,)
    assert game.pending is None


@pytest.mark.parametrize(("held", "found"), [("cat", "dog"), ("dog", "cat")])
def test_a_rival_is_seen_and_sleeps_on_with_no_second_pick(held, found):
    game = position("king", "", awake=[held], beds=found)
    assert told(game, "king", "wake 1") == (QueenSleptOn(0, Queen(found), 1), TurnEnded(0))
    game = play(game, "king", "wake 1")
    assert game.awake[0] == queens(held)
    assert 1 in game.asleep
    assert public_view(game).known_beds[0] == found


def test_roses_extra_queen_may_be_a_rival_who_sleeps_on():
    game = play(position("king", "", awake=["cat"], beds="rose dog"), "king", "wake 1", "wake 2")
    assert game.awake[0] == queens("cat rose")
    assert game.to_move == 1


def test_another_player_may_wake_the_rival():
    assert play(position("king", "", awake=["", "cat"], beds="dog"), "king", "wake 1").awake[0] == queens(
        "dog"
    )


def test_a_king_is_legal_and_its_wake_compulsory_when_only_the_rival_sleeps():
    game = position("king", "", "", "", "", awake=ONLY_THE_DOG_SLEEPS)
    assert PlayKing() in legal_moves(game)
    assert legal_moves(play(game, "king")) == (Wake(1),)
    assert play(game, "king", "wake 1").to_move == 1
