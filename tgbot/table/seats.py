"""People leaving a game or being away from it, and coming back."""

from typing import Literal

from tgbot.table import history, lobby, play, questions
from tgbot.table.clock import Clock
from tgbot.table.model import Choosing, Person, Phase, Phone, Seat, SeatChange, Table
from tgbot.table.refusals import Refused, Why

KEPT_FOR = 300
"""Seconds for which a seat waits for the person who left it, before a latecomer may have it."""


def require_seat(table: Table, user: int) -> None:
    if not table.is_live:
        raise Refused(Why.GAME_OVER)
    if not table.seats_of(user):
        raise Refused(lobby.why_not_playing(table, user))


def leave(table: Table, user: int, clock: Clock, *, for_good: bool = False) -> None:
    """Free every seat on this person's phone. Someone who has left the chat has none kept for them."""
    for seat in table.seats_of(user):
        _vacate(table, seat, clock)
    questions.lapse(table, user)
    for seat in table.seats:
        if for_good and seat.user == user:
            seat.left_at = 0


def knows(table: Table, user: int) -> bool:
    """Whether the table holds anything of this person."""
    is_seating = table.lobby.editing is not None and table.lobby.editing.parent == user
    users = [each.user for each in table.seats + table.lobby.unseated] + [
        each.user for each in table.questions
    ]
    return is_seating or user in users


def forget(table: Table, user: int, child: int | None, clock: Clock) -> None:
    """Erase one child from the table. If `child` is None, erase the person and all their children."""
    for seat in [seat for seat in table.seats if seat.user == user and child in (None, seat.child)]:
        if not seat.vacant:
            _vacate(table, seat, clock)
        if seat in table.seats:
            blank = Seat(seat.id, seat.mascot, level=seat.level, vacant=True, kings=seat.kings)
            table.seats[table.seats.index(seat)] = blank
    table.questions = [
        each for each in table.questions if each.user != user or child not in (None, each.child)
    ]
    table.lobby.unseated = [
        each for each in table.lobby.unseated if each.user != user or child not in (None, each.child)
    ]
    if table.lobby.editing and table.lobby.editing.parent == user:
        table.lobby.editing = None
    if table.phase is Phase.PLAYING and not any(seat.user for seat in table.seats):
        play.end(table, Phase.DESERTED)


def left_by(table: Table, user: int) -> list[Seat]:
    """The seats that wait for this person to come back."""
    return [] if table.phone(user) else [seat for seat in table.seats if seat.vacant and seat.user == user]


def require_free(table: Table, user: int, seat_id: int, clock: Clock) -> Seat:
    """Return the seat, if this latecomer may have it."""
    play.require_game(table)
    if table.phone(user):
        raise Refused(Why.ALREADY_SEATED)
    if (seat := table.seat(seat_id)) is None or not seat.vacant:
        raise Refused(Why.STALE)
    if not clock.has_passed(seat.left_at, KEPT_FOR):
        raise Refused(Why.SEAT_IS_KEPT)
    return seat


def take_seat(table: Table, person: Person, seat_id: int, clock: Clock) -> None:
    """Someone who left gets all their seats back; a latecomer gets the one they chose."""
    play.require_game(table)
    own = left_by(table, person.user)
    taken = own or [_renewed(table, require_free(table, person.user, seat_id, clock), person.user)]
    table.phones.append(Phone(person.user, clock.now, person.private_cards))
    for seat in taken:
        if profile := person.profile(seat.child):
            seat.take_after(profile)
        _hand_over(table, seat, "returned" if own else "taken", clock)


def mind(table: Table, user: int, step: int, clock: Clock) -> None:
    """Another player lets the computer play for the phone that everyone is waiting for."""
    play.require_player(table, user)
    awaited = play.require_game(table)
    if step != table.step or not table.waiting.may_stand_in:
        raise Refused(Why.STALE)
    if awaited.user == user:
        raise Refused(Why.YOUR_OWN_TURN)
    for seat in table.seats_of(awaited.user):
        _hand_over(table, seat, "minded", clock)


def is_away(table: Table, user: int) -> bool:
    return table.phase is Phase.PLAYING and any(seat.is_minded for seat in table.seats_of(user))


def come_back(table: Table, user: int, clock: Clock) -> None:
    """Any tap by someone who was away takes their seats back from the computer."""
    for seat in table.seats_of(user) if is_away(table, user) else ():
        _hand_over(table, seat, "returned", clock)


def _renewed(table: Table, old: Seat, user: int) -> Seat:
    """Put a seat for this user in the old one's place, with its cards and queens and none of its past."""
    seat = Seat(old.id, old.mascot, user, kings=old.kings)
    seat.seen = seat.moved = seat.since = table.last_event
    table.seats[table.seats.index(old)] = seat
    return seat


def _vacate(table: Table, seat: Seat, clock: Clock) -> None:
    if table.phase is Phase.LOBBY:
        lobby.unseat(table, seat)
        return
    if table.phase is Phase.PLAYING:  # A result stays as it was: the computer has not won it.
        _hand_over(table, seat, "left", clock)
    seat.vacant, seat.left_at = True, clock.now
    if not table.seats_of(seat.user) and (phone := table.phone(seat.user)):
        table.phones.remove(phone)


def _hand_over(
    table: Table, seat: Seat, change: Literal["left", "minded", "returned", "taken"], clock: Clock
) -> None:
    seat.level = table.settings.level if change in ("left", "minded") else None
    seat.vacant, seat.left_at, seat.reaction = False, 0, None
    table.questions = [each for each in table.questions if each.seat != seat.id]
    history.note(table, SeatChange(table.seats.index(seat), change))
    if table.awaited is seat:
        table.choosing = Choosing()
    if table.awaited is seat or not play.require_game(table).is_person:
        play.ask_anew(table, clock)
