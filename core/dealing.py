"""Setting up a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from core.cards import Card
from core.chance import shuffled, stream
from core.queens import Queen
from core.rulebook import rulebook
from core.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, Rule
from core.state import Clues, State
from core.together import MOST_CANDLES, USUAL_CANDLES

Piece = TypeVar("Piece", Card, Queen)


def deal(
    players: int,
    *,
    seed: int,
    rules: Iterable[Rule] = (),
    first: int = 0,
    queens: Sequence[Queen] | None = None,
    deck: Sequence[Card] | None = None,
    candles: int | None = None,
) -> State:
    """Start a game in which seat `first` moves first. Raises ValueError if it cannot be set up.

    `seed` decides every shuffle, so keep it from the players. To stack the game, give `queens` bed by bed
    or the whole `deck` from the top: seat 0 takes the first five cards, seat 1 the next five, and so on.
    `candles` is for Together alone.
    """
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"the game is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if not 0 <= first < players:
        raise ValueError(f"first must be a seat from 0 to {players - 1}, not {first}")
    chosen = {Rule(rule) for rule in rules}
    book = rulebook(chosen)
    if candles is None:
        candles = USUAL_CANDLES if book.team else None
    elif not book.team:
        raise ValueError(f"candles need the rule {Rule.TOGETHER}")
    elif not 1 <= candles <= MOST_CANDLES:
        raise ValueError(f"candles must be from 1 to {MOST_CANDLES}, not {candles}")
    beds = _arrange("queens", book.queens, queens, seed)
    cards = _arrange("deck", book.deck, deck, seed)
    return State(
        seed=seed,
        shuffles=0,
        beds=beds,
        deck=cards[players * HAND_SIZE :],
        hands=tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(players)),
        rules=tuple(rule for rule in Rule if rule in chosen),
        turn=first,
        pending=None,
        awake=((),) * players,
        asleep=tuple(range(1, len(beds) + 1)),
        winners=(),
        candles=candles,
        last_round=(),
        this_turn=(),
        discards=(),
        known_beds=(None,) * len(beds),
        clues=(Clues(),) * players,
    )


def _arrange(
    name: str, box: tuple[Piece, ...], order: Sequence[Piece] | None, seed: int
) -> tuple[Piece, ...]:
    """The pieces in the box: in the given order, which must use each one, or else shuffled."""
    if order is None:
        return shuffled(box, stream(seed, name))
    wanted, given = Counter(box), Counter(order)
    faults = [
        f"{fault} {', '.join(f'{count} × {piece}' for piece, count in pieces.items())}"
        for fault, pieces in (("missing", wanted - given), ("extra", given - wanted))
        if pieces
    ]
    if faults:
        raise ValueError(f"{name} must list all {len(box)} for these rules: {'; '.join(faults)}")
    return tuple(map(type(box[0]), order))
