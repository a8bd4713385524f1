"""The store of a running bot: checked before the first update, and copied for as long as the bot runs."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import date

from tgbot.common.background import in_background
from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.hosting.backup.daily import DailyBackups
from tgbot.hosting.store import durability, owner
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage.store.base import OWNER, Store

log = logging.getLogger(__name__)

COPY_EVERY = 2.0
"""The seconds between copies. A large store rests longer, so that copying takes a quarter of the time."""
LOOK_EVERY = 60.0
"""Seconds after which an idle bot looks for a new day, or for an erasure by another worker."""
LAST_COPY_WITHIN = 2.0


@asynccontextmanager
async def kept_store(config: Config, *, lasting: bool, waits: bool) -> AsyncIterator[Store]:
    """Unless the games are meant to be `lasting`, the store is only opened."""
    if not lasting:
        async with reached_store(config, waits=waits) as store:
            yield store
        return
    durability.require_lasting_disk(config)
    async with reached_store(config, waits=waits) as store:
        await owner.require_own(config, store)
        daily = DailyBackups(config, store)
        await daily.bring_back_if_blank()
        await owner.claim(config, store)
        for risk in await durability.risks(config, store):
            log.warning(risk)
        try:
            async with in_background("Copying the store", lambda: _keep(config, store, daily)):
                yield store
        finally:
            with suppress(StoreUnavailable, OSError, TimeoutError):
                async with asyncio.timeout(LAST_COPY_WITHIN):
                    await store.secure()
                    await daily.drop_if_erased()


async def _keep(config: Config, store: Store, daily: DailyBackups) -> None:
    look_at, warned_on = 0.0, None

    @contextmanager
    def tried_again() -> Iterator[None]:
        nonlocal warned_on
        try:
            yield
        except StoreUnavailable:
            pass  # The store logs its own outages.
        except OSError as error:
            if warned_on != date.today():
                log.warning(Phrase("host-copy-failed", path=daily.folder, cause=error))
            warned_on = date.today()

    while True:
        began, has_changed = time.monotonic(), True
        with tried_again():
            has_changed = await store.secure()
        look_at = began if has_changed else look_at
        if began >= look_at:
            with tried_again():
                if await store.note(OWNER) is None:  # The store that we claimed is gone.
                    await daily.bring_back()
                    await owner.claim(config, store)
                await daily.drop_if_erased()
                await daily.make_todays()
                look_at = began + LOOK_EVERY
        await asyncio.sleep(max(COPY_EVERY, 3 * (time.monotonic() - began)))
