"""The store on Redis. A record is a hash; sorted sets index the due times and the expiries."""

import asyncio
import hashlib
import math
import re
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from redis.asyncio import Redis
from redis.exceptions import NoScriptError

from tgbot.common.errors import StoreUnavailable
from tgbot.storage.store import redis_scripts as scripts
from tgbot.storage.store.base import (
    CLOCK_SKEW,
    ERASURES,
    HEARTBEAT,
    LEASE_MEMORY,
    NO_READS,
    PATIENCE,
    Entry,
    Lease,
    Stored,
    Window,
    Write,
    new_revision,
)
from tgbot.storage.store.redis_link import Link, Refusal
from tgbot.storage.store.redis_snapshots import Snapshots

PREFIX = "queens:"
RECORD = PREFIX + "record:"
LEASE = PREFIX + "lease:"
NOTES = PREFIX + "notes"
DUE = PREFIX + "due"
SINCE = PREFIX + "since"
"""When each due time was set."""
EXPIRY = PREFIX + "expiry"
INDEXES = [DUE, SINCE, EXPIRY]

DAMAGED = -1
"""The revision of a key that something else wrote. It can be replaced like any other record."""

COMMIT_WINDOW = PATIENCE * 0.75
"""Seconds after which the server refuses a commit. That is sooner than we stop waiting for it."""
SERVER_TIME_LASTS = 1.0
"""Seconds for which we count on from the time that the server last told."""


class RedisStore:
    def __init__(self, url: str, *, self_signed: bool = False) -> None:
        self._link = Link(url, self_signed=self_signed)
        # The latest time at which any wait began. Until the first sweep, it could be any.
        self._latest = math.inf
        self._snapshots = Snapshots(self._link)
        self._has_changed = False
        self._server_time = (-math.inf, 0.0)
        """When, by our monotonic clock, the server last told its time, and what that was."""

    async def get(self, key: str) -> Stored | None:
        return (await self.get_many([key]))[0]

    async def get_many(self, keys: Sequence[str]) -> list[Stored | None]:
        found = await self._read([RECORD + key for key in keys])
        return [fields and Stored(fields[1] or b"", _revision(fields[0])) for fields in found]

    async def commit(
        self, writes: Sequence[Write], reads: Mapping[str, int] = NO_READS, *, scrub: bool = False
    ) -> bool:
        records = [RECORD + key for key in (*reads, *(write.key for write in writes))]
        arguments: list[str | bytes | float] = [self._now(), len(reads), *reads.values()]
        for write in writes:
            arguments += (
                write.revision,
                "" if write.data is None else new_revision(),
                write.data or b"",
                "" if write.due is None else write.due,
                "" if write.expires is None else write.expires,
            )
        arguments += ERASURES * scrub, await self._server_now() + COMMIT_WINDOW
        may_land_until = time.monotonic() + COMMIT_WINDOW
        try:
            committed = bool(await self._run(scripts.COMMIT, [*INDEXES, *records, NOTES], *arguments))
        except StoreUnavailable as error:
            if not isinstance(error, Refusal):  # Nobody hears that a commit failed while it can still land.
                await asyncio.sleep(may_land_until - time.monotonic())
            raise
        self._link.outages.worked(wrote=committed and any(write.data is not None for write in writes))
        if committed and writes:
            self._has_changed = True
            self._snapshots.want(erased=scrub)
            if scrub:
                with suppress(StoreUnavailable):  # The next `secure` tries again.
                    await self._snapshots.take()
        return committed

    async def due(self, now: float, limit: int) -> list[str]:
        latest_start = self._now() + CLOCK_SKEW
        # Some hosts charge for each command inside a script, so an idle bot runs none.
        if self._latest <= latest_start and await self._is_nothing_due(now):
            return []
        names, unfinished = await self._run(scripts.DUE, INDEXES, now, limit, latest_start)
        self._latest = math.inf if unfinished else time.time()
        return [_record_key(name) for name in names]

    async def expire(self, until: float) -> None:
        while await self._run(scripts.EXPIRE, INDEXES, until):
            pass

    async def expiring_after(self, moment: float) -> list[str]:
        names: list[Any] = await self._link.ask(
            lambda redis: redis.zrangebyscore(EXPIRY, f"({moment}", "+inf")
        )
        return [_record_key(name) for name in names]

    async def postpone(self, key: str, until: float) -> None:
        await self._run(scripts.POSTPONE, [DUE, SINCE, RECORD + key], until, self._now())

    async def lease(self, name: str, owner: str, seconds: float) -> Lease:
        outcome = await self._run(scripts.LEASE, [LEASE + name], owner, seconds, LEASE_MEMORY)
        return Lease[outcome.decode()]

    async def release(self, name: str, owner: str) -> None:
        await self._run(scripts.RELEASE, [LEASE + name], owner)

    async def spend(self, windows: Sequence[Window]) -> float:
        sizes: dict[str, list[tuple[int, float]]] = {}
        for budget, limit, seconds in windows:
            sizes.setdefault(budget, []).append((limit, seconds))
        keys = [f"{PREFIX}{kind}:{budget}" for budget in sizes for kind in ("budget", "hold")]
        return float(await self._run(scripts.SPEND, keys, msgspec.json.encode([*sizes.values()])))

    async def hold(self, budget: str, seconds: float) -> None:
        await self._run(scripts.HOLD, [f"{PREFIX}hold:{budget}"], seconds)

    async def entries(self) -> AsyncIterator[Entry]:
        seen: set[bytes] = set()  # SCAN may name a key twice.
        cursor = None
        while cursor != 0:
            cursor, names = await self._scan(cursor or 0)
            if fresh := [name for name in dict.fromkeys(names) if name not in seen]:
                seen.update(fresh)
                for entry in await self._entries(fresh):
                    yield entry

    async def note(self, name: str) -> str | None:
        text: Any = await self._link.ask(lambda redis: redis.hget(NOTES, name))
        return None if text is None else str(text.decode(errors="replace"))

    async def set_note(self, name: str, text: str) -> None:
        await self._link.ask(lambda redis: redis.hset(NOTES, name, text))
        if name != HEARTBEAT:
            self._snapshots.want(erased=False)

    async def secure(self) -> bool:
        await self._snapshots.take()
        has_changed, self._has_changed = self._has_changed, False
        return has_changed

    async def mend(self) -> bool:
        """Redis checks its own files when it loads them."""
        return False

    async def ping(self) -> None:
        await self._link.ask(lambda redis: redis.set(PREFIX + "ping", "", ex=60))
        self._link.outages.worked(wrote=True)

    async def close(self) -> None:
        await self._link.close()

    async def info(self) -> dict[str, Any]:
        """The server's account of itself, which most hosts allow even where they forbid CONFIG."""
        return await self._link.ask_if_allowed(lambda redis: redis.info()) or {}

    async def takes_snapshots(self) -> bool:
        return await self._snapshots.are_allowed()

    async def _is_nothing_due(self, now: float) -> bool:
        return await self._link.ask_if_allowed(lambda redis: redis.zcount(DUE, "-inf", now)) == 0

    async def _scan(self, cursor: int) -> Any:
        return await self._link.ask(lambda redis: redis.scan(cursor, match=RECORD + "*", count=500))

    async def _entries(self, names: list[Any]) -> list[Entry]:
        async def due_times(redis: Redis) -> list[Any]:
            pipeline = redis.pipeline(transaction=False)
            for name in names:
                pipeline.zscore(DUE, name)
            return await pipeline.execute()

        records, dues = await self._read(names), await self._link.ask(due_times)
        return [
            Entry(_record_key(name), fields[1] or b"", due, _time(fields[2]))
            for name, fields, due in zip(names, records, dues, strict=True)
            if fields
        ]

    async def _read(self, names: list[str]) -> list[Any]:
        reply: list[Any] = await self._run(scripts.READ, names)
        (seconds, microseconds), *found = reply
        self._server_time = time.monotonic(), int(seconds) + int(microseconds) / 1e6
        return found

    async def _server_now(self) -> float:
        """The server's time, or a little less. A commit usually follows a read, which has told it."""
        if time.monotonic() - self._server_time[0] > SERVER_TIME_LASTS:
            await self._read([])
        told_at, told = self._server_time
        return told + time.monotonic() - told_at

    def _now(self) -> float:
        now = time.time()
        self._latest = max(self._latest, now)
        return now

    async def _run(self, script: str, keys: list[str], *arguments: str | bytes | float) -> Any:
        async def run(redis: Redis) -> Any:
            try:
                return await redis.evalsha(_sha(script), len(keys), *keys, *arguments)
            except NoScriptError:
                return await redis.eval(script, len(keys), *keys, *arguments)

        return await self._link.ask(run)


@cache
def _sha(script: str) -> str:
    return hashlib.sha1(script.encode()).hexdigest()


def _revision(field: bytes | None) -> int:
    return int(field) if field and re.fullmatch(rb"[1-9]\d{0,18}", field) else DAMAGED


def _record_key(name: bytes) -> str:
    return name.decode(errors="replace").removeprefix(RECORD)


def _time(value: bytes | None) -> float | None:
    try:
        return float(value) if value else None
    except ValueError:
        return None
