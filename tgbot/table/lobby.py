"""Who sits down before the deal."""

from msgspec.structs import replace

from core import Level
from core.rules import MAX_PLAYERS
from tgbot.characters import MASCOTS, Mascot
from tgbot.model import Child, Editing, Person, Phase, Seat, Table
from tgbot.table.clock import Clock
from tgbot.table.refusals import Refused, Why

ABANDONED_AFTER = 600
IN_THE_WAY_AFTER = 60


def gives_way(table: Table, user: int, clock: Clock) -> bool:
    """Whether this is a lobby that nobody uses. It goes sooner if it would keep this user from playing."""
    in_the_way = not table.seats_of(user) and not has_room_for_a_person(table)
    quiet_for = IN_THE_WAY_AFTER if in_the_way else ABANDONED_AFTER
    return table.phase is Phase.LOBBY and clock.has_passed(table.used_at, quiet_for)


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refused(Why.ALREADY_DEALT if table.phase is Phase.PLAYING else Why.GAME_OVER)


def require_host(table: Table, user: int) -> None:
    """Anyone with a seat may arrange the lobby."""
    require_lobby(table)
    if table.in_group and not table.seats_of(user):
        raise Refused(Why.JOIN_FIRST)


def find_seat(table: Table, seat_id: int) -> Seat:
    require_lobby(table)
    if (seat := table.seat(seat_id)) is None:
        raise Refused(Why.STALE)
    return seat


def own_seat(table: Table, user: int, seat_id: int) -> Seat:
    seat = find_seat(table, seat_id)
    if seat.user != user:
        raise Refused(Why.NOT_YOUR_SEAT)
    return seat


def has_room(table: Table) -> bool:
    return len(table.seats) < MAX_PLAYERS


def has_room_for_a_person(table: Table) -> bool:
    """A computer gives up its seat to someone who wants it."""
    return sum(seat.is_person for seat in table.seats) < MAX_PLAYERS


def is_seated(table: Table, user: int, child: int = 0) -> bool:
    return any(seat.child == child for seat in table.seats_of(user))


def join(table: Table, person: Person) -> None:
    require_lobby(table)
    if is_seated(table, person.user):
        raise Refused(Why.ALREADY_SEATED)
    if not has_room(table) and has_room_for_a_person(table):
        unseat(table, [seat for seat in table.seats if not seat.is_person][-1])
    seat = _add_seat(table, person.mascot)
    seat.user, seat.name, seat.own_sums = person.user, person.name, person.own_sums


def seat_child(table: Table, parent: Person, child: Child) -> Seat:
    seat = _add_seat(table, child.mascot)
    seat.user, seat.child, seat.name = parent.user, child.id, child.name
    seat.secret_cards, seat.own_sums = child.secret_cards, child.own_sums
    if not _another_child_has(table, seat, child.mascot):
        give_mascot(table, seat, child.mascot)
    return seat


def seat_computer(table: Table, level: Level) -> Seat:
    seat = _add_seat(table, MASCOTS[0])
    seat.level = level
    return seat


def claim_extra(table: Table, number: int) -> None:
    if number != table.extras_made + 1:
        raise Refused(Why.STALE)
    table.extras_made = number


def add_computer(table: Table, user: int, number: int) -> None:
    require_host(table, user)
    claim_extra(table, number)
    table.editing = Editing(seat_computer(table, table.settings.level).id)


def set_level(table: Table, user: int, seat_id: int, level: Level) -> None:
    require_host(table, user)
    seat = find_seat(table, seat_id)
    if seat.is_person:
        raise Refused(Why.STALE)
    seat.level = level


def unfold(table: Table, user: int, seat_id: int) -> None:
    """Show a seat's options; 0 folds them away."""
    require_host(table, user)
    table.editing = Editing(find_seat(table, seat_id).id) if seat_id else None


def remove(table: Table, user: int, seat_id: int) -> None:
    require_host(table, user)
    unseat(table, find_seat(table, seat_id))


def unseat(table: Table, seat: Seat) -> None:
    table.seats.remove(seat)
    if table.editing and table.editing.seat == seat.id:
        table.editing = None


def give_mascot(table: Table, seat: Seat, mascot: Mascot) -> None:
    """Grown-ups and computers give theirs up in exchange; a child keeps theirs."""
    if _another_child_has(table, seat, mascot):
        raise Refused(Why.MASCOT_TAKEN)
    for other in table.seats:
        if other.mascot == mascot:
            other.mascot = seat.mascot
    seat.mascot = mascot


def keep_seats(table: Table, finished: Table) -> None:
    """Seat a rematch as the last game was, to start from the next seat."""
    table.seats = [
        Seat(seat.id, seat.mascot, level=seat.level)
        if seat.vacant
        else replace(seat, woken=[], sums=0, kings=0, seen=0, since=0)
        for seat in finished.seats
    ]
    table.seats_made = finished.seats_made
    ids = [seat.id for seat in table.seats]
    table.first = ids[(ids.index(finished.first) + 1) % len(ids)]


def _another_child_has(table: Table, seat: Seat, mascot: Mascot) -> bool:
    return any(other.child and other.mascot == mascot and other is not seat for other in table.seats)


def _add_seat(table: Table, wish: Mascot) -> Seat:
    if not has_room(table):
        raise Refused(Why.FULL)
    taken = {seat.mascot for seat in table.seats}
    table.seats_made += 1
    seat = Seat(table.seats_made, next(mascot for mascot in (wish, *MASCOTS) if mascot not in taken))
    table.seats.append(seat)
    return seat
