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

from tgbot.handlers import (  # noqa: F401 (importing `hands` and `play` gives them their buttons)
    hands,
    lobby,
    membership,
    pages,
    play,
    privacy,
    settings,
    starting,
    stopping,
    taps,
    topics,
)
from tgbot.handlers.context import Context

ALLOWED_UPDATES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER]


def handlers() -> list[BaseHandler[Update, Context, Any]]:
    typed = filters.UpdateType.MESSAGE & ~filters.FORWARDED
    commands = {
        "start": starting.start,
        "play": starting.play,
        "table": starting.table,
        "learn": starting.learn,
        "stop": stopping.stop,
        "help": pages.show_help,
        "rules": pages.rules,
        "stats": pages.stats,
        "settings": settings.settings,
        "language": settings.language,
        "privacy": privacy.privacy,
        "forget": privacy.forget,
    }
    return [
        CallbackQueryHandler(taps.on_tap),
        *(CommandHandler(name, on_command, typed) for name, on_command in commands.items()),
        MessageHandler(typed & filters.TEXT & ~filters.COMMAND, lobby.take_name),
        MessageHandler(typed & filters.StatusUpdate.MIGRATE, membership.migrated),
        MessageHandler(typed & filters.StatusUpdate.LEFT_CHAT_MEMBER, membership.member_left),
        MessageHandler(typed & filters.StatusUpdate.FORUM_TOPIC_REOPENED, topics.reopened),
        ChatMemberHandler(membership.bot_changed, ChatMemberHandler.MY_CHAT_MEMBER),
        ChatMemberHandler(membership.member_changed, ChatMemberHandler.CHAT_MEMBER),
    ]
