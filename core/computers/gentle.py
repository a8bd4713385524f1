"""The gentle player: good company for a small child, who should win about two games in three."""

from collections.abc import Container
from random import Random

from core.cards import Card
from core.chance import pick
from core.computers.habits import best, react
from core.moves import Allow, Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion
from core.state import Attack
from core.views import View

_ATTACKS = 0.1
_DEFENDS = 0.5
_PLAYS_KING = 0.5
_SEES_SUMS = 0.2


def gentle(view: View, luck: Random, people: Container[int]) -> Move:
    """Is in no hurry, seldom attacks, and never takes or puts to sleep a person's only queen."""
    if isinstance(view.public.pending, Attack) and luck.random() >= _DEFENDS:
        return Allow()
    if view.public.pending:
        return react(view, luck)
    discards = [move for move in view.moves if isinstance(move, Discard) and Card.KING not in move.cards]
    if Card.KING in view.hand and (luck.random() < _PLAYS_KING or not discards):
        return PlayKing()
    attacks = _kind_attacks(view, people)
    if attacks and luck.random() < _ATTACKS:
        return pick(attacks, luck)
    if Card.JESTER in view.hand:
        return PlayJester()
    numbers = [move for move in discards if move.cards[0].number]
    if numbers and luck.random() < _SEES_SUMS:
        return best(numbers, lambda move: len(move.cards), luck)
    return pick([move for move in numbers or discards if len(move.cards) == 1], luck)


def _kind_attacks(view: View, people: Container[int]) -> list[Move]:
    """Attacks on the cheapest queens, among those that a person can spare."""
    awake = view.public.awake
    spared = [queens[0] for seat, queens in enumerate(awake) if seat in people and len(queens) == 1]
    attacks = [
        move for move in view.moves if isinstance(move, PlayKnight | PlayPotion) and move.queen not in spared
    ]
    cheapest = min((move.queen.points for move in attacks), default=0)
    return [move for move in attacks if move.queen.points == cheapest]
