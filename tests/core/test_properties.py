"""What holds in every game: random play under each combination of house rules, Together too."""

from collections import Counter
from itertools import chain, combinations, pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from core import (
    Allow,
    Card,
    Defend,
    Discard,
    IllegalMove,
    Level,
    PlayJester,
    PlayKing,
    PlayKnight,
    PlayPotion,
    Queen,
    Rule,
    State,
    Wake,
    apply,
    choose,
    deal,
    hint,
    legal_moves,
    public_view,
    view,
)
from core.chance import shuffled
from core.rulebook import rulebook
from core.tuples import without
from tests.support.positions import random_game

RULE_SETS = [rules for size in range(len(Rule) + 1) for rules in combinations(Rule, size)]


def _candles(rules, number):
    """Random players need a long night to win now and then."""
    return (3, 12, 60)[number % 3] if Rule.TOGETHER in rules else None


@pytest.fixture(scope="module")
def games():
    return [
        random_game(players, seed=4 * number + players, rules=rules, candles=_candles(rules, number))
        for number, rules in enumerate(RULE_SETS)
        for players in (2 + number % 2, 4 + number // 2 % 2)
    ]


def sample(games, every):
    return list(chain(*games))[::every]


def imaginable_moves(state):
    hand = state.hands[state.to_move or 0]
    return {
        *(PlayKing(), PlayJester(), Defend(), Allow()),
        *(Wake(bed) for bed in range(-1, 18)),
        *(attack(queen) for attack in (PlayKnight, PlayPotion) for queen in Queen),
        *(Discard(cards) for size in range(6) for cards in combinations(hand, size)),
        *(Discard((card,) * count) for card in Card for count in (1, 2)),
    }


def is_accepted(state, move):
    try:
        return bool(apply(state, move))
    except IllegalMove:
        return False


def with_other_secrets(state, luck, seat=None):
    """A state with the same public history: whatever `seat` cannot see is dealt again."""
    kept = [hand if other == seat else state.clues[other].shown for other, hand in enumerate(state.hands)]
    kept = state.hands if Rule.TOGETHER in state.rules else kept
    hidden = iter(shuffled(without(chain(state.deck, *state.hands), chain(*kept)), luck))
    hands = tuple(
        known + tuple(next(hidden) for _ in hand[len(known) :])
        for known, hand in zip(kept, state.hands, strict=True)
    )
    unseen = iter(shuffled(without(state.beds, state.known_beds), luck))
    beds = tuple(queen or next(unseen) for queen in state.known_beds)
    return replace(state, seed=state.seed + 1, hands=hands, deck=tuple(hidden), beds=beds)


def test_no_card_or_queen_is_made_or_lost(games):
    for game in games:
        deck, queens = Counter(rulebook(game[0].rules).deck), sorted(rulebook(game[0].rules).queens)
        for state in game:
            assert Counter(chain(state.deck, state.discards, *state.hands)) == deck
            assert sorted(chain(*state.awake, (state.beds[bed - 1] for bed in state.asleep))) == queens


def test_every_turn_starts_with_full_hands(games):
    for state in chain(*games):
        if state.pending is None and not state.is_over:
            assert {len(hand) for hand in state.hands} == {5}


def test_nobody_holds_both_the_cat_and_the_dog(games):
    for state in chain(*games):
        assert not any({Queen.CAT, Queen.DOG} <= set(queens) for queens in state.awake)


def test_a_game_ends_exactly_when_the_goal_is_met_or_all_are_awake(games):
    for state in chain(*games):
        met = any(map(public_view(state).goal.is_met_by, state.awake))
        assert bool(state.winners) == (met or not state.asleep)


def test_a_team_wins_as_one_and_loses_a_candle_for_each_small_discard(games):
    nights = [game for game in games if Rule.TOGETHER in game[0].rules]
    for game in nights:
        for before, after in pairwise(game):
            move = next(move for move in legal_moves(before) if apply(before, move)[0] == after)
            assert before.candles - after.candles == (isinstance(move, Discard) and len(move.cards) < 3)
        assert game[-1].winners == (tuple(range(game[0].players)) if game[-1].candles else ())
    assert {bool(game[-1].winners) for game in nights} == {True, False}


def test_the_awaited_seat_always_has_a_move_and_none_is_listed_twice(games):
    for state in chain(*games):
        moves = legal_moves(state)
        assert bool(moves) == (state.to_move is not None)
        assert len(set(moves)) == len(moves)


def test_legal_moves_are_exactly_those_that_apply_accepts(games):
    for state in sample(games, every=17):
        assert {move for move in imaginable_moves(state) if is_accepted(state, move)} == set(
            legal_moves(state)
        )


def test_a_saved_state_loads_as_it_was_and_stays_small(games):
    for state in chain(*games):
        saved = msgspec.json.encode(state)
        assert msgspec.json.decode(saved, type=State) == state
        assert len(saved) < 2800


def test_what_is_remembered_is_true(games):
    for state in chain(*games):
        assert all(known in (None, queen) for known, queen in zip(state.known_beds, state.beds, strict=True))
        for hand, clues in zip(state.hands, state.clues, strict=True):
            assert Counter(clues.shown) <= Counter(hand)


def test_the_public_view_holds_no_secret(games):
    luck = Random(1)
    for state in sample(games, every=11):
        assert public_view(with_other_secrets(state, luck)) == public_view(state)


def test_changing_what_a_seat_cannot_see_never_changes_a_computers_choice_or_a_hint(games):
    luck = Random(1)
    for number, state in enumerate(sample(games, every=23)):
        if (seat := state.to_move) is None:
            continue
        other = with_other_secrets(state, luck, seat)
        assert other.hands != state.hands or Rule.TOGETHER in state.rules
        seen, seen_otherwise = view(state, seat), view(other, seat)
        assert hint(seen) == hint(seen_otherwise)
        for level in Level:
            move = choose(level, seen, luck=number, people=[0])
            assert move == choose(level, seen_otherwise, luck=number, people=[0])
            assert move in seen.moves


@pytest.mark.parametrize("level", Level)
def test_a_table_of_computers_finishes_under_every_combination_of_rules(level):
    for number, rules in enumerate(RULE_SETS):
        state = deal(2 + number % 4, seed=number, rules=rules)
        for luck in range(1000):
            if state.to_move is None:
                break
            state, _ = apply(state, choose(level, view(state, state.to_move), luck=luck, people=range(5)))
        assert state.is_over, rules
