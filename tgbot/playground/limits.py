"""How fast a bot may write to one chat. Times are in Telegram's seconds: real ones over the time scale."""

import math
from abc import ABC, abstractmethod
from collections import deque

from tgbot.playground.errors import too_many_requests

GROUP_WRITES = 20
GROUP_WINDOW = 60.0
PRIVATE_BURST = 10
PRIVATE_INTERVAL = 1.0


class Allowance(ABC):
    held_until = -math.inf

    def spend(self, now: float) -> None:
        """Count one send or edit, or refuse it with a 429."""
        wait = max(self.held_until, self._next_free()) - now
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._count(now)

    @abstractmethod
    def _next_free(self) -> float: ...

    @abstractmethod
    def _count(self, now: float) -> None: ...


class GroupAllowance(Allowance):
    """A sliding window."""

    def __init__(self) -> None:
        self._writes: deque[float] = deque(maxlen=GROUP_WRITES)

    def _next_free(self) -> float:
        return self._writes[0] + GROUP_WINDOW if len(self._writes) == GROUP_WRITES else -math.inf

    def _count(self, now: float) -> None:
        self._writes.append(now)


class PrivateAllowance(Allowance):
    """A bucket of tokens, kept as the moment when it will be full again."""

    _full_at = -math.inf

    def _next_free(self) -> float:
        return self._full_at - (PRIVATE_BURST - 1) * PRIVATE_INTERVAL

    def _count(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + PRIVATE_INTERVAL
