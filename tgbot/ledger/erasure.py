"""/forget: erasing a person, a child or a chat."""

from tgbot.ledger.draft import Draft
from tgbot.ledger.migration import current_family
from tgbot.records import Family, Person, Phase, Table
from tgbot.table import comings, messages


async def forget_person(draft: Draft, user: int) -> None:
    person = await draft.person(user)
    await _unseat_everywhere(draft, person, child=None)
    await forget_chat(draft, user)  # Last, since looking at an erased record brings back a blank one.
    draft.erase(person.key)


async def forget_child(draft: Draft, parent: Person, child: int) -> None:
    parent.children = [each for each in parent.children if each.id != child]
    await _unseat_everywhere(draft, parent, child)


async def forget_chat(draft: Draft, chat: int) -> None:
    family = await draft.family(chat)
    tables = await draft.tables(family)
    users = {fame.user for fame in family.fame} | {seat.user for table in tables for seat in table.seats}
    for user in users - {0}:
        person = await draft.person(user)
        person.chats = [each for each in person.chats if each not in (chat, family.moved_from)]
    for table in tables:
        _erase_table(draft, table)
    if family.moved_from:
        # The link between the two ids stays, or a group named in ALLOWED_CHATS would lock itself out.
        draft.put(Family(chat, moved_from=family.moved_from))
    else:
        draft.erase(family.key)


async def _unseat_everywhere(draft: Draft, person: Person, child: int | None) -> None:
    def is_meant(user: int, child_id: int) -> bool:
        return user == person.user and child in (None, child_id)

    for chat in person.chats:
        family = await current_family(draft, chat)
        family.fame = [fame for fame in family.fame if not is_meant(fame.user, fame.child)]
        for table in await draft.tables(family):
            for seat in [seat for seat in table.seats if is_meant(seat.user, seat.child)]:
                if seat.is_person:
                    comings.vacate(table, seat, draft.clock)
                seat.user, seat.child, seat.name, seat.woken, seat.sums = 0, 0, "", [], 0
                seat.secret_cards = seat.own_sums = False
                messages.repaint(table, draft.clock)
            if table.phase is Phase.WON and not table.phones:
                _erase_table(draft, table)


def _erase_table(draft: Draft, table: Table) -> None:
    """Leave only what the painter needs to delete the table's messages. It then deletes the record."""
    now = draft.clock.now
    remains = Table(table.chat, table.topic, "", table.language, table.settings, now, now, phase=Phase.ERASED)
    messages.clear(table, table.canvas)
    messages.inherit(remains, table)
    messages.repaint(remains, draft.clock)
    draft.put(remains)
