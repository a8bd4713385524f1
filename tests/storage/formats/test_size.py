"""A stored game stays under 8 KB, with everything that can grow as large as it gets at once."""

import json
from typing import get_args

import pytest

from core import Rule
from tests.support.tables import NOW, dealt, lobby_of, random_play
from tgbot.messages.state import (
    MOST_STALE,
    REMINDER,
    TABLE,
    LiveMessage,
    Messages,
    Posted,
    StaleMessage,
    group_hand,
    private_hand,
)
from tgbot.screens.screen import Screen, lines
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table import names, questions
from tgbot.table.model import Pace, Question
from tgbot.table.model.keepsakes import Deed

USER, MESSAGE = 8_000_000_000, 1_000_000
RULES = tuple(rule for rule in Rule if rule not in (Rule.PEACEFUL, Rule.TOGETHER))
TIME = NOW.now + 0.1234567
"""As the system's clock gives it."""


def crowded_table(seed):
    table = lobby_of(*["👧" * names.LONGEST] * 5, rules=RULES, pace=Pace.ALL_DAY)
    for seat in table.seats:
        seat.user, seat.reads = USER + seat.user, False
    table.title, table.topic = "Ж" * 32, MESSAGE
    table.opened_at = table.used_at = TIME
    return dealt(table, seed=seed)


def crowded_messages(table):
    def live(chat, receiver=0):
        posted, shown = Posted(chat, MESSAGE, receiver, photo=True), Screen(lines("")).digest()
        return LiveMessage(posted, shown, occasion=0 if receiver else 100, posted_at=int(TIME))

    found = {TABLE: live(table.chat), REMINDER: live(table.chat)}
    for phone in table.phones:
        found[private_hand(phone.user)] = live(phone.user)
        found[group_hand(phone.user)] = live(table.chat, phone.user)
    stale = [StaleMessage(Posted(table.chat, MESSAGE, USER, photo=True), False, 1, TIME)] * MOST_STALE
    return Messages(table.game_id, found, stale, 1000, (1000, 1000), TIME, 100, TIME, TIME, bot=USER)


def crowded_records(seed):
    """At each move of a game."""
    table = crowded_table(seed)
    record = TableRecord(table, crowded_messages(table), TIME)
    for _ in random_play(table, seed):
        table.questions = [Question("leave", USER, TIME)] * questions.MOST
        table.waiting.asked_at = table.waiting.reminded_at = TIME
        table.version = 1000
        for seat in table.seats:
            seat.reaction, seat.deeds = "laugh", dict.fromkeys(get_args(Deed), 10)
        yield record


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_game_is_stored_whole_in_under_8_kb(seed):
    for record in crowded_records(seed):
        data = formats.encode(record)
        assert len(data) < 8 * 1024
        assert formats.decode(TableRecord, str(record.key), data) == record


def test_an_ordinary_game_is_plain_json():
    table = dealt(lobby_of("Mum", "Dad", "Gran", "Ann", "Bob"))
    for _ in random_play(table, seed=1):
        assert b'"name":"Gran"' in formats.encode(TableRecord(table))


def test_a_damaged_deflated_game_is_unreadable():
    *_, record = crowded_records(seed=1)
    stored = json.loads(formats.encode(record))
    for damaged in (stored["deflated"][:400], "AAAA" + stored["deflated"][4:], "?", 7):
        with pytest.raises(formats.Unreadable):
            formats.check(str(record.key), json.dumps(stored | {"deflated": damaged}).encode())
