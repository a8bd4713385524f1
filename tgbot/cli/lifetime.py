"""Keeping a service up until Ctrl+C or SIGTERM."""

import asyncio
import gc
import itertools
import logging
import signal
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress

from tgbot.config import Config
from tgbot.logs import set_up_logs

log = logging.getLogger(__name__)

COLLECT_EVERY = 3
"""Seconds. Every hundredth collection is a full one."""


def keep_running(service: AbstractAsyncContextManager[None], config: Config) -> None:
    set_up_logs(config.log_level, config.log_format)
    asyncio.run(_until_stopped(service))
    log.info("Stopped")


async def _until_stopped(service: AbstractAsyncContextManager[None]) -> None:
    loop = asyncio.get_running_loop()

    async def live() -> None:
        await stack.enter_async_context(service)
        await _collect_garbage_by_the_clock()

    def stop(*_: object) -> None:
        if not life.cancelling():  # A second signal must not cut the clean-up short.
            loop.call_soon_threadsafe(life.cancel)

    async with AsyncExitStack() as stack:
        life = asyncio.create_task(live())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)  # The loop's own signal handlers do not exist on Windows.
        with suppress(asyncio.CancelledError):
            await life


async def _collect_garbage_by_the_clock() -> None:
    """Python collects by counting allocations, so under load it keeps pausing to find only taps in flight."""
    gc.freeze()  # Collections need not walk the loaded code again and again.
    gc.disable()
    try:
        for count in itertools.count(1):
            await asyncio.sleep(COLLECT_EVERY)
            gc.collect(1 if count % 100 else 2)
    finally:
        gc.enable()
