"""The story of the last round, and what a watcher can remember."""

from core import Queen, public_view
from core.events import Discarded, KingPlayed, TurnEnded
from tests.support.positions import cards, play, position


def test_the_story_is_the_last_round_and_the_turn_under_way():
    game = play(position("1 3", "2 king"), "discard 1", "discard 2", "discard 3", "king")
    assert public_view(game).story == (
        *(Discarded(1, cards("2")), TurnEnded(1)),
        *(Discarded(0, cards("3")), TurnEnded(0)),
        KingPlayed(1),
    )


def test_a_bed_is_known_only_once_its_queen_has_been_seen():
    game = play(position("king", "", beds="cake moon"), "king", "wake 2")
    assert public_view(game).known_beds == (None, Queen.MOON) + (None,) * 10


def test_a_card_turned_up_by_a_jester_is_known_until_it_is_played():
    game = play(position("jester", "", deck="king"), "jester")
    assert game.clues[0].shown == cards("king")
    assert play(game, "king").clues[0].shown == ()


def test_an_undefended_attack_is_remembered_until_one_is_defended():
    game = position("knight knight", "1", awake=["", "moon cake"], deck="2 dragon")
    game = play(game, "knight moon", "allow", "discard 1")
    assert (game.clues[1].allowed_knight_at, game.clues[1].allowed_potion_at, game.clues[1].spent) == (
        0,
        None,
        1,
    )
    assert play(game, "knight cake", "defend").clues[1].allowed_knight_at is None
