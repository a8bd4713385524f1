"""How long to wait before trying again."""

import random
from collections.abc import Iterator

from telegram.error import RetryAfter, TelegramError

from tgbot.delivery.transport import seconds_asked


def pauses(*, first: float = 0.1, longest: float) -> Iterator[float]:
    """Doubling pauses, spread a little so that those who failed together do not return together."""
    pause = first
    while True:
        yield pause * random.uniform(0.8, 1)
        pause = min(pause * 2, longest)


def pause_after(error: TelegramError, backoff: Iterator[float]) -> float:
    return seconds_asked(error) if isinstance(error, RetryAfter) else next(backoff)
