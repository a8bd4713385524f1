"""Who is in a chat: the bot comes and goes, players leave, a group becomes a supergroup."""

from telegram import Update

from tgbot.delivery.received import is_present
from tgbot.handlers import starting
from tgbot.handlers.context import Context
from tgbot.messages import requests
from tgbot.messages.state import TABLE
from tgbot.storage.ledger import Transaction, act, fame, migration
from tgbot.table import seats
from tgbot.table.model import is_group


async def bot_changed(update: Update, context: Context) -> None:
    """The bot was added, muted, unmuted or unblocked. If it was removed, the game simply rests."""
    change = update.my_chat_member
    assert change is not None
    if not is_present(change.new_chat_member):
        return
    is_back = not is_present(change.old_chat_member)

    async def resume(tx: Transaction) -> bool:
        tables = await tx.tables(await tx.family(change.chat.id))
        for table in tables:  # A game that ended meanwhile has its result still to show.
            if is_back and table.in_group and table.is_live:
                requests.repost(tx.messages(table), TABLE, tx.clock)
            requests.unblock_group(tx.messages(table))
        if not is_group(change.chat.id):
            await starting.send_hands(tx, change.chat.id, only_blocked=True)
        return any(table.is_live for table in tables)

    if not await context.ledger.change(resume) and is_back and is_group(change.chat.id):
        await starting.greet(update, context)


async def member_changed(update: Update, context: Context) -> None:
    """Only admin bots get these updates, and in a big group they are the only sign that someone left."""
    change = update.chat_member
    assert change is not None
    if not is_present(change.new_chat_member):
        await _left(context, change.chat.id, change.new_chat_member.user.id)


async def member_left(update: Update, context: Context) -> None:
    message = update.message
    assert message is not None
    assert message.left_chat_member is not None
    await _left(context, message.chat_id, message.left_chat_member.id)


async def migrated(update: Update, context: Context) -> None:
    message = update.message
    assert message is not None
    old, new = message.migrate_from_chat_id or message.chat_id, message.migrate_to_chat_id or message.chat_id
    await context.ledger.change(lambda tx: migration.migrate(tx, old, new))


async def _left(context: Context, chat: int, user: int) -> None:
    async def vacate(tx: Transaction) -> None:
        family, person = await tx.family(chat), await tx.person(user)
        for table in await tx.tables(family):  # A result counts too, since a rematch starts from it.
            if any(seat.user == user for seat in table.seats):
                async with act(tx, table):
                    seats.leave(table, user, tx.clock, for_good=True)
        fame.keep_names(family, person)
        if chat not in person.left and {chat, family.moved_from} & set(person.chats):
            person.left.append(chat)
        person.member_of, person.member_until = 0, 0

    await context.ledger.change(vacate)
