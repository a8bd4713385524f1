"""How cards travel: from the deck to a hand, to the discards, and round again."""

from msgspec.structs import replace

from core.cards import Card
from core.chance import shuffled, stream
from core.refusals import CardNotInHand
from core.rules import HAND_SIZE
from core.state import State
from core.tuples import put, without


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


def refill(state: State, seat: int) -> State:
    """Draw back up to a full hand."""
    count = HAND_SIZE - len(state.hands[seat])
    state = _stocked(state, count)
    hand = state.hands[seat] + state.deck[:count]
    return replace(state, hands=put(state.hands, seat, hand), deck=state.deck[count:])


def turn_up(state: State) -> tuple[State, Card]:
    """Take the top card off the deck."""
    state = _stocked(state, 1)
    return replace(state, deck=state.deck[1:]), state.deck[0]


def _stocked(state: State, needed: int) -> State:
    """The discards are shuffled only when the deck has too few cards, and go under those that it has."""
    if needed <= len(state.deck):
        return state
    shuffles = state.shuffles + 1
    fresh = shuffled(state.discards, stream(state.seed, f"shuffle {shuffles}"))
    return replace(state, deck=state.deck + fresh, discards=(), shuffles=shuffles)
