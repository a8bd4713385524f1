"""/bot<token>/<method>: one call from its body to its reply, with latency, faults and the journal."""

import asyncio
import time
from dataclasses import dataclass, field

import msgspec
from aiohttp import web

from tgbot.playground.api.bodies import read_call
from tgbot.playground.api.method import Method
from tgbot.playground.api.routes import METHODS
from tgbot.playground.errors import ApiError, Json, bad_request, too_many_requests, unauthorized
from tgbot.playground.faults import Fault
from tgbot.playground.journal import Call
from tgbot.playground.uplink import Uplink
from tgbot.playground.world import World

_OUTAGES = {500: "Internal Server Error", 502: "Bad Gateway", 504: "Gateway Timeout"}
LONGEST_SILENT_WAIT = 8
"""Telegram's server sleeps through a call's flood waits until they add up to more seconds than this."""


@dataclass(slots=True)
class Exchange:
    """A call in progress."""

    name: str
    params: Json = field(default_factory=dict)
    uploads: dict[str, bytes] = field(default_factory=dict)
    fault: Fault | None = None
    held: float = 0

    @property
    def chat_id(self) -> int | None:
        chat_id = self.params.get("chat_id")
        return chat_id if isinstance(chat_id, int) else None


class Endpoint:
    def __init__(self, world: World) -> None:
        self._world = world
        # Method names are case-insensitive.
        self._methods = {method.__name__.lower(): method for method in METHODS}
        self._uplink = Uplink()
        self._held: set[asyncio.Task[Json]] = set()

    async def handle(self, request: web.Request) -> web.Response:
        world = self._world
        exchange = Exchange(request.match_info["method"])
        try:
            await self._receive(request, exchange)
        except ApiError as error:
            reply = self._note(exchange, error.as_json())
        else:
            exchange.fault = world.faults.draw(exchange.name, exchange.chat_id)
            reply = await self._answer(exchange)
        if fault := exchange.fault:
            if fault.kind in ("hang", "slow_reply"):
                await asyncio.sleep(world.faults.hang_seconds if fault.kind == "hang" else fault.seconds)
            if fault.kind in ("hang", "lost_reply") and request.transport:
                request.transport.abort()
        status = reply.get("error_code", 200)
        return web.Response(status=status, body=msgspec.json.encode(reply), content_type="application/json")

    async def close(self) -> None:
        for task in self._held:
            task.cancel()
        await asyncio.gather(*self._held, return_exceptions=True)

    async def _receive(self, request: web.Request, exchange: Exchange) -> None:
        world = self._world
        if request.match_info["token"] != world.token:
            raise unauthorized()
        exchange.params, exchange.uploads = await read_call(request)
        size = len(await request.read())
        if world.uplink:
            await self._uplink.carry(size, world.uplink)
        world.journal.received += size
        if world.latency:
            await asyncio.sleep(world.latency)

    async def _answer(self, exchange: Exchange) -> Json:
        if exchange.fault and exchange.fault.kind == "slow":
            return await self._hold(exchange, exchange.fault.seconds)
        return await self._attempt(exchange)

    async def _hold(self, exchange: Exchange, seconds: float, flood_waits: int = 0) -> Json:
        """Telegram goes on with a call that it has taken, whether or not the bot still waits."""

        async def later() -> Json:
            await asyncio.sleep(seconds)
            exchange.held += seconds
            return await self._attempt(exchange, flood_waits)

        task = asyncio.create_task(later())
        self._held.add(task)
        task.add_done_callback(self._held.discard)
        return await asyncio.shield(task)

    async def _attempt(self, exchange: Exchange, flood_waits: int = 0) -> Json:
        world, fault = self._world, exchange.fault
        try:
            if fault:
                self._strike(fault, exchange.chat_id)
            reply = {"ok": True, "result": await self._parse(exchange).run(world)}
        except ApiError as error:
            wait = error.parameters.get("retry_after", 0)
            injected = fault is not None and fault.kind == "flood"
            if world.slow_floods and not injected and 0 < wait <= LONGEST_SILENT_WAIT - flood_waits:
                world.journal.flood_waits += 1
                return await self._hold(exchange, wait * world.time_scale, flood_waits + wait)
            reply = error.as_json()
        return self._note(exchange, reply)

    def _parse(self, exchange: Exchange) -> Method:
        method = self._methods.get(exchange.name.lower())
        # A server old enough to ignore the ephemeral parameter has no ephemeral methods either.
        if method is None or (self._world.ephemerals == "ignored" and "Ephemeral" in method.__name__):
            raise ApiError(404, "Not Found")
        lost_edit = exchange.fault is not None and exchange.fault.kind == "lost_edit"
        fields = exchange.params | {"uploads": exchange.uploads, "lost_edit": lost_edit}
        try:
            return msgspec.convert(fields, method, strict=False)
        except msgspec.ValidationError as error:
            raise bad_request(f"can't parse parameters: {error}") from None

    def _strike(self, fault: Fault, chat_id: int | None) -> None:
        match fault.kind:
            case "flood":
                if chat := self._world.chats.get(chat_id or 0):
                    chat.allowance.held_until = self._world.scaled_time() + fault.retry_after
                raise too_many_requests(fault.retry_after)
            case "outage":
                raise ApiError(fault.status, _OUTAGES.get(fault.status, "Service Unavailable"))
            case "refusal":
                raise bad_request(fault.description)
            case "hang":
                raise ApiError(504, _OUTAGES[504])

    def _note(self, exchange: Exchange, reply: Json) -> Json:
        world, status = self._world, reply.get("error_code", 200)
        uploaded = sum(map(len, exchange.uploads.values()))
        world.journal.counts[exchange.name, status] += 1
        world.journal.uploaded += uploaded
        if world.record:
            call = Call(
                time=time.monotonic(),
                method=exchange.name,
                chat_id=exchange.chat_id,
                params=exchange.params,
                status=status,
                result=reply.get("result"),
                error=reply.get("description"),
                fault=exchange.fault.kind if exchange.fault else None,
                uploaded=uploaded,
                held=exchange.held,
            )
            world.journal.calls.append(call)
        world.notify()
        return reply
