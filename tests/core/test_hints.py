"""How the strong player thinks: each reason in a position that calls for it."""

from msgspec.structs import replace

from core import Hint, Queen, Reason, hint, view
from core.records import parse_move
from tests.core.hint_facts import check
from tests.support.positions import play, position, with_deck_of


def advice(game):
    given = hint(view(game, game.to_move))
    check(game, given)
    return given


def says(move, reason, queen=None, *, bed=None, seat=None):
    return Hint(parse_move(move), reason, queen and Queen(queen), bed, seat)


def test_a_king_wakes_a_queen_in_a_bed_that_nobody_has_tried():
    game = position("king 1 5 7 9", "")
    assert advice(game) == says("king", Reason.KING)
    assert advice(play(game, "king")).reason is Reason.NEW_BED


def test_a_good_queens_bed_is_remembered_and_a_poor_ones_passed_over():
    def after_potion(queen):
        return play(position("potion", "king", awake=["", queen]), f"potion {queen}", "allow", "king")

    assert advice(after_potion("heart")) == says("wake 12", Reason.KNOWN_BED, "heart", bed=12)
    assert advice(after_potion("rose")) == says("wake 12", Reason.KNOWN_BED, "rose", bed=12)
    assert advice(after_potion("cake")).reason is Reason.NEW_BED


def test_a_certain_win_comes_before_any_gamble():
    awake = ["cat pancake peacock", "dog moon sunflower", "heart"]
    game = play(position("potion", "king knight 1 2 3", "", awake=awake), "potion heart", "allow")
    assert advice(game) == says("king", Reason.KNOWN_BED, "heart", bed=12)


def test_the_last_queen_is_left_asleep_when_waking_her_would_lose():
    awake = ["rose rainbow", "heart cat", "dog moon", "pancake sunflower", "ladybug peacock starfish"]
    game = position("king 1 5 7 9", "", "", "", "", awake=awake)
    assert advice(game).reason is Reason.KING_WOULD_LOSE
    assert advice(play(game, "king")) == says("wake 1", Reason.LAST_BED, bed=1)


def test_a_knight_goes_for_the_best_queen():
    game = position("knight 1 5 7 9", "", awake=["", "cake heart"])
    assert advice(game) == says("knight heart", Reason.STEAL, "heart", seat=1)


def test_a_knight_that_would_win_says_so():
    game = position("knight 1 5 7 9", "", awake=["cat pancake", "cake heart"])
    assert advice(game) == says("knight heart", Reason.WINNING_STEAL, "heart", seat=1)


def test_a_potion_goes_for_the_best_queen():
    game = position("potion 1 5 7 9", "", awake=["", "cake heart"])
    assert advice(game) == says("potion heart", Reason.SLEEP, "heart", seat=1)


def test_a_potion_comes_before_the_king_that_can_wake_its_queen():
    game = position("potion king 5 7 9", "", awake=["moon", "rose sunflower"])
    assert advice(game) == says("potion rose", Reason.SLEEP_THEN_WAKE, "rose", seat=1)


def test_the_leader_is_stopped_before_a_better_queen_is_taken():
    game = position("knight 1 5 7 9", "", "", awake=["", "heart", "cake rainbow starfish moon"])
    assert advice(game) == says("knight moon", Reason.STOP_LEADER, "moon", seat=2)


def test_an_undefended_attack_shows_where_to_strike_again():
    game = position("knight knight 5 7 9", "1", "2", awake=["", "moon", "cake sunflower"], deck="3 4 6")
    game = play(game, "knight cake", "allow", "discard 1", "discard 2")
    assert advice(game) == says("knight sunflower", Reason.UNGUARDED, "sunflower", seat=2)


def test_an_undefended_attack_is_not_cited_when_the_move_was_best_anyway():
    game = position("knight knight 5 7 9", "1", awake=["", "cake heart"], deck="3 4")
    game = play(game, "knight cake", "allow", "discard 1")
    assert advice(game) == says("knight heart", Reason.STEAL, "heart", seat=1)


def test_a_dragon_shown_by_a_jester_turns_the_knight_elsewhere():
    def after_jester(card):
        game = position("knight 1 5 7 9", "jester 2", "3", awake=["", "heart", "pancake"], deck=card, turn=1)
        return advice(play(game, "jester", "discard 2", "discard 3")).move

    assert after_jester("wand") == parse_move("knight heart")
    assert after_jester("dragon") == parse_move("knight pancake")


def test_an_attack_is_answered_if_it_can_be():
    def attacked(hand):
        return play(position("knight", hand, awake=["", "moon"]), "knight moon")

    assert advice(attacked("dragon")) == says("defend", Reason.DEFEND, "moon")
    assert advice(attacked("wand")) == says("allow", Reason.NO_DEFENCE, "moon")


def test_a_jester_is_played_unless_it_may_hand_over_the_game():
    assert advice(position("jester 1 5 7 9", "")) == says("jester", Reason.JESTER)
    assert advice(position("jester 1 5 7 9", "", awake=["", "heart cat moon"])).reason is Reason.JESTER_RISKY


def test_a_long_sum_brings_many_cards():
    assert advice(position("1 2 3 6 10", "")) == says("discard 1 2 3 6", Reason.MANY_CARDS)


def test_a_lone_number_goes_before_a_defence():
    assert advice(position("dragon dragon wand knight 9", "")) == says("discard 9", Reason.NEW_CARD)


def test_the_numbers_that_go_best_together_are_kept():
    assert advice(position("dragon wand 2 3 10", "")) == says("discard 10", Reason.KEEP_NUMBERS)


def test_dragons_are_spare_once_every_knight_has_gone():
    game = position("dragon dragon 5 7 9", "", deck="king potion 1 2 3 4 6 8")
    assert advice(game).reason is not Reason.NO_KNIGHTS
    assert advice(with_deck_of(8, game)) == says("discard dragon dragon", Reason.NO_KNIGHTS)


def test_one_kept_number_is_not_called_numbers():
    assert advice(position("dragon wand 2 2 10", "")).reason is Reason.MANY_CARDS
    assert advice(position("dragon wand knight 3 10", "")).reason is Reason.NEW_CARD


def test_a_king_that_is_held_back_is_explained():
    assert advice(position("king knight 2 4 6", "")) == says("discard 2 4 6", Reason.KING_CAN_WAIT)
    assert advice(position("king jester 1 5 9", "")) == says("jester", Reason.JESTER_FIRST)
    game = position("king knight 1 5 9", "", awake=["", "heart"])
    assert advice(game) == says("knight heart", Reason.STEAL_FIRST, "heart", seat=1)


def test_a_king_is_not_said_to_wake_a_queen_when_only_the_rival_sleeps():
    def holding(hand):
        awake = ["cat", "heart rose", "cake rainbow moon", "pancake sunflower", "ladybug peacock starfish"]
        return position(hand, "", "", "", "", awake=awake)

    assert advice(holding("king 1 2 3 6")) == says("discard 1 2 3 6", Reason.KING_NO_USE)
    assert advice(holding("king king dragon dragon wand")).reason is Reason.KING_NO_USE
    assert advice(holding("king king king dragon dragon")) == says("king", Reason.KING_FOR_CARD)


def test_an_attack_on_a_defence_that_was_shown_promises_no_queen():
    game = position("knight 1 5 7 9", "jester 2", awake=["", "heart"], deck="dragon", turn=1)
    assert advice(play(game, "jester", "discard 2")) == says("knight heart", Reason.GUARDED, "heart", seat=1)


def test_a_rivals_bed_is_not_offered_as_a_prize():
    awake = ["cat", "heart pancake", "cake rainbow moon", "starfish sunflower", "ladybug peacock"]
    game = play(position("king", "", "", "", "", awake=awake, beds="dog rose"), "king")
    assert advice(replace(game, known_beds=game.beds)) == says("wake 1", Reason.RIVAL_BED, "dog", bed=1)


def test_a_wand_is_spare_when_few_potions_are_left():
    game = position("wand 1 3 5 10", "", deck="potion")
    assert advice(with_deck_of(33, game)) == says("discard wand", Reason.SPARE_CARD)
