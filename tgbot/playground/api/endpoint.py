"""/bot<token>/<method>: one call from its body to its reply, with latency, faults and the journal."""

import asyncio
import time

import msgspec
from aiohttp import web

from tgbot.playground.api import editing, profile, receiving, sending
from tgbot.playground.api.bodies import read_call
from tgbot.playground.api.method import Method
from tgbot.playground.errors import ApiError, Json, bad_request, too_many_requests
from tgbot.playground.faults import Fault
from tgbot.playground.journal import Call
from tgbot.playground.world import World

METHODS: tuple[type[Method], ...] = (
    profile.GetMe,
    profile.GetChatMember,
    profile.SetMyCommands,
    profile.DeleteMyCommands,
    profile.SetMyDescription,
    profile.SetMyShortDescription,
    receiving.GetUpdates,
    receiving.SetWebhook,
    receiving.DeleteWebhook,
    receiving.GetWebhookInfo,
    receiving.AnswerCallbackQuery,
    sending.SendMessage,
    sending.SendPhoto,
    sending.SendAnimation,
    editing.EditMessageText,
    editing.EditMessageMedia,
    editing.EditMessageCaption,
    editing.EditMessageReplyMarkup,
    editing.DeleteMessage,
    editing.EditEphemeralMessageText,
    editing.EditEphemeralMessageMedia,
    editing.EditEphemeralMessageCaption,
    editing.EditEphemeralMessageReplyMarkup,
    editing.DeleteEphemeralMessage,
)
_OUTAGES = {500: "Internal Server Error", 502: "Bad Gateway", 504: "Gateway Timeout"}


class Endpoint:
    def __init__(self, world: World) -> None:
        self._world = world
        # Method names are case-insensitive.
        self._methods = {method.__name__.lower(): method for method in METHODS}

    async def handle(self, request: web.Request) -> web.Response:
        world = self._world
        name = request.match_info["method"]
        params: Json = {}
        fault = None
        try:
            if request.match_info["token"] != world.token:
                raise ApiError(401, "Unauthorized")
            params, uploads = await read_call(request)
            if world.latency:
                await asyncio.sleep(world.latency)
            if fault := world.faults.draw(name, _chat_id(params)):
                self._strike(fault, _chat_id(params))
            status, reply = 200, {"ok": True, "result": await self._parse(name, params, uploads).run(world)}
        except ApiError as error:
            status, reply = error.status, error.as_json()
        self._note(name, params, status, reply, fault)
        if fault and fault.kind == "hang":
            await asyncio.sleep(world.faults.hang_seconds)
        if fault and fault.kind in ("hang", "lost_reply") and request.transport:
            request.transport.abort()
        return web.Response(status=status, body=msgspec.json.encode(reply), content_type="application/json")

    def _parse(self, name: str, params: Json, uploads: dict[str, bytes]) -> Method:
        method = self._methods.get(name.lower())
        # A server old enough to ignore the ephemeral parameter has no ephemeral methods either.
        if method is None or (self._world.ephemerals == "ignored" and "Ephemeral" in method.__name__):
            raise ApiError(404, "Not Found")
        try:
            return msgspec.convert(params | {"uploads": uploads}, method, strict=False)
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
            case "hang":
                raise ApiError(504, _OUTAGES[504])

    def _note(self, name: str, params: Json, status: int, reply: Json, fault: Fault | None) -> None:
        world = self._world
        world.journal.counts[name, status] += 1
        if world.record:
            outcome = reply.get("result"), reply.get("description"), fault.kind if fault else None
            call = Call(time.monotonic(), name, _chat_id(params), params, status, *outcome)
            world.journal.calls.append(call)
        world.notify()


def _chat_id(params: Json) -> int | None:
    chat_id = params.get("chat_id")
    return chat_id if isinstance(chat_id, int) else None
