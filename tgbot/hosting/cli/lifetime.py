"""Keeping a service up until Ctrl+C or SIGTERM."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress

log = logging.getLogger(__name__)

COLLECT_AFTER = 100_000
"""Garbage is collected after so many new objects. At Python's 700, a busy worker pauses to free nothing."""
SWITCH_AFTER = 0.0001
"""Seconds before a waiting thread gets the GIL. The thread that draws needs it after every paste."""


def keep_running(service: AbstractAsyncContextManager[None]) -> None:
    asyncio.run(_until_stopped(service))
    log.info("Stopped")


async def _until_stopped(service: AbstractAsyncContextManager[None]) -> None:
    loop = asyncio.get_running_loop()

    async def live() -> None:
        await stack.enter_async_context(service)
        gc.freeze()  # Collections need not walk the loaded code again and again.
        gc.set_threshold(COLLECT_AFTER)
        sys.setswitchinterval(SWITCH_AFTER)
        await asyncio.Event().wait()

    def stop(*_: object) -> None:
        if not life.cancelling():  # A second signal must not cut the clean-up short.
            loop.call_soon_threadsafe(life.cancel)

    async with AsyncExitStack() as stack:
        life = asyncio.create_task(live())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)  # The loop's own signal handlers do not exist on Windows.
        with suppress(asyncio.CancelledError):
            await life
