"""The error handler: it tells the player, and has a message sent again if the store was away."""

import logging
from contextvars import ContextVar

from telegram import Update
from telegram.ext import ApplicationHandlerStop

from tgbot.common.errors import StoreUnavailable
from tgbot.common.words import Words
from tgbot.handlers.context import Context, reply, visitor_of
from tgbot.screens import welcome
from tgbot.screens.screen import Toast
from tgbot.storage.formats import TooNew

log = logging.getLogger(__name__)

to_retry: ContextVar[StoreUnavailable | None] = ContextVar("to_retry")
"""PTB's process_update swallows exceptions. This carries the one that matters out to its caller."""


async def on_error(update: object, context: Context) -> None:
    error = context.error
    assert isinstance(update, Update)
    if not isinstance(error, StoreUnavailable | TooNew):
        log.error("Update %d failed and is passed over", update.update_id, exc_info=error)
    words = Words(visitor_of(update).language)
    if update.callback_query:
        # A tap is never retried: made minutes later, the move would be a surprise.
        text = words("toast-updating" if isinstance(error, TooNew) else "toast-try-again")
        context.services.replies.toast(update.callback_query.id, Toast(text, alert=True))
    elif isinstance(error, StoreUnavailable):
        to_retry.set(error)
    elif isinstance(error, TooNew) and update.message:
        reply(update, context, welcome.note(words("toast-updating")), "updating", a_minute=1)
    raise ApplicationHandlerStop  # Or PTB would go on past the gate.
