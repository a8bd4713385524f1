"""The few counts that tell an operator how the bot is doing."""

import asyncio
import logging
import math
from collections import Counter
from typing import Literal, get_args

log = logging.getLogger(__name__)

Count = Literal["taps", "api_errors", "games_started", "games_finished"]

_STEP = 1.05
"""Paint times are counted in buckets this far apart, so memory does not grow with traffic."""


class Metrics:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._paints: Counter[int] = Counter()

    def count(self, name: Count) -> None:
        self._counts[name] += 1

    def painted(self, seconds: float) -> None:
        """Note the time from a tap to the paint that showed it."""
        self._paints[round(math.log(max(seconds * 1000, 1), _STEP))] += 1

    def take(self) -> dict[str, int]:
        """The figures since they were last taken."""
        figures = {name: self._counts[name] for name in get_args(Count)}
        figures["paints"] = self._paints.total()
        if self._paints:
            figures |= {f"paint_p{percent}_ms": self._percentile(percent) for percent in (50, 99)}
        self._counts.clear()
        self._paints.clear()
        return figures

    async def report(self, every: float = 60) -> None:
        while True:
            await asyncio.sleep(every)
            figures = self.take()
            if any(figures.values()):  # Or an idle bot would scroll the link that it printed out of sight.
                log.info("Last minute", extra={"figures": figures})

    def _percentile(self, percent: int) -> int:
        remaining = self._paints.total() * percent / 100
        for bucket in sorted(self._paints):
            remaining -= self._paints[bucket]
            if remaining <= 0:
                break
        return round(_STEP**bucket)
