"""What the rules let a watcher, or one seat, know: no deck, no unseen queen and no secret hand.

Computer players and hints get nothing else. Who is shown which seat's view is for the caller to decide.
"""

from itertools import chain

from msgspec import Struct

from core.cards import Card
from core.events import Event
from core.goal import Goal
from core.legal import legal_moves
from core.moves import Move
from core.queens import Queen, points_of
from core.rulebook import Rulebook, rulebook
from core.rules import Rule
from core.state import Clues, Pending, State


class PublicView(Struct, frozen=True):
    """What someone who watches the table knows. The fields mean what they mean in `State`."""

    rules: tuple[Rule, ...]
    turn: int
    to_move: int | None
    pending: Pending
    awake: tuple[tuple[Queen, ...], ...]
    asleep: tuple[int, ...]
    winners: tuple[int, ...]
    last_round: tuple[tuple[Event, ...], ...]
    this_turn: tuple[Event, ...]
    deck_size: int
    discards: tuple[Card, ...]
    known_beds: tuple[Queen | None, ...]
    clues: tuple[Clues, ...]
    candles: int | None = None
    open_hands: tuple[tuple[Card, ...], ...] = ()
    """Everyone's cards in a game of Together, and otherwise empty."""

    @property
    def book(self) -> Rulebook:
        return rulebook(self.rules)

    @property
    def players(self) -> int:
        return len(self.awake)

    @property
    def bed_count(self) -> int:
        return len(self.known_beds)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(points_of, self.awake))

    @property
    def goal(self) -> Goal:
        return self.book.goal(self.players)

    @property
    def story(self) -> tuple[Event, ...]:
        """The last round and the turn under way, oldest event first."""
        return tuple(chain(*self.last_round, self.this_turn))

    def owner(self, queen: Queen) -> int:
        """The seat that holds this awake queen."""
        return [queen in queens for queens in self.awake].index(True)


class View(Struct, frozen=True):
    """What one seat knows."""

    seat: int
    hand: tuple[Card, ...]
    public: PublicView
    moves: tuple[Move, ...]
    """The seat's legal moves; none unless the game is waiting for it."""


def public_view(state: State) -> PublicView:
    return PublicView(
        state.rules,
        state.turn,
        state.to_move,
        state.pending,
        state.awake,
        state.asleep,
        state.winners,
        state.last_round,
        state.this_turn,
        len(state.deck),
        state.discards,
        state.known_beds,
        state.clues,
        state.candles,
        state.hands if state.book.team else (),
    )


def view(state: State, seat: int) -> View:
    if not 0 <= seat < len(state.hands):
        raise ValueError(f"seats count from 0 to {state.players - 1}, not {seat}")
    public = public_view(state)
    return View(seat, state.hands[seat], public, legal_moves(state) if seat == public.to_move else ())
