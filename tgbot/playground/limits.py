"""How fast a bot may write to one chat, and to all.

Times are in Telegram's seconds: real ones over the time scale.
"""

import math
from abc import ABC, abstractmethod
from collections import deque

from tgbot.playground.errors import too_many_requests

GROUP_WRITES = 20
GROUP_WINDOW = 60.0
PRIVATE_BURST = 10
PRIVATE_INTERVAL = 1.0
BOT_WRITES = 30
BOT_WINDOW = 1.0


class Allowance(ABC):
    held_until = -math.inf

    def spend(self, now: float) -> None:
        """Count one send or edit, or refuse it with a 429."""
        self.check(now)
        self._count(now)

    def check(self, now: float) -> None:
        wait = max(self.held_until, self._next_free()) - now
        if wait > 0:
            raise too_many_requests(math.ceil(wait))

    @abstractmethod
    def _next_free(self) -> float: ...

    @abstractmethod
    def _count(self, now: float) -> None: ...


class SlidingWindow(Allowance):
    def __init__(self, writes: int, seconds: float) -> None:
        self._writes: deque[float] = deque(maxlen=writes)
        self._seconds = seconds

    def _next_free(self) -> float:
        return self._writes[0] + self._seconds if len(self._writes) == self._writes.maxlen else -math.inf

    def _count(self, now: float) -> None:
        self._writes.append(now)


class GroupAllowance(SlidingWindow):
    def __init__(self) -> None:
        super().__init__(GROUP_WRITES, GROUP_WINDOW)


class PrivateAllowance(Allowance):
    """A bucket of tokens, kept as the moment when it will be full again."""

    _full_at = -math.inf

    def _next_free(self) -> float:
        return self._full_at - (PRIVATE_BURST - 1) * PRIVATE_INTERVAL

    def _count(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + PRIVATE_INTERVAL
