"""The pages between a game's last move and its result, and the good night that may follow it."""

from typing import assert_never

from tgbot.table import lobby
from tgbot.table.clock import Clock
from tgbot.table.model import Phase, Phone, Table
from tgbot.table.model.seats import Finale
from tgbot.table.refusals import Refused, Why

PAGES: tuple[Finale, ...] = ("moment", "cheer")
"""A Next button names its page by its place here."""


def begin(table: Table) -> None:
    """A team's last swap gets no page, so that nobody is seen to have put the last candle out."""
    table.phase, table.questions = Phase.WON, []
    if table.settings.pictures:
        table.ending.finale = "moment" if table.state.winners else "cheer"
    for phone in table.phones:
        if any(seat.is_little and seat.is_person for seat in table.seats_of(phone.user)):
            phone.finale = table.ending.finale


def only_phone_waiting(table: Table) -> Phone | None:
    """The table's pages wait for a child's Next only where that holds up no other phone."""
    return table.phones[0] if len(table.phones) == 1 and table.phones[0].finale else None


def turn_by_itself(table: Table, clock: Clock) -> None:
    table.ending.finale, table.waiting.asked_at = _after(table.ending.finale), clock.now


def turn_by_next(table: Table, user: int, step: int, page: int) -> None:
    """A Next from an earlier page, or from the game itself, changes nothing."""
    if (phone := table.phone(user)) is None:
        raise Refused(lobby.why_not_playing(table, user))
    if step != table.step or not phone.finale or page != PAGES.index(phone.finale):
        return
    if only_phone_waiting(table) and table.ending.finale:
        table.ending.finale = _after(phone.finale)
    phone.finale = _after(phone.finale)


def say_good_night(table: Table, user: int) -> None:
    if table.phase is not Phase.WON or table.is_lesson:
        raise Refused(Why.STALE)
    if not table.seats_of(user):
        raise Refused(Why.NOT_PLAYING)
    table.ending.finale, table.ending.good_night = "", True


def _after(page: Finale) -> Finale:
    match page:
        case "moment":
            return "cheer"
        case "cheer" | "":
            return ""
        case _:
            assert_never(page)
