"""Makes a table's messages match its game."""

from tgbot.painter.facts import Facts
from tgbot.painter.painter import Painter
from tgbot.painter.reconciling import Work

__all__ = ["Facts", "Painter", "Work"]
