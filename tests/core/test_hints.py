"""How the strong player thinks: each reason in a position that calls for it."""

from core import Hint, Level, PlayKnight, Queen, Reason, Rule, choose, hint, view
from core.records import parse_move
from tests.support.positions import play, position, random_game, with_deck_of

NEEDS = {
    "queen": "known_bed winning_steal steal sleep sleep_then_wake unguarded stop_leader defend no_defence",
    "bed": "known_bed new_bed last_bed",
    "seat": "winning_steal steal sleep sleep_then_wake unguarded stop_leader",
}


def advice(game):
    return hint(view(game, game.to_move))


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
    assert advice(game).move != parse_move("king")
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
    assert advice(position("jester 1 5 7 9", "", awake=["", "heart cat moon"])).reason is not Reason.JESTER


def test_a_long_sum_brings_many_cards():
    assert advice(position("1 2 3 6 10", "")) == says("discard 1 2 3 6", Reason.MANY_CARDS)


def test_a_lone_number_goes_before_a_defence():
    assert advice(position("dragon dragon wand knight 9", "")) == says("discard 9", Reason.NEW_CARD)


def test_the_numbers_that_go_best_together_are_kept():
    assert advice(position("dragon wand 2 3 10", "")) == says("discard 10", Reason.KEEP_NUMBERS)


def test_dragons_are_spare_once_every_knight_has_gone():
    game = position("dragon dragon 5 7 9", "", deck="king potion 1 2 3 4 6 8")
    assert advice(game).reason is not Reason.SPARE_CARD
    assert advice(with_deck_of(8, game)) == says("discard dragon dragon", Reason.SPARE_CARD)


def test_a_hint_is_strongs_move_and_carries_what_its_sentence_needs():
    reasons = set()
    for seed in range(60):
        for state in random_game(2 + seed % 4, seed, rules=[Rule.DELUXE] * (seed % 3 == 0))[:-1]:
            seen = view(state, state.to_move)
            given = hint(seen)
            reasons.add(given.reason)
            assert given.move == choose(Level.STRONG, seen, luck=seed, people=[])
            for field, needed_by in NEEDS.items():
                assert given.reason not in needed_by.split() or getattr(given, field) is not None
            if given.reason is Reason.KNOWN_BED:
                assert state.beds[given.bed - 1] is given.queen
            if given.reason is Reason.UNGUARDED:
                clues = state.clues[given.seat]
                by_knight = isinstance(given.move, PlayKnight)
                assert (clues.allowed_knight_at if by_knight else clues.allowed_potion_at) is not None
    assert reasons >= set(Reason) - {Reason.LAST_BED}
