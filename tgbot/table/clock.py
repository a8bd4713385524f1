"""The time, as table logic is told it."""

from typing import NamedTuple


class Clock(NamedTuple):
    now: float
    scale: float = 1
    """TIME_SCALE shortens pauses and reminders, but never how long records are kept."""

    def after(self, moment: float, seconds: float) -> float:
        return moment + seconds * self.scale

    def has_passed(self, moment: float, seconds: float) -> bool:
        return self.now >= self.after(moment, seconds)
