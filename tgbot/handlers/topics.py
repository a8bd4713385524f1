"""A forum's topic is reopened."""

from telegram import Update

from tgbot.handlers.context import Context, visitor_of
from tgbot.ledger import Draft
from tgbot.messages import requests


async def reopened(update: Update, context: Context) -> None:
    """Every table of the chat may have waited for it, since General stands in for a closed topic."""

    async def resume(draft: Draft) -> None:
        for table in await draft.tables(await draft.family(visitor_of(update).key.chat)):
            requests.unblock_group(draft.messages(table))

    await context.ledger.change(resume)
