"""Playing Together: the move that spares the team's candles, and a teammate who leaves the fun to people."""

from collections.abc import Container

from core.cards import Card
from core.computers.counting import CardCount
from core.computers.reasons import Hint, Reason
from core.moves import Discard, Move, PlayJester, PlayKing, Wake
from core.state import Waking
from core.together import costs_a_candle
from core.tuples import without
from core.views import View


def advice(view: View) -> Hint:
    """A free move if there is one. A King or a Jester goes first: its new card may make a longer sum."""
    if isinstance(view.public.pending, Waking):
        return _bed(view)
    if PlayKing() in view.moves and _can_wake(view, view.seat):
        return Hint(PlayKing(), Reason.KING)
    if PlayJester() in view.moves:
        return Hint(PlayJester(), Reason.JESTER)
    discard = _best_discard(view)
    if discard and not costs_a_candle(discard.cards):
        return Hint(discard, Reason.SAVE_CANDLE)
    if discard is None or PlayKing() in view.moves:
        return Hint(PlayKing(), Reason.KING_FOR_CARD)
    return Hint(discard, Reason.SPEND_CANDLE)


def teammate(view: View, people: Container[int]) -> Move:
    """Follows `advice`, but keeps a King while it has another free move, or people can wake all the rest."""
    move, public = advice(view).move, view.public
    others = [seat for seat in range(public.players) if seat in people and seat != view.seat]
    if move != PlayKing() or not others:
        return move
    if PlayJester() in view.moves:
        return PlayJester()
    their_kings = sum(public.open_hands[seat].count(Card.KING) for seat in others if _can_wake(view, seat))
    can_afford_it = (public.candles or 0) > public.players and their_kings >= len(public.asleep)
    discard = _best_discard(view)
    return discard if discard and (can_afford_it or not costs_a_candle(discard.cards)) else move


def _best_discard(view: View) -> Discard | None:
    """The most numbers, and among equals those that leave the best chance of a sum."""
    count = CardCount(view)
    discards = [move for move in view.moves if isinstance(move, Discard) and move.cards[0].number]
    return max(
        discards,
        key=lambda move: (len(move.cards), round(count.promise(without(view.hand, move.cards)), 9)),
        default=None,
    )


def _can_wake(view: View, seat: int) -> bool:
    public = view.public
    awake = [queen for queens in public.awake for queen in queens]
    return any(queen.rival not in public.awake[seat] for queen in without(public.book.queens, awake))


def _bed(view: View) -> Hint:
    public = view.public
    sleepers = {bed: public.known_beds[bed - 1] for bed in public.asleep}
    for bed, queen in sleepers.items():
        if queen and queen.rival not in public.awake[view.seat] and len(sleepers) > 1:
            return Hint(Wake(bed), Reason.KNOWN_BED, queen, bed)
    untried = [bed for bed, queen in sleepers.items() if queen is None] or list(sleepers)
    # Any would do. Moving along with the discards just looks less like a machine.
    bed = untried[len(public.discards) % len(untried)]
    return Hint(Wake(bed), Reason.NEW_BED if len(sleepers) > 1 else Reason.LAST_BED, bed=bed)
