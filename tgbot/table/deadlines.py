"""What happens by itself: a computer's move, a reminder, the offer of a stand-in, the pages of a win."""

from collections.abc import Callable
from typing import NamedTuple

from tgbot.table import computers, ending, play, questions
from tgbot.table.clock import Clock
from tgbot.table.model import Pace, Table

REMIND_AFTER = 120
REMIND_ALL_DAY_AFTER = 24 * 3600
STAND_IN_AFTER = 300
KEPT_FOR = 30 * 24 * 3600


class Deadline(NamedTuple):
    at: float
    fire: Callable[[Table, Clock], None]


def upcoming(table: Table, shown_at: float | None, clock: Clock) -> Deadline | None:
    """The table's next deadline. `shown_at` is when the last move reached a screen, or None if it has not."""
    found = [Deadline(questions.ends(each, clock), questions.clear_ended) for each in table.questions]
    if deadline := _of_the_game(table, shown_at, clock):
        found.append(deadline)
    return min(found, key=lambda deadline: deadline.at, default=None)


def expires(table: Table) -> float:
    return table.used_at + KEPT_FOR


def _of_the_game(table: Table, shown_at: float | None, clock: Clock) -> Deadline | None:
    # A pause starts once the last move is on screen, so that a slow Telegram hides no move.
    on_screen = None if shown_at is None else max(shown_at, table.waiting.asked_at)
    if table.ending.finale and not ending.only_phone_waiting(table):
        pause = computers.LINGER[table.settings.pace]
        return None if on_screen is None else Deadline(clock.after(on_screen, pause), ending.turn_by_itself)
    seat = table.awaited
    if seat is None or table.paused or table.is_resting:
        return None
    if not seat.is_person:
        if computers.wait_for_next(table):
            return None
        pause = computers.pause(table)
        return None if on_screen is None else Deadline(clock.after(on_screen, pause), computers.move)
    if not table.in_group or table.choosing.is_counting:
        return None
    if table.waiting.reminded_at is None:
        wait = REMIND_ALL_DAY_AFTER if table.settings.pace is Pace.ALL_DAY else REMIND_AFTER
        return Deadline(clock.after(table.waiting.asked_at, wait), _remind)
    if not table.waiting.may_stand_in and any(
        each.is_person and each.user != seat.user for each in table.seats
    ):
        return Deadline(clock.after(table.waiting.reminded_at, STAND_IN_AFTER), _offer_stand_in)
    return None


def _remind(table: Table, clock: Clock) -> None:
    table.waiting.reminded_at = clock.now
    if table.settings.pace is Pace.ALL_DAY:
        play.call(table)


def _offer_stand_in(table: Table, _: Clock) -> None:
    table.waiting.may_stand_in = True
