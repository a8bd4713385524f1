"""The store on Redis. A record is a hash; sorted sets index the due times and the expiries."""

import asyncio
import math
import re
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from redis.exceptions import ResponseError

from tgbot.common.errors import StoreUnavailable
from tgbot.storage.store import redis_scripts as scripts
from tgbot.storage.store.base import (
    CLOCK_SKEW,
    LEASE_MEMORY,
    NO_READS,
    Entry,
    Holder,
    Lease,
    Stored,
    Window,
    Write,
    new_revision,
)
from tgbot.storage.store.expiry import Expiry
from tgbot.storage.store.outages import OutageLog
from tgbot.storage.store.redis_link import Argument, Link, Timing, is_from_replica, refusal_cause

PREFIX = "queens:"
RECORD = PREFIX + "record:"
LEASE = PREFIX + "lease:"
DUE = PREFIX + "due"
SINCE = PREFIX + "since"
"""When each due time was set."""
INDEXES = [DUE, SINCE, PREFIX + "expiry"]

DAMAGED = -1
"""The revision of a key that something else wrote. It can be replaced like any other record."""


class RedisStore:
    def __init__(self, url: str, *, self_signed: bool = False) -> None:
        self._link = Link(url, self_signed=self_signed)
        self._outages = OutageLog()
        self._expiry = Expiry()
        # No wait began later than this, as far as we know; at first we do not.
        self._latest = math.inf

    async def get(self, key: str) -> Stored | None:
        fields = await self._fields(key)
        if not fields:
            return None
        revision = fields.get(b"revision", b"")
        sound = re.fullmatch(rb"[1-9]\d{0,18}", revision)
        return Stored(fields.get(b"data", b""), int(revision) if sound else DAMAGED)

    async def commit(
        self,
        writes: Sequence[Write],
        reads: Mapping[str, int] = NO_READS,
        *,
        scrub: bool = False,
        release: Holder | None = None,
    ) -> bool:
        name, owner = release or Holder("", "")
        records = (RECORD + key for key in (*reads, *(write.key for write in writes)))
        keys = [*INDEXES, *records, LEASE + name]
        arguments: list[Argument] = [self._now(), len(reads), *reads.values()]
        for write in writes:
            arguments += (
                write.revision,
                "" if write.data is None else write.becomes or new_revision(),
                write.data or b"",
                "" if write.due is None else write.due,
                "" if write.expires is None else write.expires,
            )
        committed = bool(await self._run(scripts.COMMIT, keys, *arguments, owner, timing=Timing.DATED))
        self._outages.worked(wrote=committed and any(write.data is not None for write in writes))
        return committed

    async def due(self, now: float, limit: int) -> list[str]:
        clock, cutoff = self._now(), self._expiry.cutoff()
        has_chores = cutoff is not None or self._latest > clock + CLOCK_SKEW
        # Some hosts charge for each command inside a script, so an idle bot runs none.
        if not has_chores and await self._ask("ZCOUNT", DUE, "-inf", now, timing=Timing.UNTIMED) == 0:
            return []
        arguments = now, limit, clock + CLOCK_SKEW, "-inf" if cutoff is None else cutoff
        names, unfinished = await self._run(scripts.DUE, INDEXES, *arguments, timing=Timing.UNTIMED)
        self._latest = math.inf if unfinished else time.time()
        return [_record_key(name) for name in names]

    async def postpone(self, key: str, until: float) -> None:
        await self._run(scripts.POSTPONE, [DUE, SINCE, RECORD + key], until, self._now())

    async def lease(self, name: str, owner: str, seconds: float) -> Lease:
        outcome = await self._run(scripts.LEASE, [LEASE + name], owner, seconds, LEASE_MEMORY)
        return Lease[outcome.decode()]

    async def release(self, name: str, owner: str) -> None:
        await self._run(scripts.RELEASE, [LEASE + name], owner)

    async def spend(self, windows: Sequence[Window]) -> float:
        keys = [f"{PREFIX}{kind}:{window.budget}" for window in windows for kind in ("budget", "hold")]
        sizes = [size for window in windows for size in (window.limit, window.seconds)]
        return float(await self._run(scripts.SPEND, keys, *sizes))

    async def hold(self, budget: str, seconds: float) -> None:
        await self._run(scripts.HOLD, [f"{PREFIX}hold:{budget}"], seconds)

    async def entries(self) -> AsyncIterator[Entry]:
        seen: set[bytes] = set()  # SCAN may name a key twice.
        cursor = None
        while cursor != b"0":
            cursor, names = await self._call("SCAN", cursor or 0, "MATCH", RECORD + "*", "COUNT", 500)
            fresh = set(names) - seen
            seen |= fresh
            for entry in await asyncio.gather(*(self._entry(_record_key(name)) for name in fresh)):
                if entry is not None:
                    yield entry

    async def ping(self) -> None:
        await self._call("SET", PREFIX + "ping", "", "EX", 60)
        self._outages.worked(wrote=True)

    async def close(self) -> None:
        await self._link.close()

    async def info(self) -> dict[str, str]:
        """The server's account of itself, which most hosts allow even where they forbid CONFIG."""
        reply = await self._ask("INFO")
        lines = [] if isinstance(reply, ResponseError) else reply.decode(errors="replace").splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)

    async def _entry(self, key: str) -> Entry | None:
        fields = await self._fields(key)
        if not fields:
            return None
        due = await self._call("ZSCORE", DUE, RECORD + key)
        return Entry(key, fields.get(b"data", b""), _time(due), _time(fields.get(b"expires")))

    async def _fields(self, key: str) -> dict[bytes, bytes]:
        reply = await self._ask("HGETALL", RECORD + key)
        if not isinstance(reply, ResponseError):
            return dict(zip(reply[::2], reply[1::2], strict=True))
        if "WRONGTYPE" not in str(reply):
            raise self._refused(reply)
        # No record reads like a dump, and a dump that is set aside loses nothing.
        return {b"data": await self._call("DUMP", RECORD + key) or b""}

    def _now(self) -> float:
        now = time.time()
        self._latest = max(self._latest, now)
        return now

    async def _run(
        self, script: scripts.Script, keys: list[str], *arguments: Argument, timing: Timing = Timing.TIMED
    ) -> Any:
        return await self._call("EVALSHA", script.sha, len(keys), *keys, *arguments, timing=timing)

    async def _call(self, *command: Argument, timing: Timing = Timing.TIMED) -> Any:
        reply = await self._ask(*command, timing=timing)
        if isinstance(reply, ResponseError):
            raise self._refused(reply)
        return reply

    async def _ask(self, *command: Argument, timing: Timing = Timing.TIMED) -> Any:
        try:
            reply = await self._link.ask(*command, timing=timing)
            if is_from_replica(reply):  # It changed nothing, and the next connection may reach the primary.
                self._refused(reply)
                reply = await self._link.ask(*command, timing=timing)
        except StoreUnavailable as error:
            self._outages.failed(error, reads_work=False)
            raise
        if not isinstance(reply, ResponseError):
            self._outages.worked(wrote=False)
        return reply

    def _refused(self, refusal: ResponseError) -> StoreUnavailable:
        error = StoreUnavailable(refusal_cause(refusal))
        self._outages.failed(error, reads_work=True)
        return error


def _record_key(name: bytes) -> str:
    return name.decode(errors="replace").removeprefix(RECORD)


def _time(value: bytes | None) -> float | None:
    try:
        return float(value) if value else None
    except ValueError:
        return None
