"""Work that must go on for as long as the bot runs."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

log = logging.getLogger(__name__)

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 30.0


@asynccontextmanager
async def in_background(name: str, work: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """Run `work` while the block lasts. Whenever it ends sooner, log that and start it again."""
    task = asyncio.create_task(_keep_alive(name, work), name=name)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _keep_alive(name: str, work: Callable[[], Awaitable[object]]) -> None:
    task, pause = asyncio.current_task(), FIRST_PAUSE
    assert task is not None
    while True:
        began, error = time.monotonic(), None
        try:
            await work()
        except (Exception, asyncio.CancelledError) as failure:  # Something that it awaited may be cancelled.
            error = failure
        if task.cancelling():
            return
        pause = FIRST_PAUSE if time.monotonic() - began > LONGEST_PAUSE else min(2 * pause, LONGEST_PAUSE)
        log.error("%s stopped, and is started again", name, exc_info=error)
        await asyncio.sleep(pause)
