"""How a chat likes to play."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from core import Level, Rule

Language: TypeAlias = str
LANGUAGES = ("en", "ru")


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    QUICK = "quick"


class Settings(Struct, frozen=True):
    rules: tuple[Rule, ...] = ()
    level: Level = Level.NORMAL
    """The level at which a new computer player sits down."""
    pace: Pace = Pace.NORMAL
    pictures: bool = True
    open_hands: bool = False
    always_ask: bool = False
