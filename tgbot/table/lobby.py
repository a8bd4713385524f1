"""Who sits down before the deal."""

from collections.abc import Iterable

from msgspec.structs import replace

from core import Level
from core.rules import MAX_PLAYERS
from tgbot.table.characters import COMPUTERS, MASCOTS, Computer, Mascot
from tgbot.table.clock import Clock
from tgbot.table.model import Child, Editing, Person, Phase, Seat, Table
from tgbot.table.refusals import Refused, Why

ABANDONED_AFTER = 600
IN_THE_WAY_AFTER = 60
FORGOTTEN_AFTER = 3600

_OWN_FACE: dict[Level, Computer] = {Level.GENTLE: "chick", Level.NORMAL: "robot", Level.STRONG: "wizard"}


def gives_way(table: Table, user: int, clock: Clock) -> bool:
    """Whether this is a lobby that nobody uses. It goes sooner if it would keep this user from playing."""
    in_the_way = not table.seats_of(user) and not has_room_for_a_person(table)
    quiet_for = IN_THE_WAY_AFTER if in_the_way else ABANDONED_AFTER
    return table.phase is Phase.LOBBY and clock.has_passed(table.used_at, quiet_for)


def still_waiting(table: Table, but: int, clock: Clock) -> list[Seat]:
    """The seats whose people should hear that their lobby has given way. Nobody waits in one for hours."""
    if table.phase is not Phase.LOBBY or clock.has_passed(table.used_at, FORGOTTEN_AFTER):
        return []
    return [seat for seat in table.seats if seat.user not in (0, but)]


def require_lobby(table: Table, user: int) -> None:
    if table.phase is Phase.PLAYING:
        raise Refused(Why.ALREADY_PLAYING if table.seats_of(user) else why_not_playing(table, user))
    if table.phase is not Phase.LOBBY:
        raise Refused(Why.GAME_OVER)


def why_not_playing(table: Table, user: int) -> Why:
    vacant = [seat for seat in table.seats if seat.vacant]
    if any(seat.user == user for seat in vacant):
        return Why.LEFT_THE_GAME
    return Why.TAKE_A_SEAT if vacant else Why.NOT_PLAYING


def require_host(table: Table, user: int) -> None:
    """Anyone with a seat may arrange the lobby."""
    require_lobby(table, user)
    if table.in_group and not table.seats_of(user):
        raise Refused(Why.JOIN_FIRST)


def find_seat(table: Table, user: int, seat_id: int) -> Seat:
    require_lobby(table, user)
    if (seat := table.seat(seat_id)) is None:
        raise Refused(Why.STALE)
    return seat


def own_seat(table: Table, user: int, seat_id: int) -> Seat:
    seat = find_seat(table, user, seat_id)
    if seat.user != user:
        raise Refused(Why.NOT_YOUR_SEAT)
    return seat


def has_room(table: Table) -> bool:
    return len(table.seats) < MAX_PLAYERS


def has_room_for_a_person(table: Table) -> bool:
    """A computer gives up its seat to someone who wants it."""
    return sum(seat.is_person for seat in table.seats) < MAX_PLAYERS


def has_room_for_a_computer(table: Table) -> bool:
    return has_room(table) and sum(not seat.is_person for seat in table.seats) < len(COMPUTERS)


def is_seated(table: Table, user: int, child: int = 0) -> bool:
    return any(seat.child == child for seat in table.seats_of(user))


def join(table: Table, person: Person) -> Seat:
    require_lobby(table, person.user)
    if is_seated(table, person.user):
        raise Refused(Why.ALREADY_SEATED)
    if not has_room(table) and has_room_for_a_person(table):
        unseat(table, [seat for seat in table.seats if not seat.is_person][-1])
    seat = _add_seat(table, person.mascot)
    seat.user = person.user
    seat.take_after(person)
    return seat


def seat_child(table: Table, parent: Person, child: Child, seat_id: int = 0) -> Seat:
    seat = _add_seat(table, child.mascot, seat_id)
    seat.user, seat.child = parent.user, child.id
    seat.secret_cards, seat.is_new = child.secret_cards, not child.album
    seat.take_after(child)
    if table.chat not in child.chats:
        child.chats.append(table.chat)
    if child.mascot not in childrens_mascots(table, but=seat):
        give_mascot(table, seat, child.mascot)
    return seat


def seat_computer(table: Table, level: Level) -> Seat:
    if has_room(table) and not has_room_for_a_computer(table):
        raise Refused(Why.JOIN_FIRST)
    seat = _add_seat(table, MASCOTS[-1])
    cast(table, seat, level)
    return seat


def cast(table: Table, seat: Seat, level: Level) -> None:
    """Give a computer its level, and the face that goes with it unless another computer has that."""
    taken = {other.computer for other in table.seats if other is not seat}
    seat.level = level
    seat.computer = next(face for face in (_OWN_FACE[level], *reversed(COMPUTERS)) if face not in taken)


def ease_computers(table: Table) -> None:
    """Beside a child who cannot read, no computer is stronger than the preset unless it was chosen here."""
    levels, preset = list(Level), table.settings.level
    if not any(seat.is_little for seat in table.seats):
        return
    for seat in table.seats:
        if seat.level in levels[levels.index(preset) + 1 :] and seat.id not in table.lobby.levels_chosen:
            cast(table, seat, preset)


def needs_teammate(table: Table) -> bool:
    """Whether a computer sits down at the deal. A grown-up alone in a group waits for the others."""
    is_alone = len(table.seats) == 1 and table.seats[0].is_person
    return table.settings.together and is_alone and (bool(table.seats[0].child) or not table.in_group)


def get_ready(table: Table, user: int, people: Iterable[Person]) -> None:
    """Prepare the seats for the deal. A step in adding or a gift may have changed since they were taken."""
    require_host(table, user)
    for person in people:
        for seat in table.seats_of(person.user):
            if profile := person.profile(seat.child):
                seat.take_after(profile)
    if needs_teammate(table):
        seat_computer(table, table.settings.level)


def claim_extra(table: Table, number: int) -> None:
    if number != table.lobby.extras_made + 1:
        raise Refused(Why.STALE)
    table.lobby.extras_made = number


def add_computer(table: Table, user: int, number: int) -> None:
    require_host(table, user)
    claim_extra(table, number)
    table.lobby.editing = Editing("level", seat_computer(table, table.settings.level).id)


def set_level(table: Table, user: int, seat_id: int, level: Level) -> None:
    require_host(table, user)
    seat = find_seat(table, user, seat_id)
    if seat.is_person:
        raise Refused(Why.STALE)
    cast(table, seat, level)
    if seat.id not in table.lobby.levels_chosen:
        table.lobby.levels_chosen.append(seat.id)


def list_seats(table: Table, user: int) -> None:
    require_host(table, user)
    table.lobby.editing = Editing("seats")


def open_seat(table: Table, user: int, seat_id: int) -> None:
    """Show a seat's options. Seat 0 is the first page, which anyone may open so as to reach Join."""
    if seat_id:
        require_host(table, user)
    require_lobby(table, user)
    table.lobby.editing = Editing("seat", find_seat(table, user, seat_id).id) if seat_id else None


def remove(table: Table, user: int, seat_id: int) -> Seat:
    require_host(table, user)
    unseat(table, seat := find_seat(table, user, seat_id))
    if seat.user not in (0, user):
        others = [each for each in table.lobby.unseated if (each.user, each.child) != (seat.user, seat.child)]
        table.lobby.unseated = [*others, seat][-MAX_PLAYERS:]
    return seat


def unseat(table: Table, seat: Seat) -> None:
    table.seats.remove(seat)
    if table.lobby.editing and table.lobby.editing.seat == seat.id:
        table.lobby.editing = None


def give_mascot(table: Table, seat: Seat, mascot: Mascot) -> None:
    """Give a seat this animal. A grown-up who has it gets the seat's old one, but a child keeps theirs."""
    if mascot in childrens_mascots(table, but=seat):
        raise Refused(Why.MASCOT_TAKEN)
    for other in table.seats:
        if other.mascot == mascot:
            other.mascot = seat.mascot
    seat.mascot = mascot


def childrens_mascots(table: Table, but: Seat | None = None) -> set[Mascot]:
    return {seat.mascot for seat in table.seats if seat.child and seat is not but}


def seat_again(table: Table, finished: Table, people: dict[int, Person]) -> None:
    """Seat the last game's players as they are today. The one after the last game's starter starts."""
    has_new_level = table.settings.level is not finished.settings.level
    seated: dict[int, Seat] = {}
    for old in finished.seats:
        person = people.get(old.user)
        if old.computer and old.level:
            seated[old.id] = seat_computer(table, table.settings.level if has_new_level else old.level)
        elif person is None or old.vacant or old.is_minded:
            continue
        elif not old.child:
            seated[old.id] = join(table, replace(person, mascot=old.mascot))
        elif child := person.child(old.child):
            seated[old.id] = seat_child(table, person, child)
    ids = [seat.id for seat in finished.seats]
    start = ids.index(finished.lobby.first) + 1 if finished.lobby.first in ids else 0
    table.lobby.first = next((seated[each].id for each in ids[start:] + ids[:start] if each in seated), 0)


def _add_seat(table: Table, wish: Mascot, seat_id: int = 0) -> Seat:
    if not has_room(table):
        raise Refused(Why.FULL)
    free = [mascot for mascot in MASCOTS if all(seat.mascot != mascot for seat in table.seats)]
    for computer in table.seats:  # A computer's animal is never shown, so it gives way to anyone's wish.
        if computer.computer and computer.mascot == wish:
            computer.mascot, free[-1] = free[-1], wish
    if not seat_id:
        seat_id = table.lobby.seats_made = table.lobby.seats_made + 1
    seat = Seat(seat_id, wish if wish in free else free[0])
    table.seats.append(seat)
    return seat
