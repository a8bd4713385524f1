"""Where games are kept: Redis for any number of workers, or a SQLite file for a family's laptop."""

from pathlib import Path

from tgbot.storage.store.base import Store


async def open_store(
    redis_url: str | None, data_dir: Path, *, writing: bool = True, self_signed: bool = False
) -> Store:
    """Open the store and try it, or raise StoreUnavailable. A full one can still be opened for reading."""
    store: Store
    if redis_url:
        from tgbot.storage.store.redis import RedisStore

        store = RedisStore(redis_url, self_signed=self_signed)
    else:
        from tgbot.storage.store.sqlite import SqliteStore

        store = SqliteStore(data_dir)
    try:
        if writing:
            await store.ping()
            await store.commit([])  # Only a commit shows that Redis runs scripts across keys.
        else:
            await store.get("anything")
    except BaseException:
        await store.close()
        raise
    return store
