"""Which table a command means."""

import asyncio

from tgbot.messages.state import private_hand
from tgbot.storage.ledger import migration
from tgbot.storage.ledger.opening import Visitor
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table.model import LESSON, Phase, Table, TableKey, is_group


async def last_used(tx: Transaction, visitor: Visitor, *, results: bool = False) -> Table | None:
    """A group has one table in a place. A private chat may hold its game, the lesson and groups' hands."""
    if visitor.key.in_group:
        tables = [await of_group(tx, visitor)]
    else:
        own = await asyncio.gather(*map(tx.table, (visitor.key, TableKey(visitor.key.chat, LESSON))))
        tables = own + list(await with_private_hand(tx, visitor.user))

    def recency(table: Table) -> tuple[bool, float]:
        if not table.in_group or visitor.key.in_group:
            return not is_set_aside(table), table.used_at
        phone, hand = table.phone(visitor.user), tx.messages(table).live[private_hand(visitor.user)]
        return True, max(phone.tapped_at if phone else 0, hand.posted_at)

    found = (table for table in tables if table and (table.is_live or (results and table.phase is Phase.WON)))
    return max(found, key=recency, default=None)


async def of_group(tx: Transaction, visitor: Visitor) -> Table | None:
    """A game goes on in the main chat once its topic is closed, or topics are switched off."""
    table = await tx.table(visitor.key)
    if visitor.key.topic or (table and table.is_live):
        return table
    live = (each for each in await tx.tables(await tx.family(visitor.key.chat)) if each.is_live)
    displaced = (each for each in live if not visitor.in_forum or tx.messages(each).topic_closed)
    return max(displaced, key=lambda each: each.used_at, default=table)


async def with_private_hand(tx: Transaction, user: int) -> list[Table]:
    """The running games of groups in which this person gets their cards in private."""
    groups = filter(is_group, (await tx.person(user)).chats)
    tables = await tx.tables(*await migration.current_families(tx, groups))
    return [each for each in tables if each.is_live and private_hand(user) in tx.messages(each).live]


async def has_left_lesson(tx: Transaction, visitor: Visitor) -> bool:
    lesson = await tx.table(TableKey(visitor.key.chat, LESSON))
    return lesson is not None and lesson.is_live and is_set_aside(lesson)


def is_set_aside(table: Table) -> bool:
    return table.is_lesson and table.paused
