from contextlib import asynccontextmanager

from tgbot.storage.store import open_store


@asynccontextmanager
async def opened_store(redis_url, data_dir):
    store = await open_store(redis_url, data_dir)
    try:
        yield store
    finally:
        await store.close()
