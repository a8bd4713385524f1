"""/forget: erasing a person, a child or a chat."""

from tgbot.ledger.door import act
from tgbot.ledger.draft import Draft
from tgbot.ledger.migration import current_families
from tgbot.messages import RESULT
from tgbot.model import Family, Person, Phase, Table
from tgbot.table import seats


async def forget_person(draft: Draft, user: int) -> None:
    person = await draft.person(user)
    await _unseat_everywhere(draft, person, child=None)
    await forget_chat(draft, user)  # Last, since looking at an erased record brings back a blank one.
    draft.erase(person.key)


async def forget_child(draft: Draft, parent: Person, child: int) -> None:
    parent.children = [each for each in parent.children if each.id != child]
    await _unseat_everywhere(draft, parent, child)


async def forget_chat(draft: Draft, chat: int) -> None:
    draft.scrub = True
    family = await draft.family(chat)
    tables = await draft.tables(family)
    users = {fame.user for fame in family.fame} | {seat.user for table in tables for seat in table.seats}
    for person in await draft.people(users - {0}):
        person.chats = [each for each in person.chats if each not in (chat, family.moved_from)]
    for table in tables:
        await _erase_table(draft, table)
    if family.moved_from:
        # The link between the two ids stays, or a group named in ALLOWED_CHATS would lock itself out.
        draft.put(Family(chat, moved_from=family.moved_from))
    else:
        draft.erase(family.key)


async def _unseat_everywhere(draft: Draft, person: Person, child: int | None) -> None:
    draft.scrub = True
    families = await current_families(draft, person.chats)
    for family in families:
        family.fame = [
            fame for fame in family.fame if fame.user != person.user or child not in (None, fame.child)
        ]
    for table in await draft.tables(*families):
        if not seats.knows(table, person.user):
            continue
        async with act(draft, table):
            seats.forget(table, person.user, child, draft.clock)
        if table.phase is Phase.WON and not any(seat.user for seat in table.seats):
            await _erase_table(draft, table)


async def _erase_table(draft: Draft, table: Table) -> None:
    """Leave only what the painter needs to delete the table's messages. The record then goes too."""
    now = draft.clock.now
    if result := draft.messages(table).live.get(RESULT):
        result.keep = "nothing"
    remains = Table(table.chat, table.topic, "", table.language, table.settings, now, now)
    draft.open(remains)
    async with act(draft, remains):
        remains.phase = Phase.ERASED
