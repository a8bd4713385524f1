"""The three computer players that a family can choose."""

from collections.abc import Container
from enum import StrEnum
from random import Random

from core.chance import stream
from core.computers.gentle import gentle
from core.computers.normal import normal
from core.computers.strong import strong
from core.computers.teammate import teammate
from core.moves import Move
from core.views import View


class Level(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    STRONG = "strong"


def choose(level: Level, view: View, *, luck: int, people: Container[int]) -> Move:
    """The move that this level makes for the awaited seat. Raises ValueError for any other seat.

    The same arguments always give the same move, so pass a new `luck` for each decision. `people` are the
    seats whose only queen the gentle player leaves alone, and to whom a teammate leaves the waking.
    """
    if not view.moves:
        raise ValueError(f"the game is not waiting for seat {view.seat}")
    return play(Level(level), view, stream(luck, "choice"), people)


def play(level: Level, view: View, luck: Random, people: Container[int]) -> Move:
    """In a game of Together, every level does its best."""
    if view.public.book.team:
        return teammate(view, people)
    match level:
        case Level.GENTLE:
            return gentle(view, luck, people)
        case Level.NORMAL:
            return normal(view, luck)
        case Level.STRONG:
            return strong(view)
