"""Opening the store, where a failure becomes one line of advice."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase, SetupError
from tgbot.storage.store import open_store
from tgbot.storage.store.base import Store, StoreNotReady

log = logging.getLogger(__name__)

TRY_EVERY = 1.0

_ADVICE = {
    "host-redis-certificate": "host-store-check-certificate",
    "host-redis-cluster": "host-store-use-one-primary",
    "host-redis-hung-up": "host-store-try-tls",
    "host-redis-loading": "host-store-try-later",
    "host-sqlite-damaged": "host-store-restore",
    "host-sqlite-locked": "host-store-close-viewer",
}
"""The advice for each cause that has a remedy of its own."""


@asynccontextmanager
async def reached_store(config: Config, *, writing: bool = True, waits: bool = False) -> AsyncIterator[Store]:
    """With `waits`, a store that is not up yet is tried for as long as it takes, and the host is told."""
    told = None
    while True:
        try:
            store = await open_store(
                config.redis_url, config.data_dir, writing=writing, self_signed=config.redis_self_signed
            )
            break
        except StoreUnavailable as error:
            if not (waits and isinstance(error, StoreNotReady)):
                raise SetupError(advice(config, error)) from None
            if told != (told := error.args[0].key):
                log.warning(Phrase("host-store-waiting", cause=error))
        await asyncio.sleep(TRY_EVERY)
    try:
        yield store
    except StoreUnavailable as error:
        raise SetupError(advice(config, error)) from None
    finally:
        await store.close()


def advice(config: Config, error: StoreUnavailable) -> Phrase:
    usual = "host-store-check-redis" if config.redis_url else "host-store-check-folder"
    return Phrase(_ADVICE.get(getattr(error.args[0], "key", ""), usual), cause=error)
