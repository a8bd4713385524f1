"""The strong player's move, with the reason that someone who is given it most needs to hear."""

from core.cards import DEFENCE, Card
from core.computers.counting import CardCount
from core.computers.race import Race
from core.computers.reasons import Hint, Reason
from core.computers.strong import DIGITS, Appraisal, Option, best_of
from core.computers.teammate import advice
from core.computers.weights import TUNED
from core.moves import Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.tuples import without
from core.views import View

__all__ = ["Hint", "Reason", "hint"]

_ROUNDING = 10.0**-DIGITS

_BEFORE_A_KING = {Card.KNIGHT: Reason.STEAL_FIRST, Card.POTION: Reason.SLEEP_FIRST}
_URGENT = (Reason.WINNING_STEAL, Reason.STOP_LEADER, Reason.SLEEP_THEN_WAKE)
"""These say well enough why an attack comes before a King."""


def hint(view: View) -> Hint:
    """Advise the awaited seat. Raises ValueError for any other."""
    if not view.moves:
        raise ValueError(f"the game is not waiting for seat {view.seat}")
    if view.public.book.team:
        return advice(view)
    options = Appraisal(view, TUNED).options()
    best = best_of(options)
    return Hint(best.move, _reason(view, best, options), best.queen, best.bed, best.seat)


def _reason(view: View, best: Option, options: list[Option]) -> Reason:
    """What is surprising about the move, if anything is; else what decided it."""
    decisive = _decisive(view, best, options)
    match best.move:
        case PlayKing() if _against_a_king(view) is Reason.KING_NO_USE:
            return Reason.KING_FOR_CARD
        case Wake() if _is_rival(view, best.queen):
            return Reason.RIVAL_BED
        case PlayJester() if PlayKing() in view.moves:
            return _against_a_king(view) or Reason.JESTER_FIRST
        case PlayKnight(queen=queen):
            return _for_attack(view, Card.KNIGHT, queen, decisive)
        case PlayPotion(queen=queen):
            return _for_attack(view, Card.POTION, queen, decisive)
        case Discard(cards=cards):
            return _for_discard(view, cards, decisive)
        case _:
            return decisive


def _for_attack(view: View, card: Card, queen: Queen, decisive: Reason) -> Reason:
    if DEFENCE[card] in view.public.clues[view.public.owner(queen)].shown:
        return Reason.GUARDED
    if Card.KING in view.hand and decisive not in _URGENT:
        return _against_a_king(view) or _BEFORE_A_KING[card]
    return decisive


def _for_discard(view: View, cards: tuple[Card, ...], decisive: Reason) -> Reason:
    if Card.KING in view.hand and (against := _against_a_king(view)):
        return against
    if Card.KING in without(view.hand, cards):
        return Reason.KING_CAN_WAIT
    if not cards[0].number:
        return _for_spare(view, cards)
    if _can(view, PlayKnight):
        return Reason.KNIGHT_CAN_WAIT
    if _can(view, PlayPotion):
        return Reason.POTION_CAN_WAIT
    return Reason.JESTER_RISKY if _can(view, PlayJester) else decisive


def _for_spare(view: View, cards: tuple[Card, ...]) -> Reason:
    match cards[0]:
        case Card.JESTER:
            return Reason.JESTER_RISKY
        case Card.DRAGON if not CardCount(view).to_come(Card.KNIGHT):
            return Reason.NO_KNIGHTS
        case Card.WAND if not CardCount(view).to_come(Card.POTION):
            return Reason.NO_POTIONS
        case Card.KNIGHT if not _can(view, PlayKnight):
            return Reason.NO_TARGET
        case Card.POTION if not _can(view, PlayPotion):
            return Reason.NO_TARGET
        case _:
            return Reason.SPARE_PAIR if len(cards) > 1 else Reason.SPARE_CARD


def _against_a_king(view: View) -> Reason | None:
    """What is wrong with waking the last queen. Everyone can tell who she is, since the rest are awake."""
    if len(view.public.asleep) > 1:
        return None
    race = Race(view.public, view.seat, TUNED)
    (queen,) = race.beds()[0].queens
    if _is_rival(view, queen):
        return Reason.KING_NO_USE
    return None if race.is_won_by(race.waking(view.seat, queen)) else Reason.KING_WOULD_LOSE


def _decisive(view: View, best: Option, options: list[Option]) -> Reason:
    """The largest insight without which the move would not have come out on top; else its plain purpose."""
    if best.reason is Reason.WINNING_STEAL:
        return best.reason
    deciding = [
        insight
        for insight, part in best.insights.items()
        if part > _ROUNDING
        and _may_be_said(view, best, insight)
        and any(_owes_its_lead(best, other, insight) for other in options)
    ]
    return max(deciding, key=best.insights.__getitem__, default=best.reason)


def _may_be_said(view: View, best: Option, insight: Reason) -> bool:
    """An insight can add to a move's worth where its sentence would mislead."""
    if insight is Reason.KEEP_NUMBERS and isinstance(best.move, Discard):
        return len([card for card in without(view.hand, best.move.cards) if card.number]) > 1
    return insight not in (Reason.KNOWN_BED, Reason.SLEEP_THEN_WAKE) or not _is_rival(view, best.queen)


def _owes_its_lead(best: Option, other: Option, insight: Reason) -> bool:
    lead = best.worth - other.worth
    from_insight = best.insights[insight] - other.insights.get(insight, 0)
    return _ROUNDING < lead <= from_insight + _ROUNDING


def _is_rival(view: View, queen: Queen | None) -> bool:
    return queen is not None and queen.rival in view.public.awake[view.seat]


def _can(view: View, kind: type[Move]) -> bool:
    return any(isinstance(move, kind) for move in view.moves)
