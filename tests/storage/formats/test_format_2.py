"""Records and buttons as the second release writes them. Every later version must keep these tests passing.

Never regenerate the files in format_2/. Bot facts and pictures are in their own first format.
"""

import base64
import json
import zlib
from pathlib import Path

import msgspec
import pytest

from core import Attack, Card, Queen, Waking
from tests.storage.formats.format_1_places import as_today, assert_holds
from tests.support.screens import screens_of
from tests.support.tables import GROUP, NOW, random_play
from tgbot.handlers import routes, taps
from tgbot.messages.state import RESULT, Posted
from tgbot.screens import buttons, callback_data
from tgbot.screens.callback_data import Address
from tgbot.storage import formats
from tgbot.storage.formats import BotFacts, KnownPicture, TableRecord
from tgbot.table import children, lesson, play, views
from tgbot.table.actions import Action
from tgbot.table.model import Choosing, Family, Pace, Person, Phase, Role, Stage

FOLDER = Path(__file__).with_name("format_2")
KEYS = {
    **dict.fromkeys(["lobby", "turn", "rose_wakes", "knight", "result"], (TableRecord, f"table:{GROUP}:42")),
    "crowded": (TableRecord, f"table:{GROUP}:1000000"),
    "lesson": (TableRecord, "table:1:-1"),
    "family": (Family, f"family:{GROUP}"),
    "person": (Person, "person:1"),
    "bot": (BotFacts, "bot:1000"),
    "picture": (KnownPicture, "picture:7"),
}
PENDING = {
    "turn": None,
    "crowded": None,
    "rose_wakes": Waking(3),
    "knight": Attack(Card.KNIGHT, 0, 1, Queen.MOON),
}
HERE, AFAR = Address("AbC123", 42), Address("AbC123", 42, -5)
BUTTONS = {
    "move:AbC123.42:7:next:12": buttons.Move(HERE, 7, Action.NEXT, "12"),
    "move:AbC123.42@-5:7:more:1": buttons.Move(AFAR, 7, Action.MORE, "1"),
    **{f"react:AbC123.42@-5:{each}": buttons.React(AFAR, each) for each in ("heart", "clap", "wow", "laugh")},
    "here:AbC123.42@-5": buttons.ComeBack(AFAR),
    "pause:AbC123.42@-5:1": buttons.Pause(AFAR, True),
    "show:AbC123.42@-5": buttons.Continue(AFAR),
    "stop:AbC123.42@-5:1": buttons.AnswerStop(AFAR, True),
    "leave:AbC123.42:1": buttons.AnswerLeave(HERE, True),
    "leave:AbC123.42:0": buttons.AnswerLeave(HERE, False),
    "players:AbC123.42": buttons.EditPlayers(HERE),
    "saved:AbC123.42:5:2": buttons.PickSavedChild(HERE, seat=5, child=2),
    "children:AbC123.42:5:1": buttons.MoreChildren(HERE, seat=5, page=1),
    "stage:AbC123.42:5:little": buttons.SetStage(HERE, 5, Stage.LITTLE),
    "stage:AbC123.42:5:reader": buttons.SetStage(HERE, 5, Stage.READER),
    "stage:AbC123.42:5:sums": buttons.SetStage(HERE, 5, Stage.SUMS),
    "kid:AbC123.42:5:mascot": buttons.EditChild(HERE, 5, "mascot"),
    "kid:AbC123.42:5:stage": buttons.EditChild(HERE, 5, "stage"),
    "learn:me": buttons.Learn("me"),
    "learn:2": buttons.Learn("2"),
    "set:pace:all_day": buttons.SetPace("pace", Pace.ALL_DAY),
    "set:animations:0": buttons.SetSwitch("animations", False),
    "album:5000000001:2": buttons.Album(user=5000000001, child=2),
    "forget:me:1800000000:5000000001": buttons.Forget("me", asked_at=1800000000, asker=5000000001),
}


def load(name):
    return formats.decode(*KEYS[name], (FOLDER / f"{name}.json").read_bytes())


@pytest.mark.parametrize("name", [path.stem for path in sorted(FOLDER.iterdir())])
def test_a_record_opens_whole(name):
    stored = json.loads((FOLDER / f"{name}.json").read_bytes())
    content = stored.get("record") or json.loads(zlib.decompress(base64.b64decode(stored["deflated"])))
    for event in content.get("table", {}).get("events", []):
        event.append(False)  # No sum was worked out before format 3.
    for live in content.get("messages", {}).get("live", {}).values():
        live.get("request", []).append(False)  # Nor was a hand known to be behind.
    assert_holds(json.loads(msgspec.json.encode(load(name))), as_today(content), name)


@pytest.mark.parametrize(("name", "pending"), PENDING.items())
def test_a_game_goes_on_from_each_kind_of_decision(name, pending):
    record = load(name)
    assert record.table.game.pending == pending
    assert all(screen.text for screen in screens_of(record).values())
    *_, finished = random_play(record.table, seed=1)
    assert finished.phase is Phase.WON


def test_a_child_who_was_being_added_sits_down_at_the_next_tap():
    table, mum = load("lobby").table, load("person")
    children.set_stage(table, mum, 5, Stage.LITTLE)
    assert [(seat.character, seat.child, seat.reads) for seat in table.seats] == [
        ("fox", 0, True),
        ("bear", 0, True),
        ("robot", 0, True),  # Beside this child the strong computer follows the preset.
        ("owl", 1, False),
        ("frog", 4, False),
    ]


def test_a_turn_keeps_its_choosing_and_its_question():
    table = load("turn").table
    assert table.choosing == Choosing(ticked=(1,), hinted=True)
    assert [(each.kind, each.user, each.at, each.then) for each in table.questions] == [
        ("stop", 2, NOW.now, "me")
    ]


def test_a_moment_still_waits_for_next():
    table = load("rose_wakes").table
    held = views.private(table, table.phone(1)).held
    assert (held.kind, held.queen, held.who.name) == ("woke", Queen.ROSE, "Соня")


def test_a_minded_seat_is_still_its_persons():
    table = load("knight").table
    assert [(seat.name, seat.role) for seat in table.seats_of(2)] == [("Папа", Role.STAND_IN)]


def test_a_result_keeps_its_message_and_what_was_counted():
    record = load("result")
    winner = record.table.seats[0]
    assert record.messages.live[RESULT].message == Posted(chat=GROUP, id=80, photo=True)
    assert (record.table.ending.counted, winner.new_queens, winner.wins) == (True, [Queen.HEART], 3)


def test_the_lessons_script_still_fits_its_deck():
    table = load("lesson").table
    while table.awaited:
        play.make_move(table, lesson.line(table).move, NOW)
    assert table.state.winners == (0,)


@pytest.mark.parametrize(("data", "command"), BUTTONS.items(), ids=BUTTONS)
def test_a_button_keeps_its_meaning_and_its_handler(data, command):
    assert routes.handlers()
    assert (callback_data.parse(data), command.data) == (command, data)
    assert type(command) in taps.HANDLERS
