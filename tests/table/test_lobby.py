import pytest

from core import Level
from tests.support.tables import NOW, dealt, later, lobby_of, random_play
from tgbot.table import children, lobby, play
from tgbot.table.model import Child, Person, Stage
from tgbot.table.refusals import Refused, Why


def refused(why):
    return pytest.raises(Refused, check=lambda refusal: refusal.why is why)


def seat_saved(table, parent, child_id):
    children.add(table, parent, table.lobby.extras_made + 1)
    children.pick_saved(table, parent, table.lobby.editing.seat, child_id)


def test_five_seats_are_the_most():
    table = lobby_of("A", "B", "C", "D", "E")
    with refused(Why.FULL):
        lobby.join(table, Person(6, name="F"))


def test_every_seat_has_its_own_face():
    assert len({seat.character for seat in lobby_of("A", "B", Level.NORMAL, Level.NORMAL, "C").seats}) == 5


def test_a_computers_button_works_once_even_after_that_computer_is_removed():
    table = lobby_of("Mum")
    lobby.add_computer(table, 1, number=1)
    lobby.remove(table, 1, table.seats[1].id)
    with refused(Why.STALE):
        lobby.add_computer(table, 1, number=1)


def test_someone_joining_does_not_outdate_the_computers_button():
    table = lobby_of("Mum")
    lobby.join(table, Person(2, name="Dad"))
    lobby.add_computer(table, 1, number=1)
    assert [seat.level for seat in table.seats] == [None, None, Level.NORMAL]


def test_an_onlooker_neither_deals_nor_removes():
    table = lobby_of("Mum", "Dad")
    with refused(Why.JOIN_FIRST):
        play.deal(table, 9, 1, (), NOW)
    with refused(Why.JOIN_FIRST):
        lobby.remove(table, 9, table.seats[0].id)


def test_it_takes_two_seats_and_one_person_to_deal():
    with refused(Why.TOO_FEW):
        play.deal(lobby_of("Mum"), 1, 1, (), NOW)
    with refused(Why.JOIN_FIRST):
        play.deal(lobby_of(Level.NORMAL, Level.NORMAL, chat=1), 1, 1, (), NOW)


def test_a_lobby_is_abandoned_after_ten_quiet_minutes():
    table = lobby_of("Mum")
    assert not lobby.gives_way(table, 9, later(599))
    assert lobby.gives_way(table, 9, later(600))


def test_a_full_lobby_gives_way_after_a_quiet_minute():
    table = lobby_of("A", "B", "C", "D", "E")
    assert lobby.gives_way(table, 9, later(60))
    assert not lobby.gives_way(table, 1, later(60))


def test_a_computer_gives_its_seat_to_a_latecomer():
    table = lobby_of("A", Level.STRONG, "C", Level.GENTLE, "E")
    lobby.join(table, Person(6, name="F"))
    assert [seat.level or seat.name for seat in table.seats] == ["A", Level.STRONG, "C", "E", "F"]


def test_a_child_gets_their_mascot_from_a_grown_up_but_not_from_another_child():
    table, mum = (
        lobby_of("Mum"),
        Person(1, name="Mum", children=[Child(1, mascot="fox", name="Ann"), Child(2, mascot="fox")]),
    )
    seat_saved(table, mum, 1)
    seat_saved(table, mum, 2)
    assert [seat.mascot for seat in table.seats] == ["bear", "fox", "bunny"]
    with refused(Why.MASCOT_TAKEN):
        children.pick_mascot(table, mum, table.seats[2].id, "fox")


def test_only_the_parent_changes_a_childs_seat():
    table = lobby_of("Mum", "Dad")
    seat_saved(table, Person(1, name="Mum", children=[Child(1)]), 1)
    with refused(Why.NOT_YOUR_SEAT):
        children.set_secret_cards(table, Person(2, name="Dad"), table.seats[2].id, True)


def test_only_the_grown_up_who_is_adding_a_child_can_finish():
    table, mum, dad = lobby_of("Mum", "Dad"), Person(1), Person(2, children=[Child(1)], children_added=1)
    children.add(table, mum, 1)
    seat = table.lobby.editing.seat
    children.pick_mascot(table, mum, seat, "frog")
    for step, choice in [
        (children.set_stage, Stage.LITTLE),
        (children.pick_mascot, "owl"),
        (children.pick_saved, 1),
        (children.turn_page, 0),
    ]:
        with refused(Why.NOT_YOUR_SEAT):
            step(table, dad, seat, choice)
    assert (len(table.seats), dad.children, table.lobby.editing.mascot) == (2, [Child(1)], "frog")


def test_a_new_child_is_stored_only_at_the_last_of_three_taps():
    table, mum = lobby_of("Mum"), Person(1, name="Mum")
    children.add(table, mum, 1)
    children.pick_mascot(table, mum, table.lobby.editing.seat, "frog")
    assert (len(table.seats), mum.children) == (1, [])
    children.set_stage(table, mum, table.lobby.editing.seat, Stage.LITTLE)
    assert mum.children == [Child(1, mascot="frog", reads=False, chats=[table.chat])]
    assert (table.seats[1].child, table.seats[1].is_little) == (1, True)


def test_each_rematch_starts_from_the_next_seat():
    table, starters = dealt(lobby_of("A", "B", "C")), []
    people = {seat.user: Person(seat.user, name=seat.name) for seat in table.seats}
    for seed in range(4):
        starters.append(table.awaited.name)
        *_, finished = random_play(table, seed)
        table = lobby_of()
        lobby.seat_again(table, finished, people)
        dealt(table)
    assert starters == ["A", "B", "C", "A"]
