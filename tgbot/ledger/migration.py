"""A group becomes a supergroup: everything moves to its new id."""

from msgspec.structs import replace

from tgbot.ledger import results
from tgbot.ledger.draft import Draft
from tgbot.records import Canvas, Family, Phase, Settings, Table, TableKey
from tgbot.table import messages


async def current_family(draft: Draft, chat: int) -> Family:
    family = await draft.family(chat)
    return await draft.family(family.moved_to) if family.moved_to else family


async def migrate(draft: Draft, old_chat: int, new_chat: int) -> None:
    """Telegram tells of it up to three times, in any order with the new chat's first messages."""
    old, new = await draft.family(old_chat), await draft.family(new_chat)
    old.moved_to, new.moved_from = new_chat, old_chat
    new.language = new.language or old.language
    if new.settings == Settings():
        new.settings = old.settings
    for fame in old.fame:
        results.add(new, fame)

    for table in await draft.tables(old):
        draft.erase(table.key)
        occupant = await draft.table(TableKey(new_chat, table.topic))
        if _outranks(table, occupant):
            moved = _moved(table, new_chat)
            messages.inherit(moved, occupant)
            messages.repaint(moved, draft.clock)
            draft.put(moved)
            if table.topic not in new.topics:
                new.topics.append(table.topic)
    old.language, old.settings, old.fame, old.topics = None, Settings(), [], []


def _outranks(table: Table, occupant: Table | None) -> bool:
    """A result moves too: it may not have been shown yet, and it holds the rematch."""
    if occupant is None:
        return table.is_live or table.phase is Phase.WON
    return table.is_live and occupant.phase is not Phase.PLAYING


def _moved(table: Table, chat: int) -> Table:
    """Message ids do not carry over. Private hands are sent anew, out of reach of the old id's painter."""
    for phone in table.phones:
        if phone.private_cards:
            phone.hand.edition += 1
        else:
            phone.hand = Canvas()
    litter = [each for each in table.litter if each.message.chat != table.chat]
    return replace(table, chat=chat, canvas=Canvas(), litter=litter)
