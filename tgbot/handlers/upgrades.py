"""Finds groups that became supergroups while the bot was off: Telegram keeps its notice for a day only."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from cachetools import TTLCache
from telegram import Update

from tgbot.delivery.gateway.errors import CallError
from tgbot.handlers.context import Context, Services, visitor_of
from tgbot.storage.ledger import migration

SUPERGROUPS_BELOW = -(10**12)
ASK_AGAIN_AFTER = 12 * 3600
"""For this many seconds, Telegram still holds the notice of any upgrade since the last question."""
MOST_GROUPS = 20
"""Only so many of one person's groups are asked about."""
MOST_REMEMBERED = 10_000


class Upgrades:
    """A supergroup does not name its old id, but a call to the old id names the new one."""

    def __init__(self) -> None:
        # The wall clock runs on while a laptop sleeps.
        self._people = TTLCache[tuple[int, int], None](MOST_REMEMBERED, ASK_AGAIN_AFTER, time.time)
        self._groups = TTLCache[int, None](MOST_REMEMBERED, ASK_AGAIN_AFTER, time.time)

    async def look(self, update: Update, context: Context) -> None:
        """Runs before the gate. It asks about the admitted groups, and those where the sender has sat."""
        visitor, tx = visitor_of(update), context.ledger.read()
        chat = visitor.key.chat
        if _is_basic_group(chat) or (chat, visitor.user) in self._people:
            return
        sat_in = (await tx.person(visitor.user)).chats if visitor.key.in_group else []
        listed = context.services.allowed_chats
        admitted = listed | (await tx.knocks()).let_in if listed else ()
        groups = [*[*filter(_is_basic_group, sat_in)][-MOST_GROUPS:], *admitted]
        unknown = [each for each in groups if _is_basic_group(each) and each not in self._groups]
        unmoved = [family.chat for family in await tx.families(unknown) if not family.moved_to]
        await asyncio.gather(*(self._ask(context.services, group) for group in unmoved))
        if all(group in self._groups for group in unmoved):
            self._people[chat, visitor.user] = None

    async def _ask(self, services: Services, group: int) -> None:
        with suppress(CallError):
            if new_id := await services.gateway.new_id_of(group):
                await services.ledger.change(partial(migration.migrate, old_chat=group, new_chat=new_id))
            self._groups[group] = None


def _is_basic_group(chat: int) -> bool:
    return SUPERGROUPS_BELOW < chat < 0
