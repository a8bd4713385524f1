"""Seating a child, and the options of a seat. A choice made here is kept with the person too."""

from collections.abc import Container
from typing import Literal

from msgspec.structs import replace

from tgbot.table import lobby
from tgbot.table.characters import Mascot
from tgbot.table.clock import Clock
from tgbot.table.model import Adding, Child, Editing, Family, Person, Question, SavedChild, Seat, Stage, Table
from tgbot.table.refusals import Refused, Why

MOST_CHILDREN = 8


def known_to(family: Family, parent: Person) -> set[int]:
    """The ids of this parent's children whose names the chat may see: those who have had a seat there."""
    if family.chat == parent.user:
        return {child.id for child in parent.children}
    seated = {child.id for child in parent.children if {family.chat, family.moved_from} & set(child.chats)}
    # Format 2 did not note a child's chats, but the hall of fame tells where they have played.
    return seated | {fame.child for fame in family.fame if fame.user == parent.user}


def add(table: Table, parent: Person, number: int, known: Container[int] = ()) -> None:
    """Begin to seat a child. Saved children who are not `known` here are offered by their animal alone."""
    lobby.require_lobby(table, parent.user)
    if not lobby.has_room(table):
        raise Refused(Why.FULL)
    lobby.claim_extra(table, number)
    waiting = [child for child in parent.children if not lobby.is_seated(table, parent.user, child.id)]
    table.lobby.seats_made += 1
    saved = tuple(SavedChild(each.id, each.mascot, each.name if each.id in known else "") for each in waiting)
    table.lobby.editing = Editing("child", table.lobby.seats_made, parent.user, saved)


def turn_page(table: Table, parent: Person, seat_id: int, page: int) -> None:
    table.lobby.editing = replace(_require_seating(table, parent, seat_id), more=page, mascot=None)


def pick_saved(table: Table, parent: Person, seat_id: int, child_id: int) -> None:
    _require_seating(table, parent, seat_id)
    child = parent.child(child_id)
    if child is None or lobby.is_seated(table, parent.user, child_id):
        raise Refused(Why.STALE)
    _seat(table, parent, child, seat_id)


def pick_mascot(table: Table, person: Person, seat_id: int, mascot: Mascot) -> None:
    if table.seat(seat_id) is None:
        seating = _require_seating(table, person, seat_id)
        _require_room_for_a_new_child(table, person, mascot)
        _require_no_twin(person, mascot)
        table.lobby.editing = replace(seating, mascot=mascot)
        return
    seat = lobby.own_seat(table, person.user, seat_id)
    if seat.child and not seat.name:
        _require_no_twin(person, mascot, but=seat.child)
    lobby.give_mascot(table, seat, mascot)
    if profile := person.profile(seat.child):
        profile.mascot = mascot
    _back_to(table, seat)


def set_stage(table: Table, person: Person, seat_id: int, stage: Stage) -> None:
    """Answer whether a child reads. For a new child this is the last tap, and the first that stores them."""
    if table.seat(seat_id) is None:
        _seat_new_child(table, person, seat_id, stage)
        return
    seat = lobby.own_seat(table, person.user, seat_id)
    seat.reads = stage.reads
    if profile := person.profile(seat.child):
        profile.reads = stage.reads
    if stage is Stage.SUMS:
        set_adding(table, person, seat_id, stage.adding)
    lobby.ease_computers(table)
    _back_to(table, seat)


def set_adding(table: Table, person: Person, seat_id: int, step: Adding) -> None:
    seat = lobby.own_seat(table, person.user, seat_id)
    seat.adding = step
    if profile := person.profile(seat.child):
        profile.adding, profile.houses.offer = step, None
    _back_to(table, seat)


def set_secret_cards(table: Table, parent: Person, seat_id: int, on: bool) -> None:
    seat = _child_seat(table, parent, seat_id)
    seat.secret_cards = on
    if child := parent.child(seat.child):
        child.secret_cards = on


def open_page(
    table: Table, parent: Person, seat_id: int, page: Literal["mascot", "stage", "adding", "forget"]
) -> None:
    seat = (
        lobby.own_seat(table, parent.user, seat_id)
        if page == "adding"
        else _child_seat(table, parent, seat_id)
    )
    table.lobby.editing = Editing(page, seat.id)


def confirm_forgetting(table: Table, parent: Person, seat_id: int) -> int | None:
    """Return the id of the child to erase if the lobby is asking about that. Otherwise ask now."""
    seat, asked = _child_seat(table, parent, seat_id), table.lobby.editing
    table.lobby.editing = Editing("forget", seat.id)
    return seat.child if asked == table.lobby.editing else None


def ask_name(table: Table, parent: Person, seat_id: int, clock: Clock) -> Question:
    """Open the page that waits for a child's name, and return the question to put."""
    seat = _child_seat(table, parent, seat_id)
    table.lobby.editing = Editing("name", seat.id)
    return Question("name", parent.user, clock.now, child=seat.child, mascot=seat.mascot)


def answer_name(table: Table, parent: Person, question: Question, name: str, clock: Clock) -> None:
    question.answered, question.at = True, clock.now
    _rename(table, parent, question.child, name)


def clear_name(table: Table, parent: Person, seat_id: int) -> None:
    if child := parent.child(_child_seat(table, parent, seat_id).child):
        _require_no_twin(parent, child.mascot, but=child.id)
        _rename(table, parent, child.id, "")


def _rename(table: Table, parent: Person, child_id: int, name: str) -> None:
    if child := parent.child(child_id):
        child.name = name
    for seat in table.seats_of(parent.user):
        if seat.child == child_id:
            seat.name = name
            _back_to(table, seat)


def _seat_new_child(table: Table, parent: Person, seat_id: int, stage: Stage) -> None:
    if (mascot := _require_seating(table, parent, seat_id).mascot) is None:
        raise Refused(Why.STALE)
    _require_room_for_a_new_child(table, parent, mascot)
    parent.children_added += 1
    child = Child(parent.children_added, mascot=mascot, reads=stage.reads, adding=stage.adding)
    parent.children.append(child)
    _seat(table, parent, child, seat_id)


def _seat(table: Table, parent: Person, child: Child, seat_id: int) -> None:
    lobby.seat_child(table, parent, child, seat_id)
    lobby.ease_computers(table)
    table.lobby.editing = None


def _require_seating(table: Table, parent: Person, seat_id: int) -> Editing:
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


def _require_no_twin(parent: Person, mascot: Mascot, but: int = 0) -> None:
    """A child with no name goes by their animal, so two such children of one parent cannot share one."""
    if any(each.mascot == mascot and not each.name and each.id != but for each in parent.children):
        raise Refused(Why.UNNAMED_TWIN)


def _child_seat(table: Table, parent: Person, seat_id: int) -> Seat:
    seat = lobby.own_seat(table, parent.user, seat_id)
    if not seat.child:
        raise Refused(Why.STALE)
    return seat


def _back_to(table: Table, seat: Seat) -> None:
    if table.lobby.editing and table.lobby.editing.seat == seat.id:
        table.lobby.editing = Editing("seat", seat.id)
