"""redis-py's client, with each of its failures turned into a cause that a host can act on."""

import asyncio
import ssl
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import (
    AuthenticationError,
    BusyLoadingError,
    ClusterCrossSlotError,
    ClusterError,
    ConnectionError,
    InvalidResponse,
    MovedError,
    RedisError,
    ResponseError,
)

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.storage.store.base import PATIENCE, StoreNotReady
from tgbot.storage.store.outages import OutageLog, Turns

T = TypeVar("T")

CONNECTIONS = 10
"""The smallest hosted plans allow 20, and two workers overlap in a deploy."""


class Refusal(StoreUnavailable):
    """Redis answered, and did not carry the command out."""


class Link:
    def __init__(self, url: str, *, self_signed: bool) -> None:
        unchecked = {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
        tls: dict[str, Any] = unchecked if self_signed and url.startswith("rediss:") else {}
        self._new_client = partial(
            Redis.from_url,
            url,
            protocol=2,
            socket_timeout=None,  # On Python 3.11 the client's own timeout can swallow a cancellation.
            retry=Retry(NoBackoff(), 0),  # A commit whose reply is lost must not be sent again.
            **tls,
        )
        try:
            self._client = self._new_client()
        except ValueError:
            raise StoreUnavailable(Phrase("host-redis-bad-address")) from None
        self.outages = OutageLog()
        self._turns = Turns(CONNECTIONS)

    async def ask(self, call: Callable[[Redis], Awaitable[T]]) -> T:
        try:
            reply = await self._ask_primary(call)
        except ResponseError as error:
            refusal = Refusal(_cause_of(error))
            self.outages.failed(refusal, reads_work=True)
            raise refusal from None
        except StoreUnavailable as error:
            self.outages.failed(error, reads_work=False)
            raise
        self.outages.worked(wrote=False)
        return reply

    async def ask_if_allowed(self, call: Callable[[Redis], Awaitable[T]]) -> T | None:
        """Return None if Redis refuses the command, as many hosts' do. That is no outage."""

        async def unless_refused(redis: Redis) -> T | None:
            try:
                return await call(redis)
            except ResponseError:
                return None

        return await self.ask(unless_refused)

    async def close(self) -> None:
        self._turns.close()
        await self._client.aclose()

    async def _ask_primary(self, call: Callable[[Redis], Awaitable[T]]) -> T:
        try:
            return await self._ask_once(call)
        except ResponseError as error:
            if not _is_from_replica(error):
                raise
        return await self._ask_once(call)  # A replica has changed nothing, so the call can be repeated.

    async def _ask_once(self, call: Callable[[Redis], Awaitable[T]]) -> T:
        async with self._turns.take():
            client = self._client
            try:
                async with asyncio.timeout(PATIENCE):
                    return await call(client)
            except ResponseError as error:
                if _is_from_replica(error) and client is self._client:
                    self._client = self._new_client()  # Only a new connection reaches the new primary.
                raise
            except (RedisError, OSError) as error:
                raise _failure(error) from None
            finally:
                if client is not self._client:
                    await client.connection_pool.disconnect(inuse_connections=False)


def _is_from_replica(refusal: ResponseError) -> bool:
    return any(words in str(refusal) for words in ("read only", "Link with MASTER is down"))


def _cause_of(refusal: ResponseError) -> Phrase:
    is_redirected = isinstance(refusal, ClusterCrossSlotError | ClusterError | MovedError)
    if is_redirected or "cluster mode" in str(refusal):
        return Phrase("host-redis-cluster")
    # Redis quotes the arguments of a command that it does not know, and they may hold a record.
    cause = str(refusal).partition(", with args")[0].partition(" script: ")[0][:200].rstrip(".")
    return Phrase("host-redis-refused", cause=cause)


def _failure(error: Exception) -> StoreUnavailable:
    if isinstance(error, TimeoutError):
        return StoreNotReady(Phrase("host-redis-silent", seconds=round(PATIENCE)))
    if isinstance(error, BusyLoadingError):
        return StoreNotReady(Phrase("host-redis-loading"))
    if isinstance(error, AuthenticationError):
        return StoreUnavailable(Phrase("host-redis-password"))
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        return StoreUnavailable(
            Phrase("host-redis-certificate", cause=error.__context__.verify_message.rstrip("."))
        )
    if isinstance(error, InvalidResponse) or str(error).startswith(("Connection closed", "Error while")):
        # A port that wants TLS does this to plain text.
        return StoreUnavailable(Phrase("host-redis-hung-up"))
    # Waiting mends no fault of TLS, nor of the address's own options.
    will_stay = isinstance(error.__context__, ssl.SSLError) or not isinstance(error, ConnectionError)
    cause = Phrase("host-redis-unreachable", cause=str(error).rstrip("."))
    return StoreUnavailable(cause) if will_stay else StoreNotReady(cause)
