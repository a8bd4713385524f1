"""The table's numbered tail of events, and to whom the story credits them."""

import pytest

import core
from core import Level, Queen
from tests.support.positions import cards, position
from tests.support.tables import NOW, dealt, later, lobby_of, random_play
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table import computers, history, play, seats, story
from tgbot.table.model import Person, Role

MUM, DAD, GRAN = Person(1, name="Mum"), Person(2, name="Dad"), Person(3, name="Gran")


def told(table):
    return [(each.kind, each.who.role, each.who.name) for each in story.tell(table.events, table.seats)]


def discard(table):
    play.make_move(table, core.Discard(table.state.hands[table.state.to_move][:1]), NOW)


def stand_in(table, asker):
    table.waiting.may_stand_in = True
    seats.mind(table, asker.user, table.step, NOW)
    computers.move(table, NOW)


@pytest.fixture
def table():
    return dealt(lobby_of("Mum", "Dad"), position("1", "2"))


@pytest.mark.parametrize("seed", range(3))
def test_the_tail_is_bounded_and_numbered_in_order_and_never_rewritten(seed):
    table, by_number = dealt(lobby_of("Mum", "Dad", Level.NORMAL), seed=seed), {}
    for _ in random_play(table, seed):
        last = table.last_event
        numbers = [event.number for event in table.events]
        assert numbers == sorted(set(numbers))
        assert len(numbers) == min(last, history.MOST_EVENTS)
        latest = set(range(1, last + 1)[-(history.MOST_EVENTS // 2) :])
        assert latest <= set(numbers)  # Only an old one makes room for what a player has yet to see.
        assert all(by_number.setdefault(event.number, event) == event for event in table.events)
        assert all(seat.seen <= last for seat in table.seats)
        assert story.tell(table.events, table.seats)[-1].number == last
    assert table.last_event > history.MOST_EVENTS


def test_whoever_moves_has_seen_all_that_came_before(table):
    discard(table)
    first = table.last_event
    assert table.seats[1].seen < first
    discard(table)
    assert table.seats[0].seen < table.last_event
    assert table.seats[1].seen >= first


def test_a_move_stays_the_persons_after_the_computer_takes_the_seat(table):
    discard(table)
    seats.leave(table, MUM.user, NOW)
    assert told(table) == [("swap", Role.PERSON, "Mum"), ("left", Role.PERSON, "Mum")]


def test_a_move_stays_the_stand_ins_after_the_person_returns(table):
    seats.leave(table, MUM.user, NOW)
    discard(table)
    seats.take_seat(table, MUM, table.seats[0].id, NOW)
    assert told(table)[1:] == [("swap", Role.STAND_IN, "Mum"), ("returned", Role.PERSON, "Mum")]


def test_a_move_that_the_others_let_the_computer_make_is_a_stand_ins(table):
    stand_in(table, DAD)
    assert told(table) == [("minded", Role.PERSON, "Mum"), ("swap", Role.STAND_IN, "Mum")]


def test_a_stand_ins_move_does_not_mark_events_as_seen_by_the_person(table):
    discard(table)
    stand_in(table, MUM)
    assert told(table)[-1] == ("swap", Role.STAND_IN, "Dad")
    assert (table.seats[1].seen, table.seats[1].moved) == (0, 0)


def test_a_stand_ins_sum_is_not_the_persons():
    table = dealt(lobby_of("Mum", "Dad"), position("1 2 3 4 10", ""))
    stand_in(table, DAD)
    assert len(table.events[-1].what.cards) > 2
    assert table.seats[0].deeds == {}


def test_a_computers_move_is_its_own():
    table = dealt(lobby_of("Mum", Level.NORMAL), position("1", "2", turn=1))
    computers.move(table, NOW)
    assert told(table) == [("swap", Role.COMPUTER, "")]


def test_a_latecomer_is_credited_only_with_their_own_moves(table):
    discard(table)
    seats.leave(table, MUM.user, NOW)
    seats.take_seat(table, GRAN, table.seats[0].id, later(seats.KEPT_FOR))
    discard(table)
    discard(table)
    assert [(kind, name) for kind, _, name in told(table)] == [
        ("swap", ""),
        ("left", ""),
        ("taken", "Gran"),
        ("swap", "Dad"),
        ("swap", "Gran"),
    ]


def test_a_forgotten_persons_name_is_nowhere_in_the_story_or_the_record(table):
    discard(table)
    seats.forget(table, MUM.user, None, NOW)
    assert {name for *_, name in told(table)} == {""}
    assert b"Mum" not in formats.encode(TableRecord(table))


@pytest.mark.parametrize("always_ask", [False, True])
def test_a_theft_is_the_attackers_deed_whoever_answers_the_attack(always_ask):
    state = position("knight", "", awake=["", "moon"])
    table = dealt(lobby_of("Mum", Level.NORMAL, always_ask=always_ask), state)
    play.make_move(table, core.PlayKnight(Queen.MOON), NOW)
    if table.state.pending:
        computers.move(table, NOW)
    assert told(table) == [("stolen", Role.PERSON, "Mum")]


def test_an_attack_stays_the_persons_who_left_before_it_was_answered():
    table = dealt(lobby_of("Mum", "Dad"), position("knight", "dragon", awake=["", "moon"]))
    play.make_move(table, core.PlayKnight(Queen.MOON), NOW)
    seats.leave(table, MUM.user, NOW)
    play.make_move(table, core.Defend(), NOW)
    defence = story.tell(table.events, table.seats)[-1]
    assert (defence.kind, defence.cards) == ("defended", cards("knight"))
    assert (defence.who.name, defence.other.name, defence.other.role) == ("Dad", "Mum", Role.PERSON)


def test_a_latecomer_is_not_credited_with_an_attack_made_before_they_came():
    table = dealt(lobby_of("Mum", "Dad"), position("knight", "dragon", awake=["", "moon"]))
    play.make_move(table, core.PlayKnight(Queen.MOON), NOW)
    seats.leave(table, MUM.user, NOW)
    seats.take_seat(table, GRAN, table.seats[0].id, later(seats.KEPT_FOR))
    play.make_move(table, core.Allow(), NOW)
    assert told(table)[-1] == ("stolen", Role.PERSON, "")


def test_the_second_queen_is_the_roses_gift_even_if_someone_left_in_between():
    table = dealt(lobby_of("Mum", "Dad"), position("king", "", beds="rose moon"))
    play.make_move(table, core.PlayKing(), NOW)
    play.make_move(table, core.Wake(1), NOW)
    seats.leave(table, DAD.user, NOW)
    play.make_move(table, core.Wake(2), NOW)
    assert story.tell(table.events, table.seats)[-1].after_rose
