"""A player's progress in adding."""

from msgspec import Struct


class Houses(Struct, omit_defaults=True):
    lit: dict[str, int] = {}
    """How many times each sum, such as `2+4`, was right at the first try."""
