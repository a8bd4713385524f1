"""Makes a table's messages match its game."""

from tgbot.painter.painter import Painter

__all__ = ["Painter"]
