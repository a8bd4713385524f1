import pytest

import core
from core import Level
from tests.support.positions import cards, position
from tests.support.tables import NOW, dealt, later, lobby_of
from tgbot.table import computers, deadlines, lobby, play, seats
from tgbot.table.model import Child, Person
from tgbot.table.refusals import Refused

DISCARD = core.Discard(cards("1"))


def wait_for_deadline(table, shown=NOW):
    """Seconds from NOW to the next deadline, once the table is on screen."""
    deadline = deadlines.upcoming(table, shown.now, NOW)
    return deadline and deadline.at - NOW.now


def fire(table, clock):
    deadline = deadlines.upcoming(table, NOW.now, clock)
    assert deadline.at <= clock.now
    deadline.fire(table, clock)


def against_computer(state, *moves, chat=1):
    table = dealt(lobby_of("Mum", Level.NORMAL, chat=chat), state)
    for move in moves:
        play.make_move(table, move, NOW)
    return table


@pytest.mark.parametrize("chat", [1, -1], ids=["solo", "group"])
@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (position("king", "2", beds="moon"), [core.PlayKing(), core.Wake(1)]),
        (position("jester", "2", deck="2"), [core.PlayJester()]),
        (
            position("knight", "dragon", awake=["", "moon"]),
            [core.PlayKnight(core.Queen.MOON), core.Defend()],
        ),
    ],
    ids=["a woken queen", "a Jester's count", "a defence"],
)
def test_something_worth_seeing_stays_three_seconds_before_a_computer_moves(state, moves, chat):
    assert wait_for_deadline(against_computer(state, *moves, chat=chat)) == 3


def test_the_pause_starts_when_the_move_is_on_screen():
    table = against_computer(position("1", "2"), DISCARD)
    assert deadlines.upcoming(table, None, NOW) is None
    assert wait_for_deadline(table, shown=later(20)) == 22


def test_a_computer_stops_at_each_queen_that_it_wakes():
    table = against_computer(position("1", "king", beds="rose"), DISCARD)
    computers.move(table, NOW)
    assert len(table.state.awake[1]) == 1


def test_a_player_is_reminded_once_after_two_minutes_and_can_be_stood_in_for_five_later():
    table = dealt(lobby_of("Mum", "Dad"))
    assert wait_for_deadline(table) == 120
    fire(table, later(120))
    assert (table.waiting.reminded_at, table.waiting.may_stand_in) == (later(120).now, False)
    with pytest.raises(Refused):
        seats.mind(table, 2, table.step, later(121))

    assert wait_for_deadline(table) == 420
    fire(table, later(420))
    assert (table.waiting.reminded_at, table.waiting.may_stand_in) == (later(120).now, True)
    assert wait_for_deadline(table) is None  # Nothing is forced.


@pytest.mark.parametrize("others", ["a computer", "her own child", "someone who has left"])
def test_the_computer_is_not_offered_for_a_seat_with_nobody_else_to_ask_for_it(others):
    table = lobby_of("Mum", *{"a computer": [Level.NORMAL], "someone who has left": ["Dad"]}.get(others, []))
    if others == "her own child":
        lobby.seat_child(table, Person(1), Child(1))
    seats.leave(dealt(table), 2, NOW)
    fire(table, later(120))
    assert table.waiting.reminded_at
    assert wait_for_deadline(table) is None


def test_waiting_for_ones_turn_does_not_count_as_being_away():
    table = dealt(lobby_of("Mum", "Dad"), position("1", "2"))
    play.make_move(table, DISCARD, later(200))
    assert wait_for_deadline(table) == 200 + 120


def test_pause_silences_reminders_and_computers():
    for table in (dealt(lobby_of("Mum", "Dad")), against_computer(position("1", "2"), DISCARD, chat=-1)):
        play.set_paused(table, 1, True, NOW)
        assert wait_for_deadline(table) is None


def test_solo_never_reminds():
    assert wait_for_deadline(against_computer(position("1", "2"))) is None
