"""Seating a child, and the options of a seat. A choice made here is kept with the person too."""

from typing import Literal

from msgspec.structs import replace

from tgbot.table import lobby, questions
from tgbot.table.characters import Mascot
from tgbot.table.clock import Clock
from tgbot.table.model import Child, Editing, Person, Question, SavedChild, Seat, Stage, Table
from tgbot.table.refusals import Refused, Why

MOST_CHILDREN = 8


def add(table: Table, parent: Person, number: int) -> None:
    lobby.require_lobby(table, parent.user)
    if not lobby.has_room(table):
        raise Refused(Why.FULL)
    lobby.claim_extra(table, number)
    waiting = [child for child in parent.children if not lobby.is_seated(table, parent.user, child.id)]
    table.lobby.seats_made += 1
    saved = tuple(SavedChild(child.id, child.mascot, child.name) for child in waiting)
    table.lobby.editing = Editing("child", table.lobby.seats_made, parent.user, saved)


def turn_page(table: Table, parent: Person, seat_id: int, page: int) -> None:
    table.lobby.editing = replace(_require_adding(table, parent, seat_id), more=page, mascot=None)


def pick_saved(table: Table, parent: Person, seat_id: int, child_id: int) -> None:
    _require_adding(table, parent, seat_id)
    child = parent.child(child_id)
    if child is None or lobby.is_seated(table, parent.user, child_id):
        raise Refused(Why.STALE)
    lobby.seat_child(table, parent, child, seat_id)
    table.lobby.editing = None


def pick_mascot(table: Table, person: Person, seat_id: int, mascot: Mascot) -> None:
    if table.seat(seat_id) is None:
        adding = _require_adding(table, person, seat_id)
        _require_room_for_a_new_child(table, person, mascot)
        table.lobby.editing = replace(adding, mascot=mascot)
        return
    seat = lobby.own_seat(table, person.user, seat_id)
    lobby.give_mascot(table, seat, mascot)
    if profile := person.profile(seat.child):
        profile.mascot = mascot
    _back_to(table, seat)


def set_stage(table: Table, person: Person, seat_id: int, stage: Stage) -> None:
    """For a child who is being added, this is the last step. Until then nothing is stored of them."""
    if table.seat(seat_id) is None:
        _seat_new_child(table, person, seat_id, stage)
        return
    seat = lobby.own_seat(table, person.user, seat_id)
    seat.reads, seat.adding = stage.reads, stage.adding
    if profile := person.profile(seat.child):
        profile.reads, profile.adding = stage.reads, stage.adding
    _back_to(table, seat)


def set_secret_cards(table: Table, parent: Person, seat_id: int, on: bool) -> None:
    seat = _child_seat(table, parent, seat_id)
    seat.secret_cards = on
    if child := parent.child(seat.child):
        child.secret_cards = on


def open_page(table: Table, parent: Person, seat_id: int, page: Literal["mascot", "stage", "forget"]) -> None:
    table.lobby.editing = Editing(page, _child_seat(table, parent, seat_id).id)


def confirm_forgetting(table: Table, parent: Person, seat_id: int) -> int | None:
    """The child to erase, if that is the open question. If it is not, it is asked now."""
    seat, asked = _child_seat(table, parent, seat_id), table.lobby.editing
    table.lobby.editing = Editing("forget", seat.id)
    return seat.child if asked == table.lobby.editing else None


def ask_name(table: Table, parent: Person, seat_id: int, clock: Clock) -> Seat:
    seat = _child_seat(table, parent, seat_id)
    questions.ask(table, Question("name", parent.user, clock.now, child=seat.child, mascot=seat.mascot))
    return seat


def rename(table: Table, parent: Person, question: Question, name: str, clock: Clock) -> None:
    question.answered, question.at = True, clock.now
    if child := parent.child(question.child):
        child.name = name
    for seat in table.seats:
        if (seat.user, seat.child) == (parent.user, question.child):
            seat.name = name


def _seat_new_child(table: Table, parent: Person, seat_id: int, stage: Stage) -> None:
    if (mascot := _require_adding(table, parent, seat_id).mascot) is None:
        raise Refused(Why.STALE)
    _require_room_for_a_new_child(table, parent, mascot)
    parent.children_added += 1
    parent.children.append(
        Child(parent.children_added, mascot=mascot, reads=stage.reads, adding=stage.adding)
    )
    lobby.seat_child(table, parent, parent.children[-1], seat_id)
    table.lobby.editing = None


def _require_adding(table: Table, parent: Person, seat_id: int) -> Editing:
    lobby.require_lobby(table, parent.user)
    editing = table.lobby.editing
    if editing is None or (editing.page, editing.seat) != ("child", seat_id):
        raise Refused(Why.STALE)
    if editing.parent != parent.user:
        raise Refused(Why.NOT_YOUR_SEAT)
    return editing


def _require_room_for_a_new_child(table: Table, parent: Person, mascot: Mascot) -> None:
    if len(parent.children) >= MOST_CHILDREN:
        raise Refused(Why.TOO_MANY_CHILDREN)
    if mascot in lobby.childrens_mascots(table):
        raise Refused(Why.MASCOT_TAKEN)


def _child_seat(table: Table, parent: Person, seat_id: int) -> Seat:
    seat = lobby.own_seat(table, parent.user, seat_id)
    if not seat.child:
        raise Refused(Why.STALE)
    return seat


def _back_to(table: Table, seat: Seat) -> None:
    if table.lobby.editing and table.lobby.editing.seat == seat.id:
        table.lobby.editing = Editing("seat", seat.id)
