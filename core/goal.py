"""What it takes to win."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from core.queens import Queen, points_of


class Goal(Struct, frozen=True):
    """So many queens, or so many points. `points` is None where points do not count."""

    queens: int
    points: int | None
    shared: bool = False
    """Whether everyone's queens count together, so that everyone wins with the last one."""

    def is_met_by(self, queens: Collection[Queen]) -> bool:
        return len(queens) >= self.queens or (self.points is not None and points_of(queens) >= self.points)

    def leaders(self, awake: Sequence[Collection[Queen]]) -> tuple[int, ...]:
        """The seats that win if the last queen wakes and nobody has met the goal."""
        scores = [len(queens) if self.points is None else points_of(queens) for queens in awake]
        return tuple(seat for seat, score in enumerate(scores) if self.shared or score == max(scores))
