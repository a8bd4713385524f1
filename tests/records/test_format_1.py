"""Records and buttons as the first release wrote them. Every later version must keep these tests passing.

Never regenerate the files in format_1/. A new format gets a folder and a test file of its own.
"""

import json
from pathlib import Path

import msgspec
import pytest

from core import Attack, Card, Level, Queen, Rule, Waking
from tests.support.tables import GROUP, random_play
from tgbot import callback_data, formats
from tgbot.formats import TableRecord
from tgbot.handlers import routes, taps
from tgbot.model import Fame, Family, Pace, Person, Phase, Settings
from tgbot.screens.game import main_screen

FOLDER = Path(__file__).with_name("format_1")
KEYS = {"family": (Family, f"family:{GROUP}"), "person": (Person, "person:1")}
PENDING = {
    "turn": None,
    "king_wakes": Waking(0),
    "rose_wakes": Waking(0),
    "jester_wakes": Waking(1),
    "knight": Attack(Card.KNIGHT, 0, 1, Queen.MOON),
    "potion": Attack(Card.POTION, 0, 1, Queen.MOON),
}
OF_MESSAGES = ("canvas", "litter", "changes", "paint_at", "unpainted_since")
BUTTONS = """
    move:AbC123:7:card:0 move:AbC123.42:7:tick:4 move:AbC123@-1001234567890:7:untick:4
    move:AbC123.-1:0:drop:013 move:AbC123:7:wake:16 move:AbC123:7:knight:ice_cream move:AbC123:7:potion:moon
    move:AbC123:7:defend move:AbC123:7:allow move:AbC123:7:trash move:AbC123:7:back move:AbC123:7:peek
    hint:AbC123.42@-5:7 dm:AbC123:1 dm:AbC123@-5:0 hand:AbC123 auto:AbC123:7 pause:AbC123:1 leave:AbC123
    join:AbC123:2 again:AbC123 stop:AbC123:1 new:me new:all new:2:AbC123 show:AbC123 learn:start join:AbC123
    bot:AbC123:1 child:AbC123:2 seat:AbC123:0 unseat:AbC123:3 level:AbC123:3:strong mascot:AbC123:3:owl
    sums:AbC123:3:1 secret:AbC123:3:0 kid:AbC123:3:name kid:AbC123:3:swap kid:AbC123:3:forget
    kid:AbC123:3:erase little:AbC123 deal:AbC123 lang:ru lang:en:page set:preset:little_ones set:pace:quick
    set:language:ru set:pictures:0 set:open_hands:1 set:always_ask:1 set:runs:1 set:page:rules set:page:main
    rules:8 stats:0:5000000001:2 forget:me:1800000000 forget:chat:1800000000 forget:no:1800000000
"""


def load(name):
    kind, key = KEYS.get(name, (TableRecord, f"table:{GROUP}:42"))
    record = formats.decode(kind, key, (FOLDER / f"{name}.json").read_bytes())
    return record if name in KEYS else record.table


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", ["lobby", *PENDING, "result", *KEYS])
def test_a_record_opens_whole(name):
    stored = json.loads((FOLDER / f"{name}.json").read_bytes())
    kept = {key: value for key, value in stored["record"].items() if key not in OF_MESSAGES}
    for phone in kept.get("phones", []):
        del phone["hand"]
    assert holds(json.loads(msgspec.json.encode(load(name))), kept)


@pytest.mark.parametrize(("name", "pending"), PENDING.items())
def test_a_game_goes_on_from_each_kind_of_decision(name, pending):
    table = load(name)
    assert (table.phase, table.game.pending) == (Phase.PLAYING, pending)
    for _ in random_play(table, seed=1):
        assert main_screen(table).keyboard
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
