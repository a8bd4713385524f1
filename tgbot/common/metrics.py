"""The few counts that tell an operator how the bot is doing."""

import asyncio
import logging
from collections import Counter
from typing import Literal, get_args

log = logging.getLogger(__name__)

Count = Literal["taps", "api_errors", "games_started", "games_finished"]


class Metrics:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._paints: list[float] = []

    def count(self, name: Count) -> None:
        self._counts[name] += 1

    def painted(self, seconds: float) -> None:
        """Note the time from a tap to the paint that showed it."""
        self._paints.append(seconds)

    def take(self) -> dict[str, int]:
        """The figures since they were last taken."""
        figures = {name: self._counts[name] for name in get_args(Count)}
        figures["paints"], paints = len(self._paints), sorted(self._paints)
        for percent in (50, 99) if paints else ():
            figures[f"paint_p{percent}_ms"] = round(1000 * paints[(len(paints) - 1) * percent // 100])
        self._counts.clear()
        self._paints.clear()
        return figures

    async def report(self, every: float = 60) -> None:
        while True:
            await asyncio.sleep(every)
            figures = self.take()
            if any(figures.values()):  # Or an idle bot would scroll the link that it printed out of sight.
                log.info("Last minute", extra={"figures": figures})
