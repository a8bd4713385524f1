"""What the screens get to see of a game. `core.view` filters for a seat; this picks the seat for a phone."""

from dataclasses import dataclass

import core
from core import Card, PublicView, View
from tgbot.table import lesson, moments, story
from tgbot.table.model import Choosing, Phone, Seat, Settings, Table, TableKey
from tgbot.table.story import Happening


@dataclass(frozen=True, slots=True)
class Public:
    """What everyone at the table may know."""

    key: TableKey
    game_id: str
    title: str
    step: int
    language: str
    settings: Settings
    seats: tuple[Seat, ...]
    view: PublicView
    candles: int
    """How many the team began with, in a game of Together."""
    story: tuple[Happening, ...]
    open_hands: tuple[tuple[Card, ...], ...]
    """There are none unless the chat plays with open hands."""
    paused: bool
    resting: bool
    may_stand_in: bool
    lesson: lesson.Line | None

    @property
    def awaited(self) -> Seat | None:
        return None if self.view.to_move is None else self.seats[self.view.to_move]

    @property
    def latest(self) -> Happening | None:
        return story.latest_move(self.story)

    @property
    def points_count(self) -> bool:
        return self.view.goal.points is not None


@dataclass(frozen=True, slots=True)
class Private:
    """One phone's side of the game."""

    public: Public
    holder: Seat
    view: View | None
    """There is no view while the cards are hidden from this phone too."""
    choosing: Choosing
    held: Happening | None
    """The moment that stays until Next."""

    @property
    def is_awaited(self) -> bool:
        return self.public.awaited is self.holder and self.holder.is_person


def public(table: Table) -> Public:
    game = table.state
    return Public(
        key=table.key,
        game_id=table.game_id,
        title=table.title,
        step=table.step,
        language=table.language,
        settings=table.settings,
        seats=tuple(table.seats),
        view=core.public_view(game),
        candles=table.candles,
        story=story.tell(table.events, table.seats),
        open_hands=game.hands if table.settings.hands_are_open else (),
        paused=table.paused,
        resting=table.is_resting,
        may_stand_in=table.waiting.may_stand_in,
        lesson=lesson.line(table) if table.is_lesson and table.is_live else None,
    )


def private(table: Table, phone: Phone, shared: Public | None = None) -> Private:
    """`shared` is the table's public view, if that is at hand."""
    shared, seats = shared or public(table), table.seats_of(phone.user)
    holder, choosing = holder_of(table, phone), Choosing()
    if table.awaited is holder and holder.is_person:
        choosing = table.choosing
    # Where one seat keeps secrets, everyone on the phone gets a curtain: a sibling would see them otherwise.
    has_secrets = not table.settings.hands_are_open and any(seat.secret_cards for seat in seats)
    hidden = has_secrets and not choosing.unveiled
    view = None if hidden else core.view(table.state, table.seats.index(holder))
    return Private(shared, holder, view, choosing, next(iter(moments.held(shared.story, seats)), None))


def is_prompted(table: Table, phone: Phone, shared: Public) -> bool:
    """Whether this phone's hand waits for a tap."""
    seats, awaited = table.seats_of(phone.user), table.awaited
    is_awaited = awaited is not None and awaited.is_person and awaited in seats
    return is_awaited or table.paused or bool(moments.held(shared.story, seats))


def holder_of(table: Table, phone: Phone) -> Seat:
    """Whose cards the phone shows: the awaited seat's, else those of whoever moved last on it."""
    seats = table.seats_of(phone.user)
    if (awaited := table.awaited) and awaited in seats:
        return awaited
    return next((seat for seat in seats if seat.id == phone.holder), seats[0])
