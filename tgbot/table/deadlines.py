"""What happens by itself: a computer's move, a reminder, the offer of a stand-in."""

from collections.abc import Callable
from typing import NamedTuple

from tgbot.model import Table
from tgbot.table import computers
from tgbot.table.clock import Clock

AWAY_AFTER = 180
"""Someone who has not tapped for this long is reminded as soon as the turn reaches them."""
REMIND_AFTER = 120
STAND_IN_AFTER = 300
KEPT_FOR = 30 * 24 * 3600


class Deadline(NamedTuple):
    at: float
    fire: Callable[[Table, Clock], None]


def upcoming(table: Table, shown_at: float | None, clock: Clock) -> Deadline | None:
    """`shown_at` is when a player could first see the last move, if one can yet."""
    seat = table.awaited
    if seat is None or table.paused:
        return None
    if not seat.is_person:
        # Counted from when the last move was shown, so that a slow Telegram hides none.
        if shown_at is None:
            return None
        return Deadline(clock.after(max(shown_at, table.asked_at), computers.pause(table)), computers.move)
    if not table.in_group:
        return None
    if table.reminded_at is None:
        phone = table.phone(seat.user)
        away = phone is not None and table.asked_at >= clock.after(phone.tapped_at, AWAY_AFTER)
        return Deadline(clock.after(table.asked_at, 0 if away else REMIND_AFTER), _remind)
    if not table.may_stand_in and len(table.phones) > 1:
        return Deadline(clock.after(table.reminded_at, STAND_IN_AFTER), _offer_stand_in)
    return None


def expires(table: Table) -> float:
    return table.used_at + KEPT_FOR


def _remind(table: Table, clock: Clock) -> None:
    table.reminded_at = clock.now
    table.reminders += 1


def _offer_stand_in(table: Table, _: Clock) -> None:
    table.may_stand_in = True
