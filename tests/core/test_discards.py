from collections import Counter
from itertools import combinations_with_replacement, product
from math import prod

import pytest

from core import Card, Discard, Rule, legal_moves, refusals
from core.discards import pattern
from core.events import Discarded, TurnEnded
from tests.support.positions import cards, play, position, told, with_deck_of


def refusal_of(discard, rules=()):
    with pytest.raises(refusals.IllegalMove) as refusal:
        play(position(discard, "", rules=rules), f"discard {discard}")
    return refusal.value


@pytest.mark.parametrize(
    "discard",
    ["7", "king", "dragon", "7 7", "king king", "dragon dragon", "3 1 4", "2 2 4", "2 3 4 9", "1 1 1 1 4"],
)
def test_any_one_card_two_identical_cards_or_a_sum_may_be_discarded(discard):
    game = play(position(discard, ""), f"discard {discard}")
    assert Counter(game.discards) == Counter(cards(discard))
    assert game.to_move == 1


def test_the_kept_cards_keep_their_order_and_new_ones_follow():
    game = position("4 wand 1 9 3", "", deck="king 2 jester")
    assert told(game, "discard 4 1 3") == (Discarded(0, cards("1 3 4")), TurnEnded(0))
    assert play(game, "discard 4 1 3").hands[0] == cards("wand 9 king 2 jester")


def test_each_distinct_discard_is_listed_once():
    listed = [" ".join(move.cards) for move in legal_moves(position("5 10 5 wand wand", ""))]
    assert listed == ["5", "10", "5 5", "5 5 10", "wand", "wand wand"]


def test_the_order_of_the_cards_makes_no_difference():
    assert Discard(cards("10 2 8")) == Discard(cards("8 10 2"))


def test_something_must_be_discarded():
    assert isinstance(refusal_of(""), refusals.NothingToDiscard)


def test_two_different_cards_are_not_a_pair():
    refusal = refusal_of("wand dragon")
    assert isinstance(refusal, refusals.NotAPair)
    assert refusal.cards == cards("wand dragon")


@pytest.mark.parametrize("discard", ["king king king", "king 3 3"])
def test_three_cards_must_be_numbers(discard):
    assert isinstance(refusal_of(discard), refusals.NotNumbers)


@pytest.mark.parametrize(
    ("discard", "message"),
    [("8 3 4", "3 + 4 is not 8"), ("5 5 5", "5 + 5 is not 5"), ("1 2 3 10", "1 + 2 + 3 is not 10")],
)
def test_a_wrong_sum_is_spelled_out(discard, message):
    refusal = refusal_of(discard)
    assert isinstance(refusal, refusals.WrongSum)
    assert str(refusal) == message


def test_a_pair_needs_both_copies_in_the_hand():
    with pytest.raises(refusals.CardNotInHand):
        play(position("1 2 3 4 5", ""), "discard 5 5")


@pytest.mark.parametrize(
    ("discard", "rule", "written"),
    [
        ("1 4 2 3", Rule.BOTH_SIDES, "4 + 1 = 3 + 2"),
        ("2 2 7 7", Rule.BOTH_SIDES, "7 + 2 = 7 + 2"),
        ("1 2 4 3 4", Rule.BOTH_SIDES, "4 + 3 = 4 + 2 + 1"),
        ("2 3 6", Rule.PRODUCTS, "3 × 2 = 6"),
        ("1 3 3", Rule.PRODUCTS, "3 × 1 = 3"),
        ("2 2 2 8", Rule.PRODUCTS, "2 × 2 × 2 = 8"),
        ("5 3 4", Rule.RUNS, "3, 4, 5"),
        ("6 7 8 9 10", Rule.RUNS, "6, 7, 8, 9, 10"),
    ],
)
def test_other_arithmetic_needs_its_house_rule_and_the_refusal_says_which(discard, rule, written):
    refusal = refusal_of(discard)
    assert isinstance(refusal, refusals.NeedsRule)
    assert (refusal.rule, str(refusal.pattern)) == (rule, written)
    assert play(position(discard, "", rules=[rule]), f"discard {discard}").to_move == 1


@pytest.mark.parametrize("discard", ["8 9 10 1 2", "3 4 4 5 7", "4 5"], ids=["wrap", "repeat", "short"])
def test_a_run_has_three_or_more_numbers_with_no_repeat_and_no_wrap(discard):
    assert isinstance(refusal_of(discard, [Rule.RUNS]), refusals.WrongSum | refusals.NotAPair)


def test_cards_that_fit_several_patterns_need_only_one_and_a_sum_comes_first():
    assert pattern(cards("1 2 3 4"), [Rule.RUNS]).kind == "run"
    assert pattern(cards("1 2 3"), list(Rule)).kind == "sum"


def test_under_number_pairs_only_a_pair_must_be_numbers():
    rules = [Rule.NUMBER_PAIRS_ONLY]
    assert isinstance(refusal_of("king king", rules), refusals.NumberPairsOnly)
    assert pattern(cards("7 7"), rules).kind == "pair"
    assert pattern(cards("king"), rules).kind == "single"


@pytest.mark.parametrize("rule", [None, Rule.BOTH_SIDES, Rule.PRODUCTS, Rule.RUNS])
def test_every_group_of_numbers_is_judged_as_the_rulebook_words_it(rule):
    def allowed(numbers):
        splits = [(one, numbers[:at] + numbers[at + 1 :]) for at, one in enumerate(numbers)]
        signed = product(*[(number, -number) for number in numbers])
        return (
            any(one == sum(rest) for one, rest in splits)
            or {
                None: False,
                Rule.BOTH_SIDES: any(sum(sides) == 0 for sides in signed),
                Rule.PRODUCTS: any(one == prod(rest) for one, rest in splits),
                Rule.RUNS: numbers == tuple(range(numbers[0], numbers[0] + len(numbers))),
            }[rule]
        )

    def accepted(numbers):
        try:
            return bool(pattern([Card(str(number)) for number in numbers], [rule] if rule else []))
        except refusals.IllegalMove:
            return False

    for size in (3, 4, 5):
        for numbers in combinations_with_replacement(range(1, 11), size):
            assert accepted(numbers) == allowed(numbers), numbers


def test_the_discards_are_not_shuffled_until_a_card_is_needed():
    game = play(with_deck_of(2, position("7 7", "")), "discard 7 7")
    assert (game.deck, game.shuffles) == ((), 0)


def test_an_empty_deck_is_made_anew_from_all_the_discards_the_latest_too():
    before = with_deck_of(1, position("7 7", "", deck="wand"))
    game = play(before, "discard 7 7")
    assert game.hands[0][3] is Card.WAND
    assert Counter(game.deck + game.hands[0][4:]) == Counter(before.discards + cards("7 7"))
    assert game.deck != (before.discards + cards("7 7"))[1:]
    assert game.discards == ()
