"""What the rules let a watcher, or one seat, know: no deck, no unseen queen and no other seat's hand.

Computer players and hints get nothing else. Who is shown which seat's view is for the caller to decide.
"""

from itertools import chain

from msgspec import Struct

from core.cards import Card
from core.events import Event
from core.goal import Goal, goal_for
from core.legal import legal_moves
from core.moves import Move
from core.queens import Queen, points_of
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
        return goal_for(self.players, self.rules)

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
    )


def view(state: State, seat: int) -> View:
    if not 0 <= seat < len(state.hands):
        raise ValueError(f"seats count from 0 to {state.players - 1}, not {seat}")
    public = public_view(state)
    return View(seat, state.hands[seat], public, legal_moves(state) if seat == public.to_move else ())
