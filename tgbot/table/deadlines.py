"""What happens by itself: a computer's move, a reminder, a repost. All of it follows from the record."""

from collections.abc import Callable
from typing import NamedTuple

from tgbot.records import Table
from tgbot.table import computers, messages
from tgbot.table.clock import Clock

AWAY_AFTER = 180
"""Someone who has not tapped for this long is reminded as soon as the turn reaches them."""
REMIND_AFTER = 120
STAND_IN_AFTER = 300
KEPT_FOR = 30 * 24 * 3600


class Deadline(NamedTuple):
    at: float
    fire: Callable[[Table, Clock], None]


def due(table: Table, clock: Clock) -> float | None:
    """When the table next needs attention, painting included."""
    times = [deadline.at for deadline in _deadlines(table, clock)]
    if table.paint_at is not None:
        times.append(table.paint_at)
    return min(times, default=None)


def expires(table: Table) -> float:
    return table.used_at + KEPT_FOR


def fire_due(table: Table, clock: Clock) -> None:
    while ripe := [deadline for deadline in _deadlines(table, clock) if deadline.at <= clock.now]:
        ripe[0].fire(table, clock)
        messages.repaint(table, clock)


def _deadlines(table: Table, clock: Clock) -> list[Deadline]:
    found = [] if table.repost_at is None else [Deadline(table.repost_at, _repost)]
    if deadline := _turn_deadline(table, clock):
        found.append(deadline)
    return found


def _turn_deadline(table: Table, clock: Clock) -> Deadline | None:
    seat = table.awaited
    if seat is None or table.paused:
        return None
    if not seat.is_person:
        # Counted from when the last move was shown, so that a slow Telegram hides none.
        if table.shown_at is None:
            return None
        return Deadline(clock.after(table.shown_at, computers.pause(table)), computers.move)
    if not table.in_group:
        return None
    if table.reminded_at is None:
        phone = table.phone(seat.user)
        away = phone is not None and table.asked_at >= clock.after(phone.tapped_at, AWAY_AFTER)
        return Deadline(clock.after(table.asked_at, 0 if away else REMIND_AFTER), _remind)
    if not table.may_stand_in and len(table.phones) > 1:
        return Deadline(clock.after(table.reminded_at, STAND_IN_AFTER), _offer_stand_in)
    return None


def _repost(table: Table, _: Clock) -> None:
    table.repost_at = None
    table.canvas.edition += 1


def _remind(table: Table, clock: Clock) -> None:
    table.reminded_at = clock.now
    _repost(table, clock)


def _offer_stand_in(table: Table, _: Clock) -> None:
    table.may_stand_in = True
