"""Taps on inline buttons (callback queries), and the windows for answering them."""

import asyncio
import itertools
import time
from collections import OrderedDict
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any

from tgbot.playground.accounts import Account
from tgbot.playground.errors import ApiError, bad_request
from tgbot.playground.messages import Toast

ANSWER_WINDOW = 10.0
EPHEMERAL_WINDOW = 15.0
GIVE_UP_AFTER = 2.0


def query_too_old() -> ApiError:
    return bad_request("query is too old and response timeout expired or query ID is invalid")


class Unanswered(TimeoutError):
    """The spinner ran out: the bot did not answer a tap in time."""


class Tap:
    """A tap on its way. Await it for the toast, or let it go."""

    def __init__(
        self, id: str, person: Account, chat_id: int, age: float, deliver: Callable[["Tap"], None]
    ) -> None:
        self.id = id
        self.person = person
        self.chat_id = chat_id
        self.made_at = time.monotonic() - age
        self.toast: Toast | None = None
        self._deliver = deliver
        self._answered = asyncio.Event()
        self.answered_at = 0.0
        self._sending: asyncio.Task[None] | None = None

    @property
    def age(self) -> float:
        return time.monotonic() - self.made_at

    def send(self) -> None:
        """Queue the tap for the bot. Sent again, it keeps its query id under a new update id."""
        self._deliver(self)

    def send_after(self, last: "Tap | None", seen_at: float, gap: float) -> None:
        """Send the tap `gap` seconds after the screen was seen, and after the answer to the last tap."""

        def time_left() -> float:
            return max(seen_at, last.answered_at if last else 0) + gap - time.monotonic()

        async def wait_and_send() -> None:
            if last:
                with suppress(TimeoutError):
                    await asyncio.wait_for(last._answered.wait(), max(0, GIVE_UP_AFTER - last.age))
            await asyncio.sleep(time_left())
            self.made_at = time.monotonic()
            self.send()

        if (last is None or last.toast is not None) and time_left() <= 0:
            self.send()
        else:
            self._sending = asyncio.create_task(wait_and_send())

    def answer(self, toast: Toast) -> None:
        self.toast, self.answered_at = toast, time.monotonic()
        self._answered.set()

    def __await__(self) -> Generator[Any, None, Toast]:
        return self._wait().__await__()

    async def _wait(self) -> Toast:
        try:
            async with asyncio.timeout(ANSWER_WINDOW - self.age):
                while self.toast is None:
                    await self._answered.wait()
                return self.toast
        except TimeoutError:
            raise Unanswered(f"no answer to the tap of {self.person!r} in {ANSWER_WINDOW:g} s") from None


class Taps:
    """The taps that are young enough to matter."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, Tap] = OrderedDict()
        # Real query ids never repeat, not even between two runs of the playground.
        self._ids = itertools.count(time.time_ns())

    def open(self, person: Account, chat_id: int, age: float, deliver: Callable[[Tap], None]) -> Tap:
        while self._recent and next(iter(self._recent.values())).age > EPHEMERAL_WINDOW:
            self._recent.popitem(last=False)
        tap = Tap(str(next(self._ids)), person, chat_id, age, deliver)
        self._recent[tap.id] = tap
        return tap

    def find(self, query_id: str, window: float) -> Tap | None:
        tap = self._recent.get(query_id)
        return tap if tap and tap.age <= window else None
