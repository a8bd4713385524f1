"""Which handler takes which update. A button's handler names its button, with `handles`."""

from typing import Any

from telegram import Update
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from tgbot.handlers import (  # noqa: F401 (importing a module gives its handlers their buttons)
    fame,
    gifts,
    hands,
    houses,
    knocks,
    learning,
    lobby,
    membership,
    pages,
    play,
    privacy,
    result,
    seats,
    settings,
    starting,
    stopping,
    taps,
    topics,
    typed,
)
from tgbot.handlers.context import Context

ALLOWED_UPDATES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER]


def handlers() -> list[BaseHandler[Any, Context, Any]]:
    is_new = filters.UpdateType.MESSAGE & ~filters.FORWARDED
    in_private = filters.UpdateType.MESSAGE & filters.ChatType.PRIVATE
    commands = {
        "start": starting.start,
        "play": starting.play,
        "table": starting.table,
        "learn": learning.learn,
        "stop": stopping.stop,
        "help": pages.show_help,
        "rules": pages.rules,
        "stats": fame.stats,
        "settings": settings.settings,
        "language": settings.language,
        "guests": knocks.guests,
        "privacy": privacy.privacy,
        "forget": privacy.forget,
    }
    return [
        CallbackQueryHandler(taps.on_tap),
        *(CommandHandler(name, on_command, is_new) for name, on_command in commands.items()),
        MessageHandler(is_new & filters.TEXT & ~filters.COMMAND, typed.on_text),
        MessageHandler(is_new & filters.StatusUpdate.MIGRATE, membership.migrated),
        MessageHandler(is_new & filters.StatusUpdate.LEFT_CHAT_MEMBER, membership.member_left),
        MessageHandler(is_new & filters.StatusUpdate.FORUM_TOPIC_CLOSED, topics.closed),
        MessageHandler(is_new & filters.StatusUpdate.FORUM_TOPIC_REOPENED, topics.reopened),
        MessageHandler(in_private & ~filters.StatusUpdate.ALL, typed.on_anything_else),
        ChatMemberHandler(membership.bot_changed, ChatMemberHandler.MY_CHAT_MEMBER),
        ChatMemberHandler(membership.member_changed, ChatMemberHandler.CHAT_MEMBER),
    ]
