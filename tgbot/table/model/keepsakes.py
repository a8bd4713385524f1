"""What a player collects besides queens and Kings."""

from msgspec import Struct


class Keepsakes(Struct, omit_defaults=True):
    worn: str = ""
    """The gift that the player's animal wears."""
