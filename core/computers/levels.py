"""The three computer players that a family can choose."""

from collections.abc import Container
from enum import StrEnum

from core.chance import stream
from core.computers.gentle import gentle
from core.computers.normal import normal
from core.computers.strong import strong
from core.moves import Move
from core.views import View


class Level(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    STRONG = "strong"


def choose(level: Level, view: View, *, luck: int, people: Container[int]) -> Move:
    """The move that this level makes for the awaited seat. Raises ValueError for any other seat.

    The same arguments always give the same move, so pass a new `luck` for each decision. `people` are the
    seats whose only queen the gentle player leaves alone.
    """
    if not view.moves:
        raise ValueError(f"the game is not waiting for seat {view.seat}")
    match Level(level):
        case Level.GENTLE:
            return gentle(view, stream(luck, "choice"), people)
        case Level.NORMAL:
            return normal(view, stream(luck, "choice"))
        case Level.STRONG:
            return strong(view)
