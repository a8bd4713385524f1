"""Many families at once: when each may tap, and the count of what came of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from tgbot.playground import Playground
from tgbot.playground.messages import Message
from tgbot.playground.people import Person

LATENCY = 0.05
PATIENCE = 60


class Delay(NamedTuple):
    """Seconds from a tap until it showed on the tapper's phone, and on every phone."""

    own: float
    whole: float


@dataclass
class Tally:
    taps: int = 0
    decisions: int = 0
    delays: list[Delay] = field(default_factory=list)


class Crowd:
    """Families queue for their turn to tap: at most `at_once` of them, and `rate` a second if that is set."""

    def __init__(self, playground: Playground, at_once: int) -> None:
        self.playground = playground
        self.tally = Tally()
        self.rate: float | None = None
        self.tap_gap = 0.0
        """Seconds for which a person looks at a screen, so that the bot takes their tap for no slip."""
        self._places = asyncio.Semaphore(at_once)
        self._next_at = 0.0
        self._luck = Random(1)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._places:
            if self.rate:
                # Poisson arrivals, which do not slow down when the bot does.
                self._next_at = max(self._next_at, time.monotonic()) + self._luck.expovariate(self.rate)
                await asyncio.sleep(self._next_at - time.monotonic())
            yield

    async def tap(self, person: Person, message: Message, data: str, *shown: Callable[[], object]) -> bool:
        """Tap, and count it once it is answered and `shown`: to the tapper, then to anyone else.

        A refused tap does not count, and one that changes nothing fails the run.
        """
        chat, waits = self.playground.chats[message.chat_id], []
        async with self.turn():
            tap = person.tap(message, data)
            answer = asyncio.ensure_future(tap)
            answer.add_done_callback(lambda _: chat.notify())
            try:
                await chat.until(lambda: shown[0]() or (tap.toast and tap.toast.alert), PATIENCE)
                if not shown[0]():
                    return False
                for condition in shown:
                    await chat.until(condition, PATIENCE)
                    waits.append(tap.age)
                await answer
            finally:
                answer.cancel()
        self.tally.taps += 1
        if data.startswith("move"):
            self.tally.delays.append(Delay(waits[0], waits[-1]))
        return True
