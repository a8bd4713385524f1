"""Together, our own variant: one team wakes all the queens before its candles go out."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from core.cards import Card
from core.queens import CLASSIC_QUEENS
from core.rulebook import rulebook
from core.rules import MIN_PLAYERS, Rule

USUAL_CANDLES = 6
MOST_CANDLES = 99


class Night(StrEnum):
    """How long the team has, the easiest first."""

    LONG = auto()
    MIDDLE = auto()
    SHORT = auto()


_CANDLES = {Night.LONG: (12, 11, 10, 9), Night.MIDDLE: (6, 5, 4, 4), Night.SHORT: (3, 2, 2, 2)}
_BIG_DECK_CANDLES = {Night.LONG: (14, 12, 11, 10), Night.MIDDLE: (7, 6, 5, 5), Night.SHORT: (3, 3, 3, 2)}
"""The counts are for two to five seats. docs/computers.md gives the win rates."""


def candles_for(night: Night, players: int, rules: Iterable[Rule] = ()) -> int:
    is_classic = rulebook(rules).queens == CLASSIC_QUEENS
    return (_CANDLES if is_classic else _BIG_DECK_CANDLES)[night][players - MIN_PLAYERS]


def costs_a_candle(discarded: Collection[Card]) -> bool:
    """One card or a pair does. Three or more never do, nor does a King or a Jester that is played."""
    return len(discarded) <= 2
