"""A fake of Telegram's Bot API, with people to play on it. See docs/playground.md."""

from tgbot.playground.chats import Chat
from tgbot.playground.groups import Group, Topic
from tgbot.playground.journal import Call
from tgbot.playground.keyboards import Button
from tgbot.playground.messages import Message, Toast
from tgbot.playground.people import Person, Place
from tgbot.playground.pictures import Picture
from tgbot.playground.server import Playground
from tgbot.playground.taps import Tap, Unanswered

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Group",
    "Message",
    "Person",
    "Picture",
    "Place",
    "Playground",
    "Tap",
    "Toast",
    "Topic",
    "Unanswered",
]
