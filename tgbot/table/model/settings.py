"""How a chat likes to play."""

from enum import StrEnum

from msgspec import Struct, structs

from core import Level, Night, Rule


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    QUICK = "quick"
    ALL_DAY = "all_day"
    """Each player moves whenever they have a minute."""


class Settings(Struct, frozen=True):
    rules: tuple[Rule, ...] = ()
    level: Level = Level.NORMAL
    """The level at which a new computer player sits down."""
    night: Night = Night.LONG
    """How many candles a game of Together gets."""
    pace: Pace = Pace.NORMAL
    pictures: bool = True
    animations: bool = True
    open_hands: bool = False
    always_ask: bool = False

    @property
    def together(self) -> bool:
        return Rule.TOGETHER in self.rules

    @property
    def hands_are_open(self) -> bool:
        return self.open_hands or self.together


SWITCHES = tuple(field.name for field in structs.fields(Settings) if field.type is bool)
"""The settings that are on or off. Each gets a button in /settings."""
