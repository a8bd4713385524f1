"""How large a run is, and the rows that its parts report."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Plan:
    stock_concurrency: tuple[int, ...] = (8, 12, 16, 24, 32)
    tappers: int = 400
    text_families: int = 200
    picture_families: int = 100
    household_games: int = 3
    """So many games are played before the restart, and again after it."""
    household_taps: int = 40
    """So many taps are timed at real speed."""
    stored_games: tuple[int, ...] = (1_000, 10_000, 100_000)
    steady_families: int = 40
    games_in_play: int = 1_000
    chats_at_once: int = 400
    reminders: int = 5_000
    longest_game_moves: int = 20_000

    # In seconds.
    thinks_for: float = 3.2
    """Any quicker, and a group's 20 messages a minute would merge moves and so spare uploads."""
    yardstick: float = 4
    warm_up: float = 8
    stretch: float = 15
    long_run: float = 600


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {None: "", True: ": met", False: ": **missed**"}[self.met]
        return f"| {self.what} | {self.figure} | {self.target}{verdict} |"
