"""Finds the work that no timer of this worker covers: after a restart, or left by a dead worker."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.storage.store.base import Store
from tgbot.table.model import TableKey

log = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
IDLE_SWEEP_EVERY = 10.5
"""Some hosts of Redis charge for each command."""
IDLE_AFTER = 4.0
SWEEP_SIZE = 200
BACKLOG_PAUSE = 0.1
MOST_AT_ONCE = 32
"""How many tables of a backlog a worker attends to at once. The rest wait in the store."""
HEAD_START = 0.5
"""How long a due table is left to the worker that changed it."""
ODD_KEY_SET_BACK = 365 * 24 * 3600


class Sweeper:
    def __init__(self, store: Store, attend: Callable[[TableKey], asyncio.Task[None] | None]) -> None:
        """`attend` returns None for a table that this worker attends to already."""
        self.is_running = False
        self._store = store
        self._attend = attend
        self._room = asyncio.Semaphore(MOST_AT_ONCE)
        self._active_at = time.monotonic()
        self._activity = asyncio.Event()

    def note_activity(self) -> None:
        """Sweep often while games are being played, since another worker may die in the middle of one."""
        self._active_at = time.monotonic()
        self._activity.set()

    async def run(self) -> None:
        self.is_running = True
        try:
            while True:
                is_idle = time.monotonic() > self._active_at + IDLE_AFTER
                self._activity.clear()
                # An idle sweep looks ahead as far as the next one, and timers take over what it finds.
                found = await self._sweep(time.time() + (IDLE_SWEEP_EVERY if is_idle else -HEAD_START))
                if is_idle:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._activity.wait(), IDLE_SWEEP_EVERY - SWEEP_EVERY)
                await asyncio.sleep(SWEEP_EVERY if found < SWEEP_SIZE else BACKLOG_PAUSE)
        finally:
            self.is_running = False

    async def take_in_turn(self, names: list[str]) -> None:
        for name in names:
            if (key := _table_key(name)) is None:
                await self._pass_over(name)
                continue
            await self._room.acquire()
            if task := self._attend(key):
                task.add_done_callback(lambda _: self._room.release())
            else:
                self._room.release()

    async def _sweep(self, until: float) -> int:
        try:
            names = await self._store.due(until, SWEEP_SIZE)
        except StoreUnavailable:
            self.note_activity()  # Play should resume as soon as the store is back.
            return 0
        await self.take_in_turn(names)
        return len(names)

    async def _pass_over(self, name: str) -> None:
        with suppress(StoreUnavailable):
            await self._store.postpone(name, time.time() + ODD_KEY_SET_BACK)
            log.warning("%r is marked as due, but is no table, and is passed over", name[:80])


def _table_key(name: str) -> TableKey | None:
    try:
        key = TableKey.parse(name)
    except ValueError:
        return None
    return key if str(key) == name else None
