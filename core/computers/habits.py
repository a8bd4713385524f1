"""What the simpler players have in common."""

from collections.abc import Callable, Sequence
from random import Random

from core.chance import pick
from core.moves import Allow, Defend, Move
from core.state import Waking
from core.views import View


def react(view: View, luck: Random) -> Move:
    """Settle a pending decision without thought: wake any bed, and defend whenever possible."""
    if isinstance(view.public.pending, Waking):
        return pick(view.moves, luck)
    return Defend() if Defend() in view.moves else Allow()


def best(moves: Sequence[Move], liking: Callable[[Move], float], luck: Random) -> Move:
    """The move liked most, with ties broken at random."""
    likings = list(map(liking, moves))
    top = max(likings)
    return pick([move for move, liked in zip(moves, likings, strict=True) if liked == top], luck)
