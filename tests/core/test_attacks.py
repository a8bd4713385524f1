import pytest

from core import Allow, Attack, Card, Defend, Discard, PlayKnight, PlayPotion, Queen, legal_moves, public_view
from core.events import Attacked, Defended, QueenPutToSleep, QueenStolen, TurnEnded
from core.refusals import CardNotInHand, NotATarget, RivalQueens, WrongMoment
from tests.support.positions import cards, play, position, queens, told

each_attack = pytest.mark.parametrize("attack", ["knight", "potion"])
each_defence = pytest.mark.parametrize(("attack", "defence"), [("knight", "dragon"), ("potion", "wand")])


def test_a_knight_takes_an_opponents_queen():
    game = position("knight", "", awake=["", "moon heart"])
    assert told(game, "knight heart") == (Attacked(0, Card.KNIGHT, 1, Queen.HEART),)
    assert told(game, "knight heart", "allow") == (QueenStolen(0, 1, Queen.HEART), TurnEnded(0))
    assert play(game, "knight heart", "allow").awake == (queens("heart"), queens("moon"))


def test_a_potion_returns_a_queen_to_the_bed_she_was_woken_from_and_everyone_is_told_which():
    game = play(position("king", "potion", beds="moon cake heart"), "king", "wake 3", "potion heart")
    assert told(game, "allow") == (QueenPutToSleep(1, 0, Queen.HEART, 3), TurnEnded(1))
    game = play(game, "allow")
    assert game.awake == ((), ())
    assert game.asleep == tuple(range(1, 13))
    assert public_view(game).known_beds[2] is Queen.HEART


@each_defence
def test_a_defence_keeps_the_queen_and_both_cards_are_discarded(attack, defence):
    game = play(position(attack, defence, awake=["", "moon"]), f"{attack} moon")
    assert told(game, "defend") == (Defended(1, Card(defence), 0, Queen.MOON), TurnEnded(0))
    game = play(game, "defend")
    assert game.awake == ((), queens("moon"))
    assert game.discards == cards(f"{attack} {defence}")


@pytest.mark.parametrize(
    ("attack", "wrong", "right"), [("knight", "wand", "dragon"), ("potion", "dragon", "wand")]
)
def test_only_a_dragon_stops_a_knight_and_only_a_wand_a_potion(attack, wrong, right):
    with pytest.raises(CardNotInHand) as refusal:
        play(position(attack, wrong, awake=["", "moon"]), f"{attack} moon", "defend")
    assert refusal.value.card == right


@each_defence
def test_defence_is_optional(attack, defence):
    game = play(position(attack, defence, awake=["", "moon"]), f"{attack} moon")
    assert legal_moves(game) == (Defend(), Allow())
    assert defence in play(game, "allow").hands[1]


def test_the_game_waits_even_for_a_target_who_has_no_defence():
    game = play(position("knight", "", "", awake=["", "", "moon"]), "knight moon")
    assert game.pending == Attack(Card.KNIGHT, 0, 2, Queen.MOON)
    assert game.to_move == 2
    assert legal_moves(game) == (Allow(),)


def test_the_attacker_draws_before_the_defender():
    game = position("dragon", "knight", awake=["moon"], deck="king jester", turn=1)
    game = play(game, "knight moon", "defend")
    assert [hand[-1] for hand in game.hands] == [Card.JESTER, Card.KING]


def test_play_goes_on_after_the_attackers_seat():
    game = position("knight", "", "dragon", "", awake=["", "", "moon"])
    assert play(game, "knight moon", "defend").to_move == 1


def test_the_target_must_answer_and_nobody_answers_unasked():
    game = position("knight dragon", "king", awake=["", "moon"])
    with pytest.raises(WrongMoment):
        play(game, "knight moon", "king")
    with pytest.raises(WrongMoment):
        play(game, "defend")


@each_attack
def test_an_attack_needs_its_card(attack):
    with pytest.raises(CardNotInHand):
        play(position("", "", awake=["", "moon"]), f"{attack} moon")


@each_attack
@pytest.mark.parametrize("queen", ["moon", "heart", "book"], ids=["own", "asleep", "not in play"])
def test_only_an_opponents_awake_queen_is_a_target(attack, queen):
    with pytest.raises(NotATarget):
        play(position(attack, "", awake=["moon", "cake"]), f"{attack} {queen}")


@each_attack
def test_an_attack_with_no_target_can_only_be_discarded(attack):
    moves = legal_moves(position(attack, "", awake=["moon"]))
    assert all(isinstance(move, Discard) for move in moves)
    assert Discard(cards(attack)) in moves


@pytest.mark.parametrize(("held", "rival"), [("cat", "dog"), ("dog", "cat")])
def test_a_rival_queen_cannot_be_stolen_but_can_be_put_to_sleep(held, rival):
    game = position("knight potion", "", awake=[held, rival])
    assert PlayKnight(Queen(rival)) not in legal_moves(game)
    assert PlayPotion(Queen(rival)) in legal_moves(game)
    with pytest.raises(RivalQueens):
        play(game, f"knight {rival}")


def test_a_stolen_rose_brings_no_extra_queen():
    game = play(position("knight", "", awake=["", "rose"]), "knight rose", "allow")
    assert (game.pending, game.to_move) == (None, 1)
