"""What the bot asks before it ends a game or names a child."""

from typing import Literal

from msgspec import Struct

from tgbot.table.characters import Mascot


class Question(Struct, omit_defaults=True):
    """Something that the bot has asked one person. Only they can answer."""

    kind: Literal["stop", "leave", "name"]
    user: int
    """0 for an admin who speaks as the group."""
    at: float
    then: str = ""
    """For whom a new game opens, once this one is stopped."""
    child: int = 0
    mascot: Mascot | None = None
    answered: bool = False
    """These three are about a child's name."""
    opened_by: str = ""
    """The id of a yes that found no question and opened this one. Delivered again, it is no answer."""
