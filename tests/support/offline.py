"""The real handlers and screens with no HTTP, no painter and a clock that the test sets.

A tap costs under a millisecond, and the whole world can be put back as it was.
"""

import itertools
import time
from copy import copy
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import NamedTuple, get_args
from unittest.mock import AsyncMock

from telegram.ext import CommandHandler

from tests.support.ledgers import StillLedger
from tests.support.screens import main_screen, screens_of
from tests.support.tables import random_play
from tgbot.delivery.gateway.replies import PendingReply
from tgbot.delivery.scheduler import Showing
from tgbot.handlers import membership, routes, taps
from tgbot.handlers.context import Services
from tgbot.intake.lanes import parse
from tgbot.messages.reach import Reach
from tgbot.messages.state import UNSEATED, LiveMessage, Posted
from tgbot.screens import game
from tgbot.screens.screen import Screen, plain
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.storage.store.base import ABSENT, Stored, new_revision
from tgbot.table import deadlines
from tgbot.table.model import Family, Person, Phase, TableKey
from tgbot.table.model.questions import QuestionKind

GROUP = -100
MUM, DAD, GRAN, GUEST = PEOPLE = 1, 2, 3, 4
"""Mum is the group's only admin."""
ANONYMOUS = 1087968824
COMMANDS = {
    command: handler.callback
    for handler in routes.handlers()
    if isinstance(handler, CommandHandler)
    for command in handler.commands
}

_decoded = lru_cache(maxsize=256)(formats.decode)


def is_aside(name):
    return name.startswith((UNSEATED, *get_args(QuestionKind)))


class Shown(NamedTuple):
    chat: int
    id: int
    screen: Screen

    @property
    def text(self):
        return plain(self.screen.caption_alone)

    @property
    def buttons(self):
        return [button for row in self.screen.keyboard for button in row if button.data]

    def data(self, wanted):
        """Of the first button whose data starts so, or whose label holds this."""
        return next((b.data for b in self.buttons if b.data.startswith(wanted) or wanted in b.label), None)


class _Records(dict):
    """As much of a store as a ledger needs."""

    async def get(self, key):
        return super().get(key)

    async def get_many(self, keys):
        return [await self.get(key) for key in keys]

    async def commit(self, writes, reads, **_):
        revisions = reads | {write.key: write.revision for write in writes}
        if any((self[key].revision if key in self else ABSENT) != read for key, read in revisions.items()):
            return False
        for write in writes:
            self[write.key] = Stored(write.data, new_revision())
            if write.data is None:
                del self[write.key]
        return True


class Offline:
    def __init__(self):
        self.records = _Records()
        self.ledger = StillLedger(self.records)
        self.names = dict(zip(PEOPLE, ("Mum", "Dad", "Gran", "Guest"), strict=True))
        self.pages = {}
        """Replies, questions and notices, by message id."""
        self._ids, self._errands, self._toast = itertools.count(1000), [], None
        bot = AsyncMock(link="https://t.me/bot")

        async def is_admin(_, user):
            return user == MUM

        async def insist(*_):
            pass

        async def toast(*answer):
            self._note(*answer)

        async def shown(*_):
            return Showing.DONE

        services = Services(
            ledger=self.ledger,
            gateway=SimpleNamespace(bot=bot, is_admin=is_admin, insist=insist, toast=toast),
            replies=SimpleNamespace(toast=self._note, say=self._say, update=self._edit),
            scheduler=SimpleNamespace(shown=shown),
            tasks=SimpleNamespace(start=self._errands.append),
            allowed_chats=frozenset(),
            double_taps=SimpleNamespace(admits=AsyncMock(return_value=True)),
        )
        self._context = SimpleNamespace(services=services, ledger=self.ledger, bot=bot, args=[])

    # What people do. Each takes two seconds, so that no tap is half of a double one.

    async def command(self, user, chat, name, speaks_as=None):
        """Returns the reply, if there is one. `ANONYMOUS` speaks as the group, or as the chat given."""
        before = max(self.pages, default=0)
        message = self._message(chat, 1) | {"from": self._user(user), "text": f"/{name}"}
        if user == ANONYMOUS:
            message["sender_chat"] = message["chat"] | {"id": speaks_as or chat}
        await self._handle(COMMANDS[name], message=message)
        return self.newest if max(self.pages, default=0) > before else None

    async def tap(self, user, shown, wanted):
        data = shown.data(wanted)
        assert data, f"no {wanted} among {shown.buttons}"
        return await self.send(user, shown, data)

    async def send(self, user, shown, data):
        """Tap a button with this data, as if that message had one. Returns the toast's text."""
        markup = {"inline_keyboard": [[{"text": "·", "callback_data": data}]]}
        message = self._message(shown.chat, shown.id) | {"reply_markup": markup}
        query = {"id": "1", "from": self._user(user), "chat_instance": "1", "data": data, "message": message}
        self._toast = None
        await self._handle(taps.on_tap, callback_query=query)
        return self._toast.text if self._toast else ""

    async def press(self, user, chat, *wanted, topic=0):
        """Tap each of these on the chat's table. Returns the last toast."""
        return [await self.tap(user, self.main(chat, topic), each) for each in wanted][-1]

    async def leave_group(self, user):
        left = {"from": self._user(user), "left_chat_member": self._user(user)}
        await self._handle(membership.member_left, message=self._message(GROUP, 1) | left)

    async def lobby(self, opener, *others):
        await self.command(opener, GROUP, "play")
        for user in others:
            await self.press(user, GROUP, "join")

    async def deal(self, opener, *others):
        await self.lobby(opener, *others)
        await self.press(opener, GROUP, "deal")

    async def deal_in_private(self):
        """Mum, her child and a computer."""
        await self.command(MUM, MUM, "play")
        await self.add_child(MUM, MUM)
        await self.press(MUM, MUM, "deal")
        return self.table(MUM)

    async def leave(self, user):
        """Leave the group's game, and say yes to the question."""
        await self.press(user, GROUP, "leave")
        return await self.tap(user, self.newest, "🚪")

    async def add_child(self, parent, chat, sign="🐸"):
        await self.press(parent, chat, "child", sign, "🧸")

    async def arrange(self, state, chat=GROUP):
        """Put a position (see positions.py) on a dealt table."""
        await self.ledger.act(TableKey(chat), None, lambda table: setattr(table, "game", state))

    async def play_out(self, chat=GROUP):
        """Random moves, up to the result."""

        def play(table):
            list(random_play(table, table.step))
            table.ending.finale = ""

        return await self.ledger.act(TableKey(chat), None, play)

    async def wait(self, seconds):
        """Let time pass, and fire each deadline on the way."""
        end = self.ledger.now + seconds
        for key in [table.key for table in self.tables()]:
            while (due := deadlines.upcoming(self.table(*key), 0, self.ledger.clock())) and due.at <= end:
                self.ledger.now = max(self.ledger.now, due.at)
                await self.ledger.act(key, None, lambda table, due=due: due.fire(table, self.ledger.clock()))
        self.ledger.now = end
        await self._post_asides()

    # What there is to see

    @property
    def newest(self):
        return self.pages[max(self.pages)]

    def is_there(self, shown):
        """Whether this question or notice is still in its chat."""
        lives = (
            live for record in self.stored("table", TableRecord) for live in record.messages.live.values()
        )
        return any(Posted(shown.chat, shown.id).is_same(live.message) for live in lives)

    def record(self, chat=GROUP, topic=0):
        key = str(TableKey(chat, topic))
        return _decoded(TableRecord, key, self.records[key].data)

    def table(self, chat=GROUP, topic=0):
        return self.record(chat, topic).table

    def tables(self):
        return [each.table for each in self.stored("table", TableRecord)]

    def people(self):
        return self.stored("person", Person)

    def families(self):
        return self.stored("family", Family)

    def stored(self, prefix, kind):
        return [
            _decoded(kind, key, each.data) for key, each in self.records.items() if key.startswith(prefix)
        ]

    def main(self, chat=GROUP, topic=0):
        return Shown(chat, 1, main_screen(self.table(chat, topic)))

    def hand(self, user, *, in_private=False):
        table = self.table()
        screen = game.phone_screen(table, table.phone(user), in_private=in_private)
        return Shown(user if in_private else GROUP, 2, screen)

    def messages(self, chat=GROUP):
        """What the table's messages should show, by name."""
        return {name: Shown(chat, 1, screen) for name, screen in screens_of(self.record(chat)).items()}

    def everything(self):
        """Every message that a table keeps current, with each hand in both of its places."""
        for table in self.tables():
            if table.phase is not Phase.ERASED:
                yield Shown(table.chat, 1, main_screen(table))
            for phone in table.phones if table.in_group and table.is_live else ():
                yield self.hand(phone.user)
                yield self.hand(phone.user, in_private=True)

    def saved(self):
        return dict(self.records), copy(self.pages), self.ledger.now

    def restore(self, saved):
        self.records.clear()
        self.records.update(saved[0])
        self.pages, self.ledger.now = copy(saved[1]), saved[2]

    # Telegram's part

    async def _handle(self, handler, **update):
        self.ledger.now += 2
        await handler(parse({"update_id": 1, **update}, None), self._context)
        while self._errands:
            await self._errands.pop(0)
        await self._post_asides()

    async def _post_asides(self):
        """Post and delete questions and notices. A deleted one stays in `pages`, still to be tapped."""

        async def post(tx, key):
            record = await tx.record(key)
            messages, wanted = record.messages, game.wanted(record.table, Reach())
            for name in filter(is_aside, list(messages.live)):
                if name not in wanted:
                    del messages.live[name]
            for name in filter(is_aside, wanted):
                live = messages.live.setdefault(name, LiveMessage())
                if live.message is None or live.repost_at:
                    self._say(wanted[name].to, wanted[name].screen)
                    live.message, live.repost_at = Posted(self.newest.chat, self.newest.id), 0
            messages.stale = []

        for record in self.stored("table", TableRecord):
            if (
                record.table.questions
                or record.table.lobby.unseated
                or any(map(is_aside, record.messages.live))
            ):
                await self.ledger.change(partial(post, key=record.table.key))

    def _user(self, user):
        return {"id": user, "is_bot": user == ANONYMOUS, "first_name": self.names.get(user, "Group")}

    def _message(self, chat, message_id):
        where = {"type": "group", "title": "Family"} if chat < 0 else {"type": "private"}
        return {"message_id": message_id, "date": int(time.time()), "chat": {"id": chat, **where}}

    def _note(self, _, toast):
        assert self._toast is None, "a tap is answered once"
        self._toast = toast

    def _say(self, to, screen, *_):
        message_id = next(self._ids)
        self.pages[message_id] = Shown(to.chat, message_id, screen)

    def _edit(self, message, _, screen):
        self.pages[message.id] = Shown(message.chat, message.id, screen)
        delivery = PendingReply()
        delivery.end(has_arrived=True)
        return delivery
