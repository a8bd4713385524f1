"""People leaving a table and coming back, and where they take their cards."""

from msgspec.structs import replace

from tgbot.records import Choosing, Person, Phase, Phone, Seat, Table
from tgbot.table import lobby, messages, play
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
    _change_hands(table, seat, clock)
    if not table.seats_of(seat.user) and (phone := table.phone(seat.user)):
        messages.clear(table, phone.hand)
        table.phones.remove(phone)
    if table.is_live and not table.phones:
        play.end(table, Phase.DESERTED)


def take_seat(table: Table, person: Person, seat_id: int, clock: Clock) -> None:
    """Someone who left gets all their seats back; a latecomer gets the one they chose."""
    play.require_game(table)
    chosen = table.seat(seat_id)
    if chosen is None or not chosen.vacant:
        raise Refused(Why.STALE)
    if table.phone(person.user):
        raise Refused(Why.ALREADY_SEATED)
    returning = [seat for seat in table.seats if seat.vacant and seat.user == person.user]
    if not returning:
        newcomer = Seat(chosen.id, chosen.mascot, person.user, name=person.name, own_sums=person.own_sums)
        returning = [replace(newcomer, kings=chosen.kings)]
        table.seats[table.seats.index(chosen)] = returning[0]
    for seat in returning:
        seat.level, seat.vacant = None, False
        _change_hands(table, seat, clock)
    table.phones.append(Phone(person.user, clock.now, person.private_cards))


def move_cards(table: Table, phone: Phone, *, private: bool) -> None:
    """Switch between the private chat and the group. In private this always brings a fresh message."""
    message = phone.hand.message
    if message and bool(message.receiver) == private:
        messages.clear(table, phone.hand)
    phone.private_cards = private
    phone.hand.edition += private
    phone.hand.blocked, phone.hand.retry_at = False, 0


def _change_hands(table: Table, seat: Seat, clock: Clock) -> None:
    if table.awaited is seat:
        table.choosing = Choosing()
        play.ask_anew(table, clock)
