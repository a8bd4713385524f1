"""Which table a command means."""

import asyncio

from tgbot.ledger import migration
from tgbot.ledger.draft import Draft
from tgbot.ledger.opening import Visitor
from tgbot.messages import private_hand
from tgbot.model import LESSON, Phase, Table, TableKey, is_group


async def last_used(draft: Draft, visitor: Visitor, *, results: bool = False) -> Table | None:
    """A group has one table in a place. A private chat may hold its game, the lesson and groups' hands."""
    if visitor.key.in_group:
        tables = [await of_group(draft, visitor)]
    else:
        own = await asyncio.gather(*map(draft.table, (visitor.key, TableKey(visitor.key.chat, LESSON))))
        tables = own + list(await with_private_hand(draft, visitor.user))

    def recency(table: Table) -> tuple[bool, float]:
        if not table.in_group or visitor.key.in_group:
            return not is_set_aside(table), table.used_at
        phone, hand = table.phone(visitor.user), draft.messages(table).live[private_hand(visitor.user)]
        return True, max(phone.tapped_at if phone else 0, hand.posted_at)

    found = (table for table in tables if table and (table.is_live or (results and table.phase is Phase.WON)))
    return max(found, key=recency, default=None)


async def of_group(draft: Draft, visitor: Visitor) -> Table | None:
    """A game goes on in the main chat once its topic is closed, or topics are switched off."""
    table = await draft.table(visitor.key)
    if visitor.key.topic or (table and table.is_live):
        return table
    live = (each for each in await draft.tables(await draft.family(visitor.key.chat)) if each.is_live)
    displaced = (each for each in live if not visitor.in_forum or draft.messages(each).topic_closed)
    return max(displaced, key=lambda each: each.used_at, default=table)


async def with_private_hand(draft: Draft, user: int) -> list[Table]:
    """The running games of groups in which this person gets their cards in private."""
    groups = filter(is_group, (await draft.person(user)).chats)
    tables = await draft.tables(*await migration.current_families(draft, groups))
    return [each for each in tables if each.is_live and private_hand(user) in draft.messages(each).live]


def is_set_aside(table: Table) -> bool:
    return table.is_lesson and table.paused
