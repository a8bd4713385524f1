"""Children's seats, and the options of a seat. A choice made here is kept with the person too."""

from typing import Literal

from tgbot.characters import MASCOTS, Mascot
from tgbot.model import Child, Editing, Person, Seat, Table
from tgbot.table import lobby
from tgbot.table.refusals import Refused, Why

MOST_CHILDREN = 8


def add(table: Table, parent: Person, number: int) -> None:
    """Seat the first of the parent's children who is not playing yet, or a new one."""
    lobby.require_lobby(table)
    lobby.claim_extra(table, number)
    _seat_next(table, parent, after=0)


def swap(table: Table, parent: Person, seat_id: int) -> None:
    """Give a child's seat to the parent's next child."""
    seat = _child_seat(table, parent, seat_id)
    lobby.unseat(table, seat)
    _seat_next(table, parent, after=seat.child)


def pick_mascot(table: Table, person: Person, seat_id: int, mascot: Mascot) -> None:
    seat = lobby.own_seat(table, person.user, seat_id)
    lobby.give_mascot(table, seat, mascot)
    if profile := person.profile(seat.child):
        profile.mascot = mascot


def set_own_sums(table: Table, person: Person, seat_id: int, on: bool) -> None:
    seat = lobby.own_seat(table, person.user, seat_id)
    seat.own_sums = on
    if profile := person.profile(seat.child):
        profile.own_sums = on


def set_secret_cards(table: Table, parent: Person, seat_id: int, on: bool) -> None:
    seat = _child_seat(table, parent, seat_id)
    seat.secret_cards = on
    if child := parent.child(seat.child):
        child.secret_cards = on


def ask(table: Table, parent: Person, seat_id: int, question: Literal["name", "forget"]) -> Seat:
    seat = _child_seat(table, parent, seat_id)
    table.editing = Editing(seat.id, question)
    return seat


def asked_about(table: Table, user: int, question: Literal["name", "forget"]) -> Seat | None:
    """The child's seat about which this parent has been asked that question."""
    if table.editing is None or table.editing.asking != question:
        return None
    seat = table.seat(table.editing.seat)
    return seat if seat and seat.user == user else None


def rename(table: Table, parent: Person, seat: Seat, name: str) -> None:
    seat.name = name
    if child := parent.child(seat.child):
        child.name = name
    table.editing = Editing(seat.id)


def _child_seat(table: Table, parent: Person, seat_id: int) -> Seat:
    seat = lobby.own_seat(table, parent.user, seat_id)
    if not seat.child:
        raise Refused(Why.STALE)
    return seat


def _seat_next(table: Table, parent: Person, after: int) -> None:
    waiting = (c for c in parent.children if c.id > after and not lobby.is_seated(table, parent.user, c.id))
    child = next(waiting, None) or _new_child(table, parent)
    table.editing = Editing(lobby.seat_child(table, parent, child).id)


def _new_child(table: Table, parent: Person) -> Child:
    if len(parent.children) >= MOST_CHILDREN:
        raise Refused(Why.TOO_MANY_CHILDREN)
    at_table = {seat.mascot for seat in table.seats}
    at_home = {child.mascot for child in parent.children}
    parent.children_added += 1
    child = Child(
        parent.children_added, min(MASCOTS, key=lambda mascot: (mascot in at_home, mascot in at_table))
    )
    parent.children.append(child)
    return child
