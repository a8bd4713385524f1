"""The normal player: a casual adult, who plays the obvious card and remembers only the last round."""

from random import Random

from core.chance import pick
from core.computers.habits import best, obviousness, react
from core.events import QueenPutToSleep, QueenSleptOn
from core.moves import Discard, Move, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.state import Waking
from core.views import View

_OVERLOOKS_SUMS = 0.25
_WORTH_WAKING = 10


def normal(view: View, luck: Random) -> Move:
    if isinstance(view.public.pending, Waking):
        return _wake(view, luck)
    if view.public.pending:
        return react(view, luck)
    moves = view.moves
    if luck.random() < _OVERLOOKS_SUMS:
        moves = tuple(move for move in moves if not (isinstance(move, Discard) and len(move.cards) > 2))

    def liking(move: Move) -> tuple[int, int]:
        """Between equal queens, go for whoever has more."""
        if isinstance(move, PlayKnight | PlayPotion):
            return obviousness(move), len(view.public.awake[view.public.owner(move.queen)])
        return obviousness(move), 0

    return best(moves, liking, luck)


def _wake(view: View, luck: Random) -> Move:
    """Go back for a good queen who was just seen, and keep away from a poor one or a rival."""
    public = view.public
    seen = {
        event.bed: event.queen
        for event in public.story
        if isinstance(event, QueenPutToSleep | QueenSleptOn) and event.bed in public.asleep
    }
    welcome = {bed: queen for bed, queen in seen.items() if queen.rival not in public.awake[view.seat]}
    good = [bed for bed, queen in welcome.items() if queen is Queen.ROSE or queen.points >= _WORTH_WAKING]
    untried = [bed for bed in public.asleep if bed not in seen]
    return Wake(pick(good or untried or list(welcome) or public.asleep, luck))
