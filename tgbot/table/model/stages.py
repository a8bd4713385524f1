"""How much help a player gets. Reading and adding are separate choices."""

from enum import StrEnum, auto


class Adding(StrEnum):
    """The steps of adding, in order. Each says what happens when the player chooses a sum."""

    WATCH = auto()
    """The sum is ready-made."""
    TOTAL = auto()
    """The player is asked `4 + 2 = ?`."""
    MISSING = auto()
    """The player is asked `4 + ? = 6`."""
    ALONE = auto()
    """The player finds the sum, and ticks its numbers."""


class Stage(StrEnum):
    """Where a child starts, as one answer in the lobby."""

    LITTLE = auto()
    READER = auto()
    SUMS = auto()

    @property
    def reads(self) -> bool:
        return self is not Stage.LITTLE

    @property
    def adding(self) -> Adding:
        return Adding.ALONE if self is Stage.SUMS else Adding.WATCH
