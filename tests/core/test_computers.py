from fractions import Fraction
from random import Random

import pytest

from core import Card, Discard, Level, PlayKnight, PlayPotion, Queen, Wake, choose, hint, view
from core.computers.match import PLAYERS, Match, Score
from core.records import parse_move
from tests.support.positions import play, position, random_game


def choices(name, game):
    """Every move that this player is seen to make here."""
    return {PLAYERS[name](view(game, game.to_move), Random(seed)) for seed in range(300)}


def moves(*texts):
    return set(map(parse_move, texts))


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("jester potion knight king", ["king"]),
        ("jester potion knight", ["knight moon", "knight peacock"]),
        ("jester potion 1 2 3", ["potion dog"]),
        ("jester 1 2 3 6", ["jester"]),
        ("1 2 3 6 6", ["discard 1 2 3 6"]),
        ("1 2 3 5 wand", ["discard 1 2 3", "discard 2 3 5"]),
        ("wand wand dragon dragon 7", ["discard 7"]),
        ("wand wand wand dragon dragon", ["discard wand", "discard dragon"]),
    ],
)
def test_greedy_plays_the_first_that_it_can_and_breaks_ties_at_random(hand, expected):
    game = position(hand, "", awake=["cat", "cake moon dog peacock"])
    assert choices("greedy", game) == moves(*expected)


def test_child_plays_a_king_if_it_has_one_and_otherwise_anything():
    assert choices("child", position("king jester", "")) == moves("king")
    game = position("knight jester 1 2 3", "", awake=["", "moon"])
    assert choices("child", game) == set(view(game, 0).moves)


def test_random_plays_anything_even_with_a_king_or_a_defence():
    game = position("king knight 1 2 3", "dragon", awake=["", "moon"])
    assert choices("random", game) == set(view(game, 0).moves)
    assert choices("random", play(game, "knight moon")) == moves("defend", "allow")


@pytest.mark.parametrize("name", ["greedy", "child"])
def test_a_yardstick_remembers_no_bed(name):
    game = play(position("potion", "king", awake=["", "heart"]), "potion heart", "allow", "king")
    assert choices(name, game) == set(map(Wake, range(1, 13)))


@pytest.mark.parametrize("name", ["greedy", "child", "normal", "strong"])
def test_all_but_gentle_and_random_always_defend(name):
    game = play(position("knight", "dragon", awake=["", "moon"]), "knight moon")
    assert choices(name, game) == moves("defend")


def test_gentle_never_throws_a_king_away_or_attacks_a_persons_only_queen():
    states = [state for seed in range(60) for state in random_game(2 + seed % 4, seed)[:-1]]
    attacks = 0
    for luck, state in enumerate(states):
        seen = view(state, state.to_move)
        move = choose(Level.GENTLE, seen, luck=luck, people=range(5))
        assert not (isinstance(move, Discard) and Card.KING in move.cards)
        if isinstance(move, PlayKnight | PlayPotion):
            attacks += 1
            assert len(state.awake[seen.public.owner(move.queen)]) > 1
    assert 0 < attacks < len(states) / 20


def test_gentle_with_five_kings_plays_one():
    assert choices("gentle", position("king king king king king", "")) == moves("king")


def test_gentle_may_take_another_computers_only_queen():
    seen = view(position("knight", "", "", awake=["", "cake", "moon"]), 0)
    chosen = {choose(Level.GENTLE, seen, luck=luck, people=[1]) for luck in range(200)}
    assert {move for move in chosen if isinstance(move, PlayKnight)} == {PlayKnight(Queen.MOON)}


def test_normal_remembers_a_good_queens_bed_for_a_round_and_strong_for_ever():
    game = play(position("potion 1 2", "king 3 4", awake=["", "heart"]), "potion heart", "allow")
    assert choices("normal", play(game, "king")) == moves("wake 12")
    later = play(game, "discard 3", "discard 1", "discard 4", "discard 2", "king")
    assert len(choices("normal", later)) == 12
    assert choices("strong", later) == moves("wake 12")


@pytest.mark.parametrize("name", ["normal", "strong"])
def test_a_rival_just_seen_is_left_asleep(name):
    game = position("king king", "1", awake=["cat"], beds="dog")
    assert Wake(1) not in choices(name, play(game, "king", "wake 1", "discard 1", "king"))


def test_nobody_chooses_for_a_seat_that_is_not_awaited():
    seen = view(position("", ""), 1)
    with pytest.raises(ValueError, match="not waiting for seat 1"):
        choose(Level.NORMAL, seen, luck=1, people=[])
    with pytest.raises(ValueError, match="not waiting for seat 1"):
        hint(seen)


@pytest.mark.parametrize(
    ("one", "others", "players", "games", "low", "high"),
    [
        ("random", "greedy", 2, 500, 0.0, 0.05),
        ("child", "greedy", 2, 500, 0.12, 0.22),
        ("child", "gentle", 2, 2000, 0.60, 0.70),
        ("normal", "greedy", 2, 3000, 0.45, 0.51),
        ("strong", "greedy", 2, 2000, 0.525, 1),
        ("strong", "greedy", 4, 1000, 0.25, 1),
    ],
)
def test_each_player_wins_as_often_as_it_should(one, others, players, games, low, high):
    assert low < Match(players).play(PLAYERS[one], PLAYERS[others], range(games)).win_rate < high


def test_a_match_rotates_the_seats():
    seats = []

    def watcher(seen, luck):
        seats.append(seen.seat)
        return PLAYERS["greedy"](seen, luck)

    Match(players=3).play(watcher, PLAYERS["greedy"], range(3))
    assert list(dict.fromkeys(seats)) == [0, 1, 2]


def test_a_shared_win_counts_as_a_share():
    match = Match(players=5, rules=("queens_only", "peaceful"))
    wins = {match.play(PLAYERS["greedy"], PLAYERS["greedy"], [game]).wins for game in range(200)}
    assert {0, Fraction(1, 2), 1} <= wins


def test_the_interval_is_wilsons():
    assert Score(games=100, wins=Fraction(50)).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Score(games=10, wins=Fraction(0)).interval == pytest.approx((0, 0.2775), abs=1e-4)
