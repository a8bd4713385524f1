"""How long to wait before trying again."""

import random
from collections.abc import Iterator
from datetime import timedelta

from telegram.error import RetryAfter, TelegramError


def pauses(*, first: float = 0.1, longest: float) -> Iterator[float]:
    """Doubling pauses, spread a little so that those who failed together do not return together."""
    pause = first
    while True:
        yield pause * random.uniform(0.8, 1)
        pause = min(pause * 2, longest)


def pause_after(error: TelegramError, backoff: Iterator[float]) -> float:
    if not isinstance(error, RetryAfter):
        return next(backoff)
    asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked
