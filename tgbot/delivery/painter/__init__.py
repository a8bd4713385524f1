"""Makes a table's messages match its game."""

from tgbot.delivery.painter.painter import Painter
from tgbot.delivery.painter.reconciling import Work

__all__ = ["Painter", "Work"]
