"""Every button writes data that parses back to it, and no data that a client can send raises."""

import itertools
import string
from enum import Enum
from random import Random
from typing import Literal, get_args, get_origin

import pytest
from msgspec import structs

from tgbot.common.words import languages
from tgbot.screens import buttons
from tgbot.screens.callback_data import Address, Command, parse
from tgbot.table.model import LESSON, SWITCHES

WORDS = ["me", "all", "7", "01234", "AbC123", "ice_cream", "pt-BR", *SWITCHES, *languages()]
LARGEST_ID, LARGEST_TOPIC = 2**52, 2**31 - 1
WIDE_NUMBERS = {"user": LARGEST_ID, "asked_at": 2**32}
"""Any other number counts something at one table, such as its moves."""

RELEASED = """
    move:{anywhere}:{number}:card,tick,untick:0,4
    move:{anywhere}:{number}:drop:0,13,01234
    move:{anywhere}:{number}:wake:1,16
    move:{anywhere}:{number}:knight,potion:cat,ice_cream,strawberry
    move:{anywhere}:{number}:defend,allow,trash,back,peek
    hint:{anywhere}:{number}
    dm:{anywhere}:0,1
    hand,leave,again,show,join,little,deal:{here}
    auto,join,bot,child,seat,unseat:{here}:{number}
    pause,stop:{here}:0,1
    new:me,all,1,999999
    new:me,all,1:AbC123,000000
    learn:start
    level:{here}:{number}:gentle,normal,strong
    mascot:{here}:{number}:fox,bear,bunny,frog,owl
    sums,secret:{here}:{number}:0,1
    kid:{here}:{number}:name,forget,erase
    lang:en,ru
    lang:en,ru:page
    set:preset:classic,little_ones,deluxe
    set:pace:slow,normal,quick
    set:language:en,ru
    set:pictures,open_hands,always_ask,number_pairs_only,both_sides,products,runs,queens_only,peaceful,deluxe:0,1
    set:page:main,rules
    rules:1,2,3,4,5,6,7,8
    stats:0,12:0,5000000001:0,3
    forget:me,chat,no:1800000000:5000000001
""".format(
    here=(here := "AbC123,000123,1e1000,AbC123.42,AbC123.-1"),
    anywhere=f"{here},AbC123@-5,AbC123.2147483647@-1001234567890",
    number="0,1,250",
)
"""All that the first release's buttons could carry. Commas part the values of a field."""


def kinds(base=Command):
    found = [base] if "verb" in vars(base) else []
    return list(dict.fromkeys(found + [kind for each in base.__subclasses__() for kind in kinds(each)]))


def values(field, luck):
    kind = field.type
    if kind is Address:
        game_id = "".join(luck.choices(string.ascii_letters + string.digits, k=6))
        places = itertools.product([0, LESSON, LARGEST_TOPIC], [0, -5, -1_999_999_999_999])
        return [Address(game_id, *place) for place in places]
    if get_origin(kind) is Literal:
        return get_args(kind)
    if issubclass(kind, Enum):
        return list(kind)
    numbers = [0, 1, luck.randrange(20), WIDE_NUMBERS.get(field.name, 9999)]
    return {bool: [False, True], int: numbers, str: WORDS}[kind]


def samples(kind, tries=200):
    luck, found = Random(kind.__name__), []
    for _ in range(tries):
        fields = [
            luck.choice([*values(field, luck), *([] if field.required else [field.default] * 3)])
            for field in structs.fields(kind)
        ]
        try:
            found.append(kind(*fields))
        except ValueError:  # The command has a narrower idea of its fields than their types.
            continue
    assert found, f"add a value for {kind.__name__} to WORDS"
    return found


def test_the_commands_are_found():
    assert {buttons.Move, buttons.TakeSeat, buttons.SetRule} < set(kinds())


@pytest.mark.parametrize("kind", kinds(), ids=lambda kind: kind.__name__)
def test_a_command_parses_back_from_at_most_64_ascii_bytes(kind):
    for command in samples(kind):
        assert len(command.data.encode("ascii")) <= 64, command
        parsed = parse(command.data)
        assert parsed == command
        assert list(map(type, structs.astuple(parsed))) == list(map(type, structs.astuple(command)))


@pytest.mark.parametrize("line", RELEASED.split(), ids=lambda line: line[:30])
def test_every_released_button_parses_and_loses_nothing(line):
    for parts in itertools.product(*(field.split(",") for field in line.split(":"))):
        command = parse(data := ":".join(parts))
        assert command is not None, data
        assert command.data == data


def test_junk_never_raises_and_what_parses_is_a_command_like_any_other():
    luck = Random(1)
    junk = [
        "",
        "-1",
        "007",
        "1.5",
        "1e3",
        "٣",
        "²",
        "9" * 5000,
        "null",
        "true",
        "\n",
        "\0",
        "\ud800",
        "👑",
        "@",
    ]
    for kind in kinds():
        for command in samples(kind, tries=40):
            parts = command.data.split(":")
            at = luck.randrange(len(parts) + 1)
            parts[at : at + luck.randrange(3)] = luck.choices(junk + parts, k=luck.randrange(3))
            if parsed := parse(luck.choice([":", ":", ":", ""]).join(parts)):
                assert parse(parsed.data) == parsed


@pytest.mark.parametrize(
    "data",
    [
        *("", ":", "move", "Move:AbC123:7:card", "deal:", "deal:AbC12", "deal:AbC123\n", "deal:AbC123:1:2:3"),
        *("hint:AbC123@5:7", "hint:AbC123:-7", "hint:AbC123:٣", "pause:AbC123:2", "pause:AbC123:true"),
        *("move:AbC123:7:cheat", "set:__class__:1", "set:pace:1", "rules:0", "rules:999", "new:nobody"),
    ],
    ids=repr,
)
def test_data_that_no_button_has_is_no_command(data):
    assert parse(data) is None
