"""/privacy and /forget."""

import time

from telegram import Update
from telegram.constants import ChatID

from tgbot.common.words import Words
from tgbot.delivery.gateway import menu
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.screens import buttons, questions, welcome
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import erasure
from tgbot.storage.ledger.opening import Visitor

QUESTION_LASTS = 600
"""An old question must not erase what has been played since."""


async def privacy(update: Update, context: Context) -> None:
    words = await words_for(context.ledger.read(), visitor_of(update))
    reply(update, context, welcome.note(words("privacy")), "privacy")


async def forget(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    words = await words_for(context.ledger.read(), visitor)
    reply(update, context, _question(words, visitor), f"forget:{visitor.user}")


@handles(buttons.Forget)
async def answer(tap: Tap[buttons.Forget]) -> Toast | None:
    services, command, chat = tap.services, tap.command, tap.visitor.key.chat
    words = await words_for(services.ledger.read(), tap.visitor)

    def close(key: str) -> None:
        tap.turn_page(words, welcome.note(words(key)), Toast(words(key)))

    async def as_admin() -> Toast | None:
        if not await services.gateway.is_admin(chat, tap.user):
            return Toast(words("toast-admins-only"), alert=True)
        if command.whose == "chat":
            await services.ledger.change(lambda tx: erasure.forget_chat(tx, chat))
            services.tasks.start(menu.reset(services.gateway, chat))
        close("forget-done-chat" if command.whose == "chat" else "forget-cancelled")
        return None

    is_anonymous = command.asker == ChatID.ANONYMOUS_ADMIN
    if command.asker != tap.user and not is_anonymous:
        return Toast(words("refused-not_your_question"), alert=True)
    if command.whose == "no" and not is_anonymous:
        close("forget-cancelled")
    elif not tap.is_genuine or time.time() - command.asked_at > QUESTION_LASTS:
        close("forget-expired")
    elif command.whose == "me":
        await services.ledger.change(lambda tx: erasure.forget_person(tx, tap.user))
        services.tasks.start(menu.reset(services.gateway, tap.user))
        close("forget-done-me")
    else:
        tap.answer_later(words, as_admin())
    return None


def _question(words: Words, visitor: Visitor) -> Screen:
    who = (visitor.name or "🙂") if visitor.user else ""
    asker = visitor.user or ChatID.ANONYMOUS_ADMIN
    return questions.forget(words, who, int(asker), int(time.time()), in_group=visitor.key.in_group)
