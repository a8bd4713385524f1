"""What every handler has at hand."""

import time
from dataclasses import dataclass
from typing import Any

from telegram import Message, Update
from telegram.ext import CallbackContext, ExtBot

from tgbot.common.tasks import Tasks
from tgbot.common.words import Words, language_of
from tgbot.delivery.gateway import Gateway, Replies
from tgbot.delivery.scheduler import Scheduler
from tgbot.handlers.double_taps import DoubleTapGuard
from tgbot.screens import welcome
from tgbot.screens.screen import Screen
from tgbot.storage.ledger import Ledger, Transaction, finding
from tgbot.storage.ledger.opening import Visitor
from tgbot.table.model import TableKey, is_group
from tgbot.table.names import harmless

LONGEST_TITLE = 32
REPLIES_A_MINUTE = 3
"""How often one command is answered in one group."""
BACKLOG_AGE = 300
BACKLOG_QUIET = 1.0
"""Seconds for which the answer to an old command waits for a later command of the same person."""


@dataclass(frozen=True)
class Services:
    ledger: Ledger
    gateway: Gateway
    replies: Replies
    scheduler: Scheduler
    tasks: Tasks
    allowed_chats: frozenset[int]
    double_taps: DoubleTapGuard

    def say(self, to: TableKey, screen: Screen, kind: str, a_minute: int | None = None) -> None:
        """Repeating a command or a tap cannot flood a group."""
        self.replies.say(to, screen, kind, a_minute or (REPLIES_A_MINUTE if to.in_group else None))


class Context(CallbackContext[ExtBot[None], dict[Any, Any], dict[Any, Any], dict[Any, Any]]):
    @property
    def services(self) -> Services:
        services: Services = self.bot_data[Services]
        return services

    @property
    def ledger(self) -> Ledger:
        return self.services.ledger


def visitor_of(update: Update) -> Visitor:
    chat, user, message = update.effective_chat, update.effective_user, update.effective_message
    assert chat is not None
    # A reply thread in an ordinary group has a thread id too, but only a forum's topic has its own game.
    in_topic = is_group(chat.id) and isinstance(message, Message) and message.is_topic_message
    key = TableKey(chat.id, (message.message_thread_id or 0) if message and in_topic else 0)
    title = harmless(chat.title or "", LONGEST_TITLE)
    language = language_of(user.language_code if user else None)
    if user is None or user.is_bot or (update.message and update.message.sender_chat):
        return Visitor(key, title, 0, "", language, in_forum=bool(chat.is_forum))
    return Visitor(
        key,
        title,
        user.id,
        harmless(user.first_name),
        language,
        bool(update.callback_query),
        bool(chat.is_forum),
    )


async def words_for(tx: Transaction, visitor: Visitor) -> Words:
    """The chat's chosen language, else that of the game in progress, else the visitor's own."""
    if language := (await tx.family(visitor.key.chat)).language:
        return Words(language)
    table = await tx.table(visitor.key)
    return Words(table.language if table and table.is_live else visitor.language)


async def front_page(
    services: Services, tx: Transaction, visitor: Visitor, *, puzzled: bool = False
) -> Screen:
    words, person = await words_for(tx, visitor), await tx.person(visitor.user)
    pictures = (await tx.family(visitor.key.chat)).settings.pictures
    left = await finding.has_left_lesson(tx, visitor)
    return welcome.start(
        words, person, services.gateway.bot.link, pictures, puzzled=puzzled, lesson_left=left
    )


def reply(update: Update, context: Context, screen: Screen, kind: str, a_minute: int | None = None) -> None:
    """Answer a message. Of a backlog, only each person's last command is answered."""
    visitor = visitor_of(update)
    is_old = update.message and time.time() - update.message.date.timestamp() > BACKLOG_AGE
    if is_old and a_minute is None:
        backlog = f"backlog:{visitor.user}"
        context.services.replies.say(visitor.key, screen, backlog, REPLIES_A_MINUTE, BACKLOG_QUIET)
    else:
        context.services.say(visitor.key, screen, kind, a_minute)
