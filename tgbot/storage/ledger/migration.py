"""A group becomes a supergroup: everything moves to its new id."""

from collections.abc import Iterable

from msgspec.structs import replace

from tgbot.messages import requests
from tgbot.messages.state import Messages
from tgbot.storage.ledger import results
from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table.model import Family, Phase, Settings, Table, TableKey


async def current_family(tx: Transaction, chat: int) -> Family:
    family = await tx.family(chat)
    return await tx.family(family.moved_to) if family.moved_to else family


async def current_families(tx: Transaction, chats: Iterable[int]) -> list[Family]:
    return await tx.families(family.moved_to or family.chat for family in await tx.families(chats))


async def migrate(tx: Transaction, old_chat: int, new_chat: int) -> None:
    """Telegram tells of an upgrade up to three times, before or after the new chat's first messages."""
    old, new = await tx.family(old_chat), await tx.family(new_chat)
    old.moved_to, new.moved_from = new_chat, old_chat
    new.language = new.language or old.language
    if new.settings == Settings():
        new.settings = old.settings
    for fame in old.fame:
        results.add(new, fame)

    for table in await tx.tables(old):
        messages = tx.messages(table)
        tx.erase(table.key)
        if _outranks(table, await tx.table(TableKey(new_chat, table.topic))):
            moved = replace(table, chat=new_chat)
            tx.open(moved)
            async with act(tx, moved):
                _carry_over(messages, tx.messages(moved), old_chat, tx)
            if table.topic not in new.topics:
                new.topics.append(table.topic)
    old.language, old.settings, old.fame, old.topics = None, Settings(), [], []


def _outranks(table: Table, occupant: Table | None) -> bool:
    """A result moves too: it may not have been shown yet, and it holds the rematch."""
    if occupant is None:
        return table.is_live or table.phase is Phase.WON
    return table.is_live and occupant.phase is not Phase.PLAYING


def _carry_over(old: Messages, new: Messages, old_chat: int, tx: Transaction) -> None:
    """Message ids do not carry over. Private hands are sent anew, out of reach of the old id's painter."""
    new.stale += [stale for stale in old.stale if stale.message.chat != old_chat]
    for name, live in old.live.items():
        if live.message and live.message.chat != old_chat:
            new.live[name] = live
            requests.repost(new, name, tx.clock)
