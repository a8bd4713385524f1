"""Setting up a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from core.cards import Card, full_deck
from core.chance import shuffled, stream
from core.queens import Queen, queens_in_play
from core.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, Rule
from core.state import Clues, State

Piece = TypeVar("Piece", Card, Queen)


def deal(
    players: int,
    *,
    seed: int,
    rules: Iterable[Rule] = (),
    first: int = 0,
    queens: Sequence[Queen] | None = None,
    deck: Sequence[Card] | None = None,
) -> State:
    """Start a game in which seat `first` moves first. Raises ValueError if it cannot be set up.

    `seed` decides every shuffle, so keep it from the players. To stack the game, give `queens` bed by bed
    or the whole `deck` from the top: seat 0 takes the first five cards, seat 1 the next five, and so on.
    """
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"the game is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if not 0 <= first < players:
        raise ValueError(f"first must be a seat from 0 to {players - 1}, not {first}")
    chosen = {Rule(rule) for rule in rules}
    beds = _arrange("queens", queens_in_play(chosen), queens, seed)
    cards = _arrange("deck", full_deck(chosen), deck, seed)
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
