"""Asking Redis to write its files: a snapshot if it keeps no append-only file, and both after an erasure."""

import time
from typing import Literal

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from tgbot.storage.store.redis_link import Link


class Snapshots:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._changes = self._changes_saved = self._erasures = self._erasures_saved = 0
        self._rest_until = 0.0

    def want(self, *, erased: bool) -> None:
        self._changes += 1
        self._erasures += erased

    async def take(self) -> None:
        """If Redis is busy with its files, the wish stands until a later call."""
        changes, erasures = self._changes, self._erasures
        if changes == self._changes_saved or time.monotonic() < self._rest_until:
            return
        info = await self._link.ask_if_allowed(lambda redis: redis.info("persistence")) or {}
        has_erased, has_log = erasures != self._erasures_saved, info.get("aof_enabled")
        if has_erased or not has_log:
            if await self._link.ask(_save) == "busy":
                return
            # A large Redis rests between snapshots. It may round a quick one up to a second.
            self._rest_until = time.monotonic() + 4 * (info.get("rdb_last_bgsave_time_sec", 0) - 1)
        if has_erased and has_log:
            await self._link.ask_if_allowed(lambda redis: redis.bgrewriteaof())
        self._changes_saved, self._erasures_saved = changes, erasures

    async def are_allowed(self) -> bool:
        return await self._link.ask(_save) != "refused"


async def _save(redis: Redis) -> Literal["begun", "busy", "refused"]:
    try:
        await redis.bgsave()
    except ResponseError as refusal:
        return "busy" if "in progress" in str(refusal) else "refused"
    return "begun"
