"""The three computer players that a family can choose."""

from collections.abc import Container
from enum import StrEnum

from core.chance import stream
from core.computers.hint import hint
from core.computers.yardsticks import child, greedy
from core.moves import Move
from core.views import View


class Level(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    STRONG = "strong"


def choose(level: Level, view: View, *, luck: int, people: Container[int]) -> Move:
    """The move that this level makes. The same arguments always give the same move."""
    if level is Level.STRONG:
        return hint(view).move
    return (child if level is Level.GENTLE else greedy)(view, stream(luck, "choice"))
