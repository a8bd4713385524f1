"""Comparing a message on a phone with the screen that it should show."""

from tgbot.messages.reach import Reach, reach_of
from tgbot.messages.state import RESULT, TABLE
from tgbot.screens.game import wanted
from tgbot.screens.screen import plain


def screens_of(record):
    """What each of a table's messages should show, by name."""
    found = wanted(record.table, reach_of(record.table, record.messages))
    return {name: want.screen for name, want in found.items()}


def main_screen(table, reach=None):
    """The newest that the game's own chat shows of it."""
    found = wanted(table, reach or Reach())
    return (found.get(RESULT) or found[TABLE]).screen


def shows(message, screen):
    if message is None:
        return False
    text = plain(screen.caption if message.picture else screen.caption_alone)
    buttons = [(button.label, button.data) for row in screen.keyboard for button in row]
    return message.text == text and [(button.text, button.data) for button in message.buttons] == buttons
