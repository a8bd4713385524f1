"""How calls take turns at a store, and what they and the log learn when it fails."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase

log = logging.getLogger(__name__)


class Turns:
    """Lets a few calls at the store at once. When one fails, those in line fail too, without waiting."""

    def __init__(self, at_once: int) -> None:
        self._room = asyncio.Semaphore(at_once)
        self._failure: StoreUnavailable | None = None
        self._is_closed = False

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        earlier = self._failure
        async with self._room:
            if self._is_closed:
                raise StoreUnavailable("the store is closed")
            if self._failure and self._failure is not earlier:
                raise self._failure
            try:
                yield
            except StoreUnavailable as error:
                self._failure = error
                raise

    def close(self) -> None:
        self._is_closed = True


class OutageLog:
    """Writes two lines for an outage, however many calls it fails."""

    def __init__(self) -> None:
        self._has_worked = False
        self._began: float | None = None
        self._reads_work = False

    def failed(self, error: StoreUnavailable, *, reads_work: bool) -> None:
        # A store that has never worked is not logged: whoever opened it tells the host why.
        if self._has_worked and self._began is None:
            self._began = time.monotonic()
            log.warning(Phrase("host-store-away", cause=error))
        self._reads_work = reads_work

    def worked(self, *, wrote: bool) -> None:
        """A full or read-only store still answers reads, so only a write shows that it is back."""
        self._has_worked = True
        if self._began is not None and (wrote or not self._reads_work):
            log.warning(Phrase("host-store-back", seconds=round(time.monotonic() - self._began)))
            self._began = None
