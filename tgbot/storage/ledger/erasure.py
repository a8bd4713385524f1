"""/forget: erasing a person, a child or a chat."""

from tgbot.messages.state import RESULT
from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.migration import current_families
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table import knocks, seats
from tgbot.table.model import Family, Person, Phase, Table


async def forget_person(tx: Transaction, user: int) -> None:
    person = await tx.person(user)
    await _unseat_everywhere(tx, person, child=None)
    await forget_chat(tx, user)  # This comes last, since looking at an erased record brings back a blank one.
    tx.erase(person.key)


async def forget_child(tx: Transaction, parent: Person, child: int) -> None:
    parent.children = [each for each in parent.children if each.id != child]
    await _unseat_everywhere(tx, parent, child)


async def forget_chat(tx: Transaction, chat: int) -> None:
    tx.scrub = True
    family = await tx.family(chat)
    tables, ids = await tx.tables(family), (chat, family.moved_from)
    knocks.forget(await tx.knocks(), *ids)
    users = {fame.user for fame in family.fame} | {seat.user for table in tables for seat in table.seats}
    for person in await tx.people(users - {0}):
        for chats in (person.chats, person.left, *(child.chats for child in person.children)):
            chats[:] = [each for each in chats if each not in ids]
    for table in tables:
        await _erase_table(tx, table)
    if family.moved_from:
        # The link between the two ids stays, or a group named in ALLOWED_CHATS would lock itself out.
        tx.put(Family(chat, moved_from=family.moved_from))
    else:
        tx.erase(family.key)


async def _unseat_everywhere(tx: Transaction, person: Person, child: int | None) -> None:
    tx.scrub = True
    families = await current_families(tx, person.chats)
    for family in families:
        family.fame = [
            fame for fame in family.fame if fame.user != person.user or child not in (None, fame.child)
        ]
    for table in await tx.tables(*families):
        if not seats.knows(table, person.user):
            continue
        async with act(tx, table):
            seats.forget(table, person.user, child, tx.clock)
        if table.phase is Phase.WON and not any(seat.user for seat in table.seats):
            await _erase_table(tx, table)


async def _erase_table(tx: Transaction, table: Table) -> None:
    """Leave only what the painter needs to delete the table's messages. The record then goes too."""
    now = tx.clock.now
    if result := tx.messages(table).live.get(RESULT):
        result.keep = "nothing"
    remains = Table(table.chat, table.topic, "", table.language, table.settings, now, now)
    tx.open(remains)
    async with act(tx, remains):
        remains.phase = Phase.ERASED
