"""Which moments a phone still has to show."""

from collections.abc import Sequence
from itertools import dropwhile

from tgbot.table import story
from tgbot.table.model import Role, Seat, Table
from tgbot.table.story import Happening

MOST_HELD = 2


def held(told: Sequence[Happening], seats: Sequence[Seat]) -> list[Happening]:
    """The moments that wait for Next on the phone with these seats."""
    unseen = [
        each
        for each in told
        if any(each.number > seat.seen and _waits(each, seat, len(seats) > 1) for seat in seats)
        and not _is_outdated(each, told)
    ]
    return unseen[-MOST_HELD:]


def _waits(happening: Happening, seat: Seat, is_shared: bool) -> bool:
    """A grown-up alone needs no Next. On a shared phone, the next player's cards would hide a moment."""
    if not happening.concerns(seat):
        return False
    if happening.kind == "sum":
        return is_shared or (happening.worked and bool(seat.child))
    return is_shared or seat.is_little


def _is_outdated(happening: Happening, told: Sequence[Happening]) -> bool:
    """Whether its queen has moved on, so that its picture would put her where she no longer is."""
    later = (each for each in told if each.number > happening.number and each.moves_a_queen)
    return any(each.queen is happening.queen for each in later)


def missed(told: Sequence[Happening], seat: Seat) -> list[Happening]:
    """What has happened since the seat's player last moved, less that move itself."""
    since = [each for each in told if each.number > seat.moved]
    return list(dropwhile(lambda each: each.who.seat is seat and each.who.role is Role.PERSON, since))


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


def see(table: Table, user: int, number: int) -> None:
    """Next: this phone has seen everything up to that event. Saying so again changes nothing."""
    for seat in table.seats_of(user):
        seat.seen = max(seat.seen, min(number, table.last_event))
