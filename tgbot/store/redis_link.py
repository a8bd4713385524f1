"""One pipelined connection to Redis, which all of a worker's calls share.

redis-py's client takes a pooled connection for every call and retries on its own. That costs several
times the CPU, runs out of connections in a burst, and would send a commit twice when its reply is lost.
"""

import asyncio
import time
from typing import Any, NamedTuple

import hiredis
from redis.asyncio import ConnectionPool
from redis.exceptions import AuthenticationError, NoScriptError, RedisError, ResponseError

from tgbot.store import redis_scripts
from tgbot.store.base import PATIENCE, StoreUnavailable
from tgbot.store.batches import Batches

Argument = str | bytes | int | float

COMMIT_WINDOW = PATIENCE * 0.75
"""Seconds from sending a commit until the server refuses it, which is before we stop waiting."""


class _Call(NamedTuple):
    command: tuple[Argument, ...]
    dated: bool


class Link:
    def __init__(self, url: str) -> None:
        try:
            pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
            self._connection = pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError, RedisError):
            raise StoreUnavailable("the Redis address has a port or an option that is not valid") from None
        self._batches = Batches(self._run)
        self._clock_offset = 0.0

    def ask(self, *command: Argument, dated: bool = False) -> asyncio.Future[Any]:
        """The reply, which may be a ResponseError. A dated command gets its deadline as a last argument."""
        return self._batches.ask(_Call(command, dated))

    async def close(self) -> None:
        await self._batches.close()
        await self._connection.disconnect(nowait=True)

    async def _run(self, calls: list[_Call]) -> list[Any]:
        may_land_until = 0.0
        try:
            async with asyncio.timeout(PATIENCE) as patience:
                await self._connect()
                sent = time.monotonic()
                patience.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                if any(call.dated for call in calls):
                    may_land_until = sent + COMMIT_WINDOW
                deadline = sent + self._clock_offset + COMMIT_WINDOW
                return await self._exchange([(*c.command, deadline) if c.dated else c.command for c in calls])
        except (RedisError, OSError) as error:
            await self._connection.disconnect(nowait=True)
            # A commit may still be on its way. Nobody hears that it failed until it no longer can land.
            await asyncio.sleep(may_land_until - time.monotonic())
            raise StoreUnavailable(_cause(error)) from None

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

    async def _exchange(self, commands: list[tuple[Argument, ...]]) -> list[Any]:
        connection = self._connection
        # hiredis's stub allows only tuples of one.
        packed = b"".join(map(hiredis.pack_command, [*commands, ("TIME",)]))  # type: ignore[arg-type]
        await connection.send_packed_command(packed, check_health=False)
        replies = []
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except NoScriptError:
                raise  # Someone flushed the scripts; the next connection loads them again.
            except ResponseError as refusal:
                replies.append(refusal)
        seconds, microseconds = await connection.read_response()
        # The reading is a little old by now, so deadlines made from it err on the early, safe side.
        self._clock_offset = int(seconds) + int(microseconds) / 1e6 - time.monotonic()
        return replies


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return f"Redis did not answer within {PATIENCE:g} s"
    if isinstance(error, AuthenticationError):
        return "Redis refused the user name or password"
    if isinstance(error, ResponseError):
        return refusal_cause(error)
    return f"Redis cannot be reached ({str(error).rstrip('.')})"


def refusal_cause(refusal: ResponseError) -> str:
    # Redis quotes the arguments of a command that it does not know, and they may hold a record.
    return f"Redis refused: {str(refusal).partition(', with args')[0].partition(' script: ')[0][:200]}"
