"""Who is nearest to winning, and how much a queen changes that."""

from functools import cache
from math import log, sqrt
from statistics import fmean

from msgspec import Struct

from core.computers.weights import Weights
from core.queens import CLASSIC_QUEENS, Queen, points_of
from core.views import PublicView

_TYPICAL_POINTS = 10
_ABOUT_TO_WIN = 1.5
"""This many wakings are needed when half of the queens would win the game."""


class Change(Struct, frozen=True):
    """A seat gains queens and points, or loses them."""

    seat: int
    queens: int
    points: int


class Bed(Struct, frozen=True):
    number: int
    queens: tuple[Queen, ...]
    """Who may be in it."""
    known: bool


class Race:
    """The race to the goal as one seat sees it. Its lead is its log-odds of winning."""

    def __init__(self, public: PublicView, seat: int, weights: Weights) -> None:
        self._public = public
        self._seat = seat
        self._slack = weights.slack
        # The weights are tuned for two. With more players a lead draws more attacks, and counts for less.
        self._urgency = weights.urgency * sqrt(2 / public.players)
        self._goal = public.goal
        self._tallies = [(len(queens), points_of(queens)) for queens in public.awake]
        self._lead_now = self._lead(self._needs())

    def gain(self, *changes: Change) -> float:
        """How much these changes add to our lead."""
        return self._lead(self._needs(*changes)) - self._lead_now

    def is_won_by(self, *changes: Change) -> bool:
        """Whether we would have won after these changes."""
        return self._needs(*changes)[self._seat] == 0

    def is_about_to_win(self, seat: int) -> bool:
        return self._needs()[seat] <= _ABOUT_TO_WIN

    def waking(self, seat: int, queen: Queen) -> Change:
        if queen.rival in self._public.awake[seat]:
            return Change(seat, 0, 0)
        if queen is Queen.ROSE and len(self._public.asleep) > 1:
            return Change(seat, 2, queen.points + _TYPICAL_POINTS)
        return Change(seat, 1, queen.points)

    def beds(self) -> list[Bed]:
        """The real choices: each known bed, then one bed to stand for all the unknown ones."""
        public = self._public
        sleepers = {bed: public.known_beds[bed - 1] for bed in public.asleep}
        beds = [Bed(bed, (queen,), known=True) for bed, queen in sleepers.items() if queen]
        unknown = [bed for bed, queen in sleepers.items() if not queen]
        if unknown:
            unseen = tuple(queen for queen in public.book.queens if queen not in public.known_beds)
            # Any would do. Moving along with the discards just looks less like a machine.
            beds.append(Bed(unknown[len(public.discards) % len(unknown)], unseen, known=False))
        return beds

    def bed_gains(self, seat: int) -> dict[Bed, float]:
        """What we expect to gain if `seat` chooses each bed."""
        return {
            bed: fmean([self.gain(self.waking(seat, queen)) for queen in bed.queens]) for bed in self.beds()
        }

    def _needs(self, *changes: Change) -> list[float]:
        """How many more wakes each seat would need after these changes."""
        tallies = self._tallies.copy()
        for change in changes:
            queens, points = tallies[change.seat]
            tallies[change.seat] = (queens + change.queens, points + change.points)
        goal = self._goal
        needs = [
            _wakes_needed(goal.queens - queens, None if goal.points is None else goal.points - points)
            for queens, points in tallies
        ]
        if all(needs) and sum([queens for queens, _ in tallies]) == self._public.bed_count:
            # The last queen ends the game, and whoever is ahead has won.
            scores = [queens if goal.points is None else points for queens, points in tallies]
            return [0 if score == max(scores) else need for score, need in zip(scores, needs, strict=True)]
        return needs

    def _lead(self, needs: list[float]) -> float:
        strengths = [(need + self._slack) ** -self._urgency for need in needs]
        ours = strengths.pop(self._seat)
        return log(ours / sum(strengths))


@cache
def _wakes_needed(queens: int, points: int | None) -> float:
    """How many random queens it takes, on average, to gain either so many queens or so many points."""
    if queens <= 0 or (points is not None and points <= 0):
        return 0
    if points is None:
        return queens
    return 1 + fmean(_wakes_needed(queens - 1, points - queen.points) for queen in CLASSIC_QUEENS)
