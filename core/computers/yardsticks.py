"""Fixed players that the levels are measured against. Changing one voids every published win rate."""

from random import Random

from core.cards import Card
from core.chance import pick
from core.computers.habits import best, obviousness, react
from core.moves import Discard, Move, PlayKing
from core.views import View


def random(view: View, luck: Random) -> Move:
    """Picks evenly among the distinct legal moves."""
    return pick(view.moves, luck)


def child(view: View, luck: Random) -> Move:
    """Plays a King if it has one and otherwise any move. Wakes a random bed and always defends."""
    if view.public.pending:
        return react(view, luck)
    return PlayKing() if Card.KING in view.hand else pick(view.moves, luck)


def greedy(view: View, luck: Random) -> Move:
    """Plays the first that it can of: King, Knight, Potion, Jester, the most numbers, any one card.

    It attacks the most valuable queen, wakes a random bed, always defends and breaks ties at random.
    """
    if view.public.pending:
        return react(view, luck)
    return best(view.moves, obviousness, luck)


def dreamy(view: View, luck: Random) -> Move:
    """Plays as `greedy` does, but on half of its turns sees no discard of three or more."""
    if view.public.pending or luck.random() < 1 / 2:
        return greedy(view, luck)
    seen = [move for move in view.moves if not (isinstance(move, Discard) and len(move.cards) > 2)]
    return best(seen, obviousness, luck)
