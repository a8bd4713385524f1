"""A forum's topic is closed, or reopened. While it is closed, its game goes on in General."""

from telegram import Update

from tgbot.handlers.context import Context, visitor_of
from tgbot.messages import requests
from tgbot.storage.ledger import Transaction


async def closed(update: Update, context: Context) -> None:
    async def note(tx: Transaction) -> None:
        if table := await tx.table(visitor_of(update).key):
            tx.messages(table).topic_closed = True

    await context.ledger.change(note)


async def reopened(update: Update, context: Context) -> None:
    """If the topic is General, every table of the chat may have waited for it."""
    key = visitor_of(update).key

    async def resume(tx: Transaction) -> None:
        for table in await tx.tables(await tx.family(key.chat)):
            messages = tx.messages(table)
            messages.topic_closed &= table.key != key
            requests.unblock_group(messages)

    await context.ledger.change(resume)
