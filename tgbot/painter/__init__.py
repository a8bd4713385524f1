"""Makes a table's messages match its record, and fires its deadlines."""

from tgbot.painter.keeper import Keeper
from tgbot.painter.painter import Painter

__all__ = ["Keeper", "Painter"]
