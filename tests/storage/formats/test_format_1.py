"""Records and buttons as the first release wrote them. Every later version must keep these tests passing.

Never regenerate the files in format_1/. A new format gets a folder and a test file of its own.
"""

import json
from pathlib import Path

import pytest

from core import Attack, Card, Level, Queen, Rule, Waking
from tests.storage.formats.format_1_places import KINDS, assert_opens_whole
from tests.support.screens import main_screen, screens_of
from tests.support.tables import GROUP, NOW, lobby_of, random_play
from tgbot.handlers import routes, taps
from tgbot.messages.state import RESULT, TABLE, Posted, private_hand, private_result
from tgbot.screens import callback_data
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table import children, deeds
from tgbot.table.characters import MASCOTS
from tgbot.table.model import Fame, Pace, Phase, Settings, Stage

FOLDER = Path(__file__).with_name("format_1")
KEYS = {"family": f"family:{GROUP}", "person": "person:1"}
PENDING = {
    "turn": None,
    "king_wakes": Waking(0),
    "rose_wakes": Waking(0),
    "jester_wakes": Waking(1),
    "knight": Attack(Card.KNIGHT, 0, 1, Queen.MOON),
    "potion": Attack(Card.POTION, 0, 1, Queen.MOON),
}
BUTTONS = """
    move:AbC123:7:card:0 move:AbC123.42:7:tick:4 move:AbC123@-1001234567890:7:untick:4
    move:AbC123.-1:0:drop:013 move:AbC123:7:wake:16 move:AbC123:7:knight:ice_cream move:AbC123:7:potion:moon
    move:AbC123:7:defend move:AbC123:7:allow move:AbC123:7:trash move:AbC123:7:back move:AbC123:7:peek
    hint:AbC123.42@-5:7 dm:AbC123:1 dm:AbC123@-5:0 hand:AbC123 auto:AbC123:7 pause:AbC123:1 leave:AbC123
    join:AbC123:2 again:AbC123 stop:AbC123:1 new:me new:all new:2:AbC123 show:AbC123 learn:start join:AbC123
    bot:AbC123:1 child:AbC123:2 seat:AbC123:0 unseat:AbC123:3 level:AbC123:3:strong mascot:AbC123:3:owl
    sums:AbC123:3:1 secret:AbC123:3:0 kid:AbC123:3:name kid:AbC123:3:forget
    kid:AbC123:3:erase little:AbC123 deal:AbC123 lang:ru lang:en:page set:preset:little_ones set:pace:quick
    set:language:ru set:pictures:0 set:open_hands:1 set:always_ask:1 set:runs:1 set:page:rules set:page:main
    rules:8 stats:0:5000000001:2
"""


def key_of(name):
    return KEYS.get(name, f"table:{GROUP}:42")


def stored(name, change=lambda _: None):
    """`change` makes a relative of the record, as the first release could also have written it."""
    content = json.loads((FOLDER / f"{name}.json").read_bytes())
    change(content["record"])
    return json.dumps(content).encode()


def opened(name, change=lambda _: None):
    return formats.decode(KINDS.get(name, TableRecord), key_of(name), stored(name, change))


def load(name, change=lambda _: None):
    return opened(name) if name in KEYS else opened(name, change).table


@pytest.mark.parametrize("name", ["lobby", *PENDING, "result", *KEYS])
def test_a_record_opens_whole(name):
    assert_opens_whole(key_of(name), (FOLDER / f"{name}.json").read_bytes())


@pytest.mark.parametrize(("name", "pending"), PENDING.items())
def test_a_game_goes_on_from_each_kind_of_decision(name, pending):
    table = load(name)
    assert (table.phase, table.game.pending) == (Phase.PLAYING, pending)
    for _ in random_play(table, seed=1):
        assert main_screen(table).keyboard or table.ending.finale
    assert table.phase is Phase.WON


def test_a_lobby_keeps_its_seats():
    table = load("lobby")
    assert table.phase is Phase.LOBBY
    assert [(seat.name, seat.child, seat.level, seat.secret_cards) for seat in table.seats] == [
        ("Мама", 0, None, False),
        ("Папа", 0, None, False),
        ("", 0, Level.STRONG, False),
        ("Соня", 1, None, True),
    ]


@pytest.mark.parametrize(
    ("seat", "asking", "offered"),
    [
        (1, "", "mascot"),
        (3, "", "level"),
        (4, "", "secret"),
        (4, "name", "secret"),
        (4, "forget", ":4:erase"),
    ],
)
def test_a_lobby_stays_open_at_its_seat(seat, asking, offered):
    data = stored("lobby", lambda old: old.update(editing={"seat": seat, "asking": asking}))
    assert_opens_whole(key_of("lobby"), data)
    screen = main_screen(formats.decode(TableRecord, key_of("lobby"), data).table)
    assert any(offered in (button.data or "") for row in screen.keyboard for button in row)


@pytest.mark.parametrize("level", Level)
def test_computers_of_one_level_get_a_face_each(level):
    seats = [{"id": n, "mascot": mascot, "level": level} for n, mascot in enumerate(MASCOTS[1:], start=2)]
    table = load("lobby", lambda old: old.update(seats=[old["seats"][0], *seats], editing=None))
    today = lobby_of("Mum", *[level] * 4)
    assert [seat.computer for seat in table.seats] == [seat.computer for seat in today.seats]
    assert len({seat.character for seat in table.seats}) == 5


@pytest.mark.parametrize(("own_sums", "stage"), [(True, Stage.SUMS), (False, Stage.READER)])
def test_a_child_sits_down_with_their_choices(own_sums, stage):
    mum, table = opened("person", lambda old: old["children"][0].update(own_sums=own_sums)), lobby_of("Mum")
    children.add(table, mum, 1)
    children.pick_saved(table, mum, table.lobby.editing.seat, 1)
    seat = table.seats[1]
    assert (seat.name, seat.mascot, seat.secret_cards, seat.adding) == ("Соня", "owl", True, stage.adding)


def test_sums_found_before_the_upgrade_count_toward_a_medal():
    data = stored("turn", lambda old: old["seats"][3].update(sums=3))
    assert_opens_whole(key_of("turn"), data)
    assert deeds.medals(formats.decode(TableRecord, key_of("turn"), data).table.seats)[3] == "sums"


@pytest.mark.parametrize(
    ("paint_at", "names"),
    [(None, [RESULT, private_result(2)]), (NOW.now, [TABLE, private_hand(2)])],
    ids=["shown", "not yet shown"],
)
def test_a_result_is_posted_only_if_it_was_not_shown(paint_at, names):
    record = opened("result", lambda old: old.update(paint_at=paint_at))
    assert [record.messages.name_of(Posted(*each)) for each in [(GROUP, 77), (2, 19)]] == names
    assert "Мама" in screens_of(record)[RESULT].text


def test_a_result_that_was_shown_stays_in_the_chats_after_a_rematch():
    messages = opened("result", lambda old: old.update(paint_at=None, litter=[])).messages
    messages.follow("NextId")
    assert [(each.message.id, each.keep_text) for each in messages.stale] == [(77, True), (5, False)]


def test_settings_and_stats_keep_their_meaning():
    family = load("family")
    assert family.settings == Settings(
        rules=(Rule.RUNS, Rule.QUEENS_ONLY),
        level=Level.GENTLE,
        pace=Pace.SLOW,
        pictures=False,
        open_hands=True,
        always_ask=True,
    )
    assert family.fame[1] == Fame(user=1, child=1, games=5, wins=2, sums=9, mascot="frog")
    assert load("person").child(1).album == [Queen.CAT]


def test_every_released_button_still_has_a_handler_of_its_own():
    assert routes.handlers()
    assert callback_data.parse("nonsense") is None
    for data in BUTTONS.split():
        command = callback_data.parse(data)
        assert (type(command) in taps.HANDLERS, command.data) == (True, data)


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b'{"format": 99, "something": "else"}', formats.TooNew),
        (b'{"format": 1, "record": {"user": 2}}', formats.Unreadable),
        (b'{"format": 1, "record": {"user": "one"}}', formats.Unreadable),
        (b'{"format": 1', formats.Unreadable),
        (b"\xff\x00", formats.Unreadable),
        (b"[" * 100_000, formats.Unreadable),
    ],
    ids=["newer", "another's", "wrong type", "cut short", "not text", "too deep"],
)
def test_a_newer_record_is_told_from_a_corrupt_one(data, error):
    with pytest.raises(error):
        formats.check("person:1", data)
