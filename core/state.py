"""A game at one moment, secrets included.

`msgspec.json.encode(state)` is a stored format: add fields with defaults, and never rename or remove one.
"""

from msgspec import Struct

from core.cards import Card
from core.events import Event
from core.queens import Queen
from core.rulebook import Rulebook, rulebook
from core.rules import Rule


class Waking(Struct, frozen=True, tag="waking"):
    """`seat` must choose a bed."""

    seat: int


class Attack(Struct, frozen=True, tag="attack"):
    """`target` must answer a Knight or a Potion."""

    card: Card
    attacker: int
    target: int
    queen: Queen


Pending = Waking | Attack | None
"""The decision that holds up the turn; None while its player has yet to choose a card."""


class Clues(Struct, frozen=True, omit_defaults=True):
    """What anyone who watches closely knows about one seat's hand."""

    spent: int = 0
    """How many cards have left the hand, and so how many have come in since the deal."""
    shown: tuple[Card, ...] = ()
    """Cards that a Jester turned up and that are still in the hand."""
    allowed_knight_at: int | None = None
    """What `spent` was when the seat let the last Knight through, and so seemed to have no Dragon."""
    allowed_potion_at: int | None = None
    """The same for a Potion and a Wand."""

    def allowed_at(self, attack: Card) -> int | None:
        return {Card.KNIGHT: self.allowed_knight_at, Card.POTION: self.allowed_potion_at}[attack]


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Seats count from 0 and beds from 1. Show players a `view`, never this."""

    # Secret.
    seed: int
    shuffles: int
    """How many times the discards have become the deck. With the seed, it decides the next shuffle."""
    beds: tuple[Queen, ...]
    """Whose bed each one is, whether she is in it or not."""
    deck: tuple[Card, ...]
    """The top card comes first."""
    hands: tuple[tuple[Card, ...], ...]

    # Public.
    rules: tuple[Rule, ...]
    turn: int
    pending: Pending
    awake: tuple[tuple[Queen, ...], ...]
    asleep: tuple[int, ...]
    winners: tuple[int, ...]
    candles: int | None = None
    """How many still burn. Only a game of Together has any."""
    last_round: tuple[tuple[Event, ...], ...]
    """The events of the latest finished turns, oldest first: as many turns as there are players."""
    this_turn: tuple[Event, ...]

    # Public, for those who remember.
    discards: tuple[Card, ...]
    known_beds: tuple[Queen | None, ...]
    """`beds`, with None for each queen whom nobody has seen yet."""
    clues: tuple[Clues, ...]

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def book(self) -> Rulebook:
        return rulebook(self.rules)

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or self.candles == 0

    @property
    def to_move(self) -> int | None:
        """The seat that the game is waiting for; None once it is over."""
        pending = self.pending
        if pending is None:
            return None if self.is_over else self.turn
        return pending.seat if isinstance(pending, Waking) else pending.target
