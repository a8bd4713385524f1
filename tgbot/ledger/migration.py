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
        if table.is_live and (occupant is None or occupant.phase is not Phase.PLAYING):
            moved = _moved(table, new_chat)
            messages.inherit(moved, occupant)
            messages.repaint(moved, draft.clock)
            draft.put(moved)
            if table.topic not in new.topics:
                new.topics.append(table.topic)
    old.language, old.settings, old.fame, old.topics = None, Settings(), [], []


def _moved(table: Table, chat: int) -> Table:
    """Message ids do not carry over, so only the hands in private chats are kept."""
    for phone in table.phones:
        if phone.hand.message and phone.hand.message.receiver:
            phone.hand.message = None
    litter = [each for each in table.litter if each.message.chat != table.chat]
    return replace(table, chat=chat, canvas=Canvas(), litter=litter)
