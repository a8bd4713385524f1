"""What it takes to win."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from core.queens import Queen, points_of
from core.rules import Rule


class Goal(Struct, frozen=True):
    """So many queens, or so many points. `points` is None where points do not count."""

    queens: int
    points: int | None

    def is_met_by(self, queens: Collection[Queen]) -> bool:
        return len(queens) >= self.queens or (self.points is not None and points_of(queens) >= self.points)

    def leaders(self, awake: Sequence[Collection[Queen]]) -> tuple[int, ...]:
        """The seats that win if the last queen wakes and nobody has met the goal."""
        scores = [len(queens) if self.points is None else points_of(queens) for queens in awake]
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def goal_for(players: int, rules: Collection[Rule] = ()) -> Goal:
    queens, points = (5, 50) if players <= 3 else (4, 40)
    return Goal(queens, None if Rule.QUEENS_ONLY in rules else points)
