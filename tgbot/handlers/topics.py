"""A forum's topic is closed, or reopened. Meanwhile General stands in for it."""

from telegram import Update

from tgbot.handlers.context import Context, visitor_of
from tgbot.ledger import Draft
from tgbot.messages import requests


async def closed(update: Update, context: Context) -> None:
    async def note(draft: Draft) -> None:
        if table := await draft.table(visitor_of(update).key):
            draft.messages(table).topic_closed = True

    await context.ledger.change(note)


async def reopened(update: Update, context: Context) -> None:
    """If it is General, every table of the chat may have waited for it."""
    key = visitor_of(update).key

    async def resume(draft: Draft) -> None:
        for table in await draft.tables(await draft.family(key.chat)):
            messages = draft.messages(table)
            messages.topic_closed &= table.key != key
            requests.unblock_group(messages)

    await context.ledger.change(resume)
