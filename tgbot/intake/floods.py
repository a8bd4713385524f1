"""A chat that sends the same commands over and over has each carried out once.

Telegram shows a poller only the 100 oldest updates that it holds, and gives a webhook 100 connections. So
other chats cannot be seen until a flood is out of the way, and carrying out every repeat takes too long.
"""

import time
from dataclasses import dataclass, field

from telegram import Update

BEGINS_AT = 10
"""Updates waiting in one chat."""
ENDS_AFTER = 1.0
"""Seconds without a command."""
STANDS_FOR = 10.0
"""Seconds for which a command stands for its repeats, however long the flood goes on."""


@dataclass
class _Flood:
    last: float
    done: dict[str, float] = field(default_factory=dict)


class Floods:
    def __init__(self) -> None:
        self._floods: dict[int | None, _Flood] = {}

    def is_repeat(self, chat: int | None, update: Update) -> bool:
        """Whether this very command is committed already, with nothing but commands in the chat since."""
        flood, now = self._floods.get(chat), time.monotonic()
        if flood is None:
            return False
        if (command := command_of(update)) is None or now - flood.last > ENDS_AFTER:
            del self._floods[chat]
            return False
        flood.last = now
        return command in flood.done and now - flood.done[command] < STANDS_FOR

    def note_done(self, chat: int | None, update: Update, waiting: int) -> None:
        if (chat in self._floods or waiting >= BEGINS_AT) and (command := command_of(update)):
            now = time.monotonic()
            if chat not in self._floods:
                self._floods = {
                    key: each for key, each in self._floods.items() if now - each.last <= ENDS_AFTER
                }
            flood = self._floods.setdefault(chat, _Flood(now))
            flood.last = flood.done[command] = now


def command_of(update: Update) -> str | None:
    """Who sent it, in which topic, and its text."""
    message = update.message if isinstance(update, Update) else None
    if message is None or message.from_user is None or message.forward_origin:
        return None
    if not isinstance(message.text, str) or not message.text.startswith("/"):
        return None
    return f"{message.from_user.id} {message.message_thread_id} {message.text}"
