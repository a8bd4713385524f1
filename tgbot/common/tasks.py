"""Work that must not hold up an update's acknowledgement, such as a call to Telegram."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from tgbot.common.errors import StoreUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    """Owns its tasks: each failure is logged, and shutdown waits for them."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    async def finish(self, within: float) -> None:
        deadline = asyncio.get_running_loop().time() + within
        while self._tasks and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._tasks, timeout=left)
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreUnavailable):
            log.warning("A background task was dropped: %s", error)
        elif error:
            log.error("A background task failed", exc_info=error)
