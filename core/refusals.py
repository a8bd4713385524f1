"""One exception for each way a move can be illegal.

The fields let a caller explain the refusal in the player's language; `str()` is a line for developers.
"""

from dataclasses import dataclass

from core.cards import Card
from core.patterns import Pattern
from core.queens import Queen
from core.rules import Rule


class IllegalMove(Exception):
    """The rules do not allow this move."""


class GameOver(IllegalMove):
    def __str__(self) -> str:
        return "the game is over"


@dataclass(eq=False)
class WrongMoment(IllegalMove):
    """The game is waiting for another kind of move."""

    awaited: str = "another kind of move"

    def __str__(self) -> str:
        return f"the game is waiting for {self.awaited}"


@dataclass(eq=False)
class CardNotInHand(IllegalMove):
    card: Card

    def __str__(self) -> str:
        return f"the hand is missing a {self.card}"


@dataclass(eq=False)
class EmptyBed(IllegalMove):
    bed: int

    def __str__(self) -> str:
        return f"no queen sleeps in bed {self.bed}"


@dataclass(eq=False)
class NotATarget(IllegalMove):
    """She is asleep, the player's own, or not in this game."""

    queen: Queen

    def __str__(self) -> str:
        return f"no opponent has the {self.queen} queen"


@dataclass(eq=False)
class RivalQueens(IllegalMove):
    """A Knight was sent for `queen` by the owner of her rival."""

    queen: Queen

    def __str__(self) -> str:
        return f"the {self.queen} queen cannot join the {self.queen.rival} queen"


@dataclass(eq=False)
class ProtectedQueen(IllegalMove):
    queen: Queen

    def __str__(self) -> str:
        return f"the {self.queen} queen cannot be stolen or put to sleep"


class NothingToDiscard(IllegalMove):
    def __str__(self) -> str:
        return "a discard needs at least one card"


@dataclass(eq=False)
class NotAPair(IllegalMove):
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"{' and '.join(self.cards)} are not a pair"


class NumberPairsOnly(IllegalMove):
    def __str__(self) -> str:
        return f"under {Rule.NUMBER_PAIRS_ONLY} a pair must be numbers"


class NotNumbers(IllegalMove):
    def __str__(self) -> str:
        return "three or more cards must all be numbers"


@dataclass(eq=False)
class WrongSum(IllegalMove):
    """The smaller numbers do not add up to the largest, `total`."""

    addends: tuple[int, ...]
    total: int

    def __str__(self) -> str:
        return f"{' + '.join(map(str, self.addends))} is not {self.total}"


@dataclass(eq=False)
class NeedsRule(IllegalMove):
    """The arithmetic is right, but the house rule that allows it is off."""

    rule: Rule
    pattern: Pattern

    def __str__(self) -> str:
        return f"{self.pattern} needs the house rule {self.rule}"
