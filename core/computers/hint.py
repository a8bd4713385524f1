"""The strong player's move, with the reason that decided it."""

from msgspec import Struct

from core.computers.reasons import Reason
from core.computers.strong import DIGITS, Appraisal, Option, best_of
from core.computers.weights import TUNED
from core.moves import Move
from core.queens import Queen
from core.views import View

__all__ = ["Hint", "Reason", "hint"]

_ROUNDING = 10.0**-DIGITS


class Hint(Struct, frozen=True):
    """`queen`, `bed` and `seat` are there whenever the reason's sentence needs them."""

    move: Move
    reason: Reason
    queen: Queen | None = None
    bed: int | None = None
    seat: int | None = None


def hint(view: View) -> Hint:
    """Advise the awaited seat. Raises ValueError for any other."""
    if not view.moves:
        raise ValueError(f"the game is not waiting for seat {view.seat}")
    options = Appraisal(view, TUNED).options()
    best = best_of(options)
    return Hint(best.move, _reason(best, options), best.queen, best.bed, best.seat)


def _reason(best: Option, options: list[Option]) -> Reason:
    """The largest insight without which the move would not have come out on top; else its plain purpose."""
    if best.reason is Reason.WINNING_STEAL:
        return best.reason
    deciding = [
        insight
        for insight, part in best.insights.items()
        if part > _ROUNDING and any(_owes_its_lead(best, other, insight) for other in options)
    ]
    return max(deciding, key=best.insights.__getitem__, default=best.reason)


def _owes_its_lead(best: Option, other: Option, insight: Reason) -> bool:
    lead = best.worth - other.worth
    from_insight = best.insights[insight] - other.insights.get(insight, 0)
    return _ROUNDING < lead <= from_insight + _ROUNDING
