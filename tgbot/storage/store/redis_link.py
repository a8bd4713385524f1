"""One pipelined connection to Redis, which all of a worker's calls share.

redis-py's client takes a pooled connection for every call and retries on its own. That costs several
times the CPU, runs out of connections in a burst, and would send a commit twice when its reply is lost.
"""

import asyncio
import ssl
import time
from enum import Enum, auto
from typing import Any, NamedTuple

import hiredis
from redis.asyncio import ConnectionPool
from redis.exceptions import AuthenticationError, NoScriptError, RedisError, ResponseError

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.storage.store import redis_scripts
from tgbot.storage.store.base import PATIENCE, CertificateRefused
from tgbot.storage.store.batches import Batches

Argument = str | bytes | int | float

COMMIT_WINDOW = PATIENCE * 0.75
"""Seconds from sending a commit until the server refuses it, which is before we stop waiting."""

READING_LASTS = 5.0
"""Seconds for which a reading of the server's clock is good enough to date a commit by."""


class Timing(Enum):
    UNTIMED = auto()
    TIMED = auto()
    """The same trip reads the server's clock, for a commit that may follow."""
    DATED = auto()
    """Timed, and the command gets its deadline as a last argument."""


class _Call(NamedTuple):
    command: tuple[Argument, ...]
    timing: Timing


class Link:
    def __init__(self, url: str, *, self_signed: bool) -> None:
        unchecked = {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
        tls = unchecked if self_signed and url.startswith("rediss:") else {}
        try:
            pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None, **tls)
            self._connection = pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError, RedisError):
            raise StoreUnavailable(Phrase("host-redis-bad-address")) from None
        self._batches = Batches(self._run)
        self._clock_offset = 0.0
        self._clock_read = 0.0

    def ask(self, *command: Argument, timing: Timing) -> asyncio.Future[Any]:
        """The reply, which may be a ResponseError."""
        return self._batches.ask(_Call(command, timing))

    async def close(self) -> None:
        await self._batches.close()
        await self._connection.disconnect(nowait=True)

    async def _run(self, calls: list[_Call]) -> list[Any]:
        may_land_until = 0.0
        try:
            async with asyncio.timeout(PATIENCE) as patience:
                await self._connect()
                timings = {call.timing for call in calls}
                if Timing.DATED in timings and abs(time.time() - self._clock_read) > READING_LASTS:
                    await self._exchange([])
                sent = time.monotonic()
                patience.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                if Timing.DATED in timings:
                    may_land_until = sent + COMMIT_WINDOW
                deadline = sent + self._clock_offset + COMMIT_WINDOW
                commands = [(*c.command, deadline) if c.timing is Timing.DATED else c.command for c in calls]
                replies = await self._exchange(commands, timed=timings != {Timing.UNTIMED})
        except (RedisError, OSError) as error:
            await self._connection.disconnect(nowait=True)
            # A commit may still be on its way. Nobody hears that it failed until it no longer can land.
            await asyncio.sleep(may_land_until - time.monotonic())
            raise _failure(error) from None
        if any(map(is_from_replica, replies)):
            # After a failover the address leads to the new primary, but only for a new connection.
            await self._connection.disconnect(nowait=True)
        return replies

    async def _connect(self) -> None:
        if self._connection.is_connected:
            # Between batches, the only thing there can be to read is the server's goodbye.
            try:
                if not await self._connection.can_read():
                    return
            except RedisError:
                pass
            await self._connection.disconnect(nowait=True)
        await self._connection.connect()
        for reply in await self._exchange([("SCRIPT", "LOAD", each.source) for each in redis_scripts.ALL]):
            if isinstance(reply, ResponseError):
                raise reply

    async def _exchange(self, commands: list[tuple[Argument, ...]], *, timed: bool = True) -> list[Any]:
        connection = self._connection
        # hiredis's stub allows only tuples of one.
        packed = b"".join(map(hiredis.pack_command, commands + [("TIME",)] * timed))  # type: ignore[arg-type]
        await connection.send_packed_command(packed, check_health=False)
        replies = []
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except NoScriptError:
                raise  # Someone flushed the scripts; the next connection loads them again.
            except ResponseError as refusal:
                replies.append(refusal)
        if timed:
            seconds, microseconds = await connection.read_response()
            # The reading is a little old by now, so deadlines made from it err on the early, safe side.
            self._clock_offset = int(seconds) + int(microseconds) / 1e6 - time.monotonic()
            self._clock_read = time.time()
        return replies


def is_from_replica(reply: object) -> bool:
    return isinstance(reply, ResponseError) and any(
        phrase in str(reply) for phrase in ("read only", "Link with MASTER is down")
    )


def refusal_cause(refusal: ResponseError) -> Phrase:
    # Redis quotes the arguments of a command that it does not know, and they may hold a record.
    cause = str(refusal).partition(", with args")[0].partition(" script: ")[0][:200].rstrip(".")
    return Phrase("host-redis-refused", cause=cause)


def _failure(error: Exception) -> StoreUnavailable:
    if isinstance(error, TimeoutError):
        return StoreUnavailable(Phrase("host-redis-silent", seconds=round(PATIENCE)))
    if isinstance(error, AuthenticationError):
        return StoreUnavailable(Phrase("host-redis-password"))
    if isinstance(error, ResponseError):
        return StoreUnavailable(refusal_cause(error))
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        cause = error.__context__.verify_message.rstrip(".")
        return CertificateRefused(Phrase("host-redis-certificate", cause=cause))
    return StoreUnavailable(Phrase("host-redis-unreachable", cause=str(error).rstrip(".")))
