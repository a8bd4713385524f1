"""Which moments a phone still has to show."""

from collections.abc import Sequence

from tgbot.table import story
from tgbot.table.model import Seat, Table
from tgbot.table.story import Happening

MOST_HELD = 2


def held(told: Sequence[Happening], seats: Sequence[Seat]) -> list[Happening]:
    """The moments that wait for Next on the phone with these seats. A grown-up alone needs no Next."""
    if len(seats) < 2 and not any(seat.is_little for seat in seats):
        return []
    unseen = [each for each in told if any(each.number > s.seen and each.concerns(s) for s in seats)]
    return unseen[-MOST_HELD:]


def losses(told: Sequence[Happening], seat: Seat) -> list[Happening]:
    """The queens that a seat has lost since its player last moved."""
    return [each for each in told if each.number > seat.moved and each.costs(seat)]


def owed(table: Table) -> set[int]:
    """The numbers of the events that some phone has to show."""
    told = story.tell(table.events, table.seats)
    # Someone who has left has no phone, but may come back and wonder where a queen went.
    numbers = {each.number for seat in table.seats if seat.user for each in losses(told, seat)}
    for phone in table.phones:
        numbers |= {each.number for each in held(told, table.seats_of(phone.user))}
    return numbers


def all_seen(table: Table) -> int:
    """The number up to which no event is owed."""
    return min((min(seat.seen, seat.moved) for seat in table.seats if seat.user), default=0)


def see(table: Table, user: int, number: int) -> None:
    """Next: this phone has seen everything up to that event. Saying so again changes nothing."""
    for seat in table.seats_of(user):
        seat.seen = max(seat.seen, min(number, table.last_event))
