"""How cards travel: from the deck to a hand, to the discards, and round again."""

from typing import TypeVar

from msgspec.structs import replace

from core.cards import Card, without
from core.chance import shuffled, stream
from core.refusals import CardNotInHand
from core.rules import HAND_SIZE
from core.state import State

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items[index] = item`, for a tuple."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def spend(state: State, seat: int, cards: tuple[Card, ...]) -> State:
    """Move cards from a hand to the discards."""
    hand = list(state.hands[seat])
    for card in cards:
        if card not in hand:
            raise CardNotInHand(card)
        hand.remove(card)
    clues = state.clues[seat]
    clues = replace(clues, spent=clues.spent + len(cards), shown=clues.shown and without(clues.shown, cards))
    return replace(
        state,
        hands=put(state.hands, seat, tuple(hand)),
        discards=state.discards + cards,
        clues=put(state.clues, seat, clues),
    )


def draw(state: State, count: int) -> tuple[State, tuple[Card, ...]]:
    """Take cards off the deck. The discards are shuffled only when a card is needed and none is left."""
    if count > len(state.deck):
        shuffles = state.shuffles + 1
        fresh = shuffled(state.discards, stream(state.seed, f"shuffle {shuffles}"))
        state = replace(state, deck=state.deck + fresh, discards=(), shuffles=shuffles)
    return replace(state, deck=state.deck[count:]), state.deck[:count]


def refill(state: State, seat: int) -> State:
    hand = state.hands[seat]
    state, cards = draw(state, HAND_SIZE - len(hand))
    return replace(state, hands=put(state.hands, seat, hand + cards))
