"""What the simpler players have in common."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import TypeVar

from core.chance import pick
from core.moves import Allow, Defend, Discard, Move, PlayKing, PlayKnight, PlayPotion
from core.state import Waking
from core.views import View

M = TypeVar("M", bound=Move)


def react(view: View, luck: Random) -> Move:
    """Settle a pending decision without thought: wake any bed, and defend whenever possible."""
    if isinstance(view.public.pending, Waking):
        return pick(view.moves, luck)
    return Defend() if Defend() in view.moves else Allow()


@cache
def obviousness(move: Move) -> int:
    """King, then Knight, then Potion (the dearer queen first), Jester, the most numbers, one picture card."""
    if isinstance(move, Discard):
        return len(move.cards) if move.cards[0].number else -len(move.cards)
    if isinstance(move, PlayKnight):
        return 300 + move.queen.points
    if isinstance(move, PlayPotion):
        return 200 + move.queen.points
    return 400 if isinstance(move, PlayKing) else 100


def best(moves: Sequence[M], liking: Callable[[M], int | tuple[int, int]], luck: Random) -> M:
    """The move liked most, with ties broken at random."""
    likings = list(map(liking, moves))
    top = max(likings)
    return pick([moves[at] for at, liked in enumerate(likings) if liked == top], luck)
