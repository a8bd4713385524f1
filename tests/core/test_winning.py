import pytest

from core import Card, Queen, Rule, deal, legal_moves, public_view
from core.events import GameWon, QueenWoke
from core.refusals import GameOver, ProtectedQueen
from core.rulebook import rulebook
from tests.support.positions import play, position, told


def after_waking(queen, *awake, players=2, rules=()):
    game = position("king", *[""] * (players - 1), awake=awake, beds=queen, rules=rules)
    return play(game, "king", "wake 1")


@pytest.mark.parametrize("players", [2, 3])
def test_two_or_three_players_need_5_queens_or_50_points(players):
    assert after_waking("moon", "rose cake rainbow starfish", players=players).winners == (0,)
    assert after_waking("heart", "cat pancake", players=players).winners == (0,)
    assert after_waking("moon", "heart cake peacock", players=players).winners == ()


@pytest.mark.parametrize("players", [4, 5])
def test_four_or_five_players_need_4_queens_or_40_points(players):
    assert after_waking("starfish", "rose cake rainbow", players=players).winners == (0,)
    assert after_waking("heart", "moon peacock", players=players).winners == (0,)
    assert after_waking("heart", "moon cake", players=players).winners == ()


def test_a_stolen_queen_wins_at_once():
    game = position("knight", "", awake=["cat pancake", "heart"])
    assert play(game, "knight heart", "allow").winners == (0,)


def test_nobody_draws_or_moves_after_a_win():
    game = position("king", "", awake=["cat pancake"], beds="heart")
    assert told(game, "king", "wake 1") == (QueenWoke(0, Queen.HEART, 1), GameWon((0,)))
    game = play(game, "king", "wake 1")
    assert len(game.hands[0]) == 4
    assert (game.to_move, legal_moves(game)) == (None, ())
    with pytest.raises(GameOver):
        play(game, "discard 10")


def test_when_the_last_queen_wakes_the_most_points_wins():
    awake = "rose rainbow", "heart cat", "dog moon", "pancake sunflower", "ladybug peacock starfish"
    assert after_waking("cake", *awake, players=5).winners == (1,)


def test_equal_points_share_the_win():
    awake = "cake rainbow", "heart moon", "cat pancake", "dog sunflower", "ladybug peacock starfish"
    assert after_waking("rose", *awake, players=5).winners == (1, 2)


def test_under_queens_only_points_do_not_count():
    rules = [Rule.QUEENS_ONLY]
    assert public_view(deal(2, seed=1, rules=rules)).goal.points is None
    assert after_waking("heart", "cat pancake moon", rules=rules).winners == ()
    assert after_waking("moon", "rose cake rainbow starfish", rules=rules).winners == (0,)


def test_under_queens_only_the_most_queens_wins_when_all_are_awake_and_ties_are_shared():
    awake = "rose rainbow", "heart cat", "dog moon", "pancake sunflower", "ladybug peacock starfish"
    assert after_waking("cake", *awake, players=5, rules=[Rule.QUEENS_ONLY]).winners == (0, 4)


def test_peaceful_takes_every_attack_and_defence_out_of_the_deck():
    deck = rulebook([Rule.PEACEFUL]).deck
    assert len(deck) == 53
    assert {card for card in deck if not card.number} == {Card.KING, Card.JESTER}


def test_deluxe_adds_four_queens_and_two_kings_and_leaves_the_goal():
    rules = [Rule.DELUXE]
    added = {queen: queen.points for queen in rulebook(rules).queens[12:]}
    assert added == {"book": 15, "butterfly": 10, "strawberry": 10, "ice_cream": 5}
    assert rulebook(rules).deck.count(Card.KING) == 10
    table = public_view(deal(2, seed=1, rules=rules))
    assert (table.bed_count, table.goal.queens, table.goal.points) == (16, 5, 50)


@pytest.mark.parametrize("attack", ["knight", "potion"])
def test_strawberry_cannot_be_stolen_or_put_to_sleep(attack):
    with pytest.raises(ProtectedQueen):
        play(position(attack, "", awake=["", "strawberry"], rules=[Rule.DELUXE]), f"{attack} strawberry")
