"""People leaving a table and coming back."""

from typing import Literal

from msgspec.structs import replace

from tgbot.model import Choosing, Person, Phase, Phone, Seat, SeatChange, Table
from tgbot.table import history, lobby, play
from tgbot.table.clock import Clock
from tgbot.table.refusals import Refused, Why


def leave(table: Table, user: int, clock: Clock) -> None:
    """Free every seat on this person's phone."""
    if not table.is_live:
        raise Refused(Why.GAME_OVER)
    if not table.seats_of(user):
        raise Refused(Why.NOT_PLAYING)
    for seat in table.seats_of(user):
        vacate(table, seat, clock)


def vacate(table: Table, seat: Seat, clock: Clock) -> None:
    if table.phase is Phase.LOBBY:
        lobby.unseat(table, seat)
        return
    seat.level, seat.vacant = table.settings.level, True
    if table.is_live:
        history.note(table, SeatChange(table.seats.index(seat), "left"))
    _change_hands(table, seat, clock)
    if not table.seats_of(seat.user) and (phone := table.phone(seat.user)):
        table.phones.remove(phone)
    if table.is_live and not table.phones:
        play.end(table, Phase.DESERTED)


def forget(table: Table, seat: Seat, clock: Clock) -> None:
    """Leave nothing of its person in a seat."""
    if seat.is_person:
        vacate(table, seat, clock)
    seat.user, seat.child, seat.name, seat.woken, seat.sums = 0, 0, "", [], 0
    seat.secret_cards = seat.own_sums = False


def take_seat(table: Table, person: Person, seat_id: int, clock: Clock) -> None:
    """Someone who left gets all their seats back; a latecomer gets the one they chose."""
    play.require_game(table)
    chosen = table.seat(seat_id)
    if chosen is None or not chosen.vacant:
        raise Refused(Why.STALE)
    if table.phone(person.user):
        raise Refused(Why.ALREADY_SEATED)
    returning = [seat for seat in table.seats if seat.vacant and seat.user == person.user]
    change: Literal["returned", "taken"] = "returned" if returning else "taken"
    if not returning:
        newcomer = Seat(chosen.id, chosen.mascot, person.user, name=person.name, own_sums=person.own_sums)
        returning = [replace(newcomer, kings=chosen.kings, seen=table.last_event, since=table.last_event)]
        table.seats[table.seats.index(chosen)] = returning[0]
    for seat in returning:
        seat.level, seat.vacant = None, False
        history.note(table, SeatChange(table.seats.index(seat), change))
        _change_hands(table, seat, clock)
    table.phones.append(Phone(person.user, clock.now, person.private_cards))


def _change_hands(table: Table, seat: Seat, clock: Clock) -> None:
    if table.awaited is seat:
        table.choosing = Choosing()
        play.ask_anew(table, clock)
