"""What the screens get to see of a game. `core.view` filters for a seat; this picks the seat for a phone."""

from dataclasses import dataclass

import core
from core import Card, PublicView, View
from tgbot.model import Choosing, Phone, Seat, Table, TableKey
from tgbot.table import story
from tgbot.table.story import Happening


@dataclass(frozen=True, slots=True)
class Public:
    key: TableKey
    game_id: str
    step: int
    language: str
    pictures: bool
    seats: tuple[Seat, ...]
    view: PublicView
    story: tuple[Happening, ...]
    open_hands: tuple[tuple[Card, ...], ...]
    """Empty unless the chat plays with open hands."""
    paused: bool
    reminded: bool
    may_stand_in: bool

    @property
    def awaited(self) -> Seat | None:
        return None if self.view.to_move is None else self.seats[self.view.to_move]


@dataclass(frozen=True, slots=True)
class Private:
    """One phone's side of the game."""

    public: Public
    holder: Seat
    view: View | None
    """None while the cards are hidden from this phone too."""
    choosing: Choosing

    @property
    def is_awaited(self) -> bool:
        return self.public.awaited is self.holder


def public(table: Table) -> Public:
    game = table.state
    return Public(
        key=table.key,
        game_id=table.game_id,
        step=table.step,
        language=table.language,
        pictures=table.settings.pictures,
        seats=tuple(table.seats),
        view=core.public_view(game),
        story=story.tell(table.events, table.seats),
        open_hands=game.hands if table.settings.open_hands else (),
        paused=table.paused,
        reminded=table.reminded_at is not None,
        may_stand_in=table.may_stand_in,
    )


def private(table: Table, phone: Phone) -> Private:
    seats = table.seats_of(phone.user)
    has_secrets = not table.settings.open_hands and any(seat.secret_cards for seat in seats)
    if (awaited := table.awaited) and awaited in seats:
        holder, choosing = awaited, table.choosing
        # Where a child keeps secrets, the grown-up's cards are kept from them in turn.
        hidden = has_secrets and (holder.secret_cards or not holder.child) and not choosing.unveiled
    else:
        holder, choosing = next((seat for seat in seats if seat.id == phone.holder), seats[0]), Choosing()
        hidden = has_secrets
    view = None if hidden else core.view(table.state, table.seats.index(holder))
    return Private(public(table), holder, view, choosing)
