"""Game positions written out in words, and games played at random."""

from random import Random

from msgspec.structs import replace

from core import Card, Queen, apply, deal, legal_moves
from core.chance import pick
from core.records import parse_move
from core.rulebook import rulebook
from core.rules import HAND_SIZE


def cards(text):
    return tuple(map(Card, text.split()))


def queens(text):
    return tuple(map(Queen, text.split()))


def position(*hands, awake=(), beds="", deck="", rules=(), turn=0, candles=None):
    """A game with a seat for each hand, such as "king 3 4". Short hands are made up with high numbers.

    `awake` lists each seat's queens, `beds` the sleepers from bed 1 on, and `deck` the top cards. Everything
    not named follows in order, and the awake queens came from the last beds.
    """
    spare = list(rulebook(rules).deck)
    for card in cards(" ".join((*hands, deck))):
        spare.remove(card)
    dealt = []
    for hand in map(cards, hands):
        dealt += [*hand, *(spare.pop() for _ in range(HAND_SIZE - len(hand)))]

    held = tuple(map(queens, awake)) + ((),) * (len(hands) - len(awake))
    woken = [queen for seat in held for queen in seat]
    sleepers = list(queens(beds))
    sleepers += [queen for queen in rulebook(rules).queens if queen not in sleepers + woken]

    stacked = [*dealt, *cards(deck), *reversed(spare)]
    state = deal(
        len(hands), seed=1, rules=rules, first=turn, queens=sleepers + woken, deck=stacked, candles=candles
    )
    known_beds = (None,) * len(sleepers) + tuple(woken)
    return replace(state, awake=held, asleep=state.asleep[: len(sleepers)], known_beds=known_beds)


def with_deck_of(count, state):
    """The same position late in the deck: all but the top cards have been discarded."""
    return replace(state, deck=state.deck[:count], discards=state.discards + state.deck[count:])


def play(state, *moves):
    for move in moves:
        state, _ = apply(state, parse_move(move))
    return state


def told(state, *moves):
    """The events of the last of these moves."""
    return apply(play(state, *moves[:-1]), parse_move(moves[-1]))[1]


def random_game(players, seed, rules=(), candles=None):
    """Every state of a game of random moves, from the deal to the win."""
    luck = Random(seed)
    states = [deal(players, seed=seed, rules=rules, candles=candles)]
    while states[-1].to_move is not None:
        assert len(states) < 5000, "the game does not end"
        states.append(apply(states[-1], pick(legal_moves(states[-1]), luck))[0])
    return states
