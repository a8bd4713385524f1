"""The queue of updates that wait for the bot, and long polling on it."""

import contextlib
import itertools
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from tgbot.playground.errors import ApiError, Json, conflict
from tgbot.playground.watching import PATIENCE, Watched

TAP_LIFETIME = 150
MESSAGE_LIFETIME = 24 * 3600
MAX_BATCH = 100
# Telegram ignores an offset this far past its newest update, which is how a bot survives ids jumping back.
FUTURE_OFFSET = 10
TOO_SOON = 0.5
"""Asked from the same offset again within so many seconds, Telegram gives only one update."""


@dataclass(frozen=True, slots=True)
class Update:
    id: int
    chat_id: int
    body: Json
    expires: float


class Updates(Watched):
    def __init__(self) -> None:
        super().__init__()
        self.pending: OrderedDict[int, Update] = OrderedDict()
        # Empty means every kind.
        self.allowed: list[str] = []
        self.on_push: Callable[[Update], None] | None = None
        self._next_id = 100_000_001
        self._polls = 0
        self._interruption = conflict("terminated")
        self._last_asked = (0, -TOO_SOON)

    def __repr__(self) -> str:
        return f"<Updates: {len(self.pending)} pending>"

    def push(self, fields: Json, chat_id: int = 0, age: float = 0) -> Update:
        """Queue an update with these fields, whatever they are."""
        lifetime = TAP_LIFETIME if "callback_query" in fields else MESSAGE_LIFETIME
        body = {"update_id": self._next_id, **fields}
        update = Update(self._next_id, chat_id, body, time.monotonic() + lifetime - age)
        self._next_id += 1
        self.pending[update.id] = update
        if self.on_push:
            self.on_push(update)
        self.notify()
        return update

    def confirm(self, *update_ids: int) -> None:
        for update_id in update_ids:
            self.pending.pop(update_id, None)
        self.notify()

    async def drained(self, within: float = PATIENCE) -> None:
        """Wait until the bot has acknowledged every update."""
        await self.until(lambda: not self.pending, within)

    async def jump_to(self, update_id: int) -> None:
        """Once the queue is empty, go on from another id, as Telegram does after a quiet week."""
        await self.drained()
        self._next_id = update_id

    def interrupt(self, error: ApiError) -> None:
        """End the long poll in progress, if any, with this error."""
        self._polls += 1
        self._interruption = error
        self.notify()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        advice = "make sure that only one bot instance is running"
        self.interrupt(conflict(f"terminated by other getUpdates request; {advice}"))
        poll = self._polls
        if offset < 0:
            self.confirm(*list(self.pending)[:offset])
        elif offset <= self._next_id + FUTURE_OFFSET:
            self.confirm(*itertools.takewhile(lambda update_id: update_id < offset, self.pending))
        (last_offset, last_time), self._last_asked = self._last_asked, (offset, time.monotonic())
        too_soon = offset == last_offset and time.monotonic() < last_time + TOO_SOON
        limit = 1 if too_soon else max(1, min(limit, MAX_BATCH))
        with contextlib.suppress(TimeoutError):
            await self.until(lambda: self._polls != poll or bool(self._batch(1)), seconds)
        if self._polls != poll:
            raise self._interruption
        return self._batch(limit)

    def _batch(self, limit: int) -> list[Json]:
        now = time.monotonic()
        batch, expired = [], []
        for update in self.pending.values():
            if update.expires < now:
                expired.append(update.id)
                continue
            batch.append(update.body)
            if len(batch) == limit:
                break
        if expired:
            self.confirm(*expired)
        return batch
