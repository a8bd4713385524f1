"""/privacy and /forget."""

import time

from telegram import Update

from tgbot import buttons
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.ledger import erasure
from tgbot.screens import welcome
from tgbot.screens.screen import Toast

QUESTION_LASTS = 600
"""An old question must not erase what has been played since."""


async def privacy(update: Update, context: Context) -> None:
    words = await words_for(context.ledger.read(), visitor_of(update))
    reply(update, context, welcome.note(words("privacy")), "privacy")


async def forget(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    words = await words_for(context.ledger.read(), visitor)
    reply(update, context, welcome.forget_question(words, visitor.key.in_group, int(time.time())), "forget")


@handles(buttons.Forget)
async def answer(tap: Tap[buttons.Forget]) -> Toast | None:
    ledger, chat = tap.services.ledger, tap.visitor.key.chat
    words = await words_for(ledger.read(), tap.visitor)

    def close(key: str) -> Toast:
        tap.turn_page(welcome.note(words(key)))
        return Toast(words(key))

    async def erase_chat() -> Toast:
        if not await tap.services.gateway.is_admin(chat, tap.user):
            return Toast(words("toast-admins-only"), alert=True)
        await ledger.change(lambda draft: erasure.forget_chat(draft, chat))
        return close("forget-done-chat")

    if tap.command.whose == "no":
        return close("forget-cancelled")
    if not tap.is_genuine or time.time() - tap.command.asked_at > QUESTION_LASTS:
        return close("forget-expired")
    if tap.command.whose == "me":
        await ledger.change(lambda draft: erasure.forget_person(draft, tap.user))
        return close("forget-done-me")
    tap.answer_later(words, erase_chat())
    return None
