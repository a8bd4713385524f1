"""One open page: the phones go down a WebSocket whenever they change, and what people do comes up it."""

import asyncio
import contextlib
import re
from functools import cache
from importlib import resources
from typing import Literal

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct

from tgbot.common.words import languages
from tgbot.playground.chats import Chat
from tgbot.playground.errors import Json
from tgbot.playground.links import deep_link
from tgbot.playground.messages import Message
from tgbot.playground.page.family import Family
from tgbot.playground.page.screens import phones
from tgbot.playground.people import Person
from tgbot.playground.taps import Unanswered


class Action(Struct):
    # Comes back with the outcome.
    ticket: int
    verb: Literal["say", "tap", "follow"]
    person: int
    chat: Literal["group", "private"]
    # The text, the callback data or the URL.
    value: str
    # The message tapped or replied to.
    serial: int | None = None


class Connection:
    def __init__(self, socket: web.WebSocketResponse, family: Family) -> None:
        self._socket = socket
        self._family = family
        self._sent: list[Json] = []

    async def serve(self) -> None:
        words = self._family.words
        wording = {key: words(key) for key in static_keys()}
        await self._send({"words": wording, "language": words.language, "languages": languages()})
        tasks = {asyncio.create_task(self._show_changes())}
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    task = asyncio.create_task(self._answer(frame.data))
                    tasks.add(task)
                    task.add_done_callback(tasks.discard)
        finally:
            for task in tasks:
                task.cancel()

    async def _show_changes(self) -> None:
        def changed() -> list[Json] | None:
            now = phones(self._family)
            return now if now != self._sent else None

        while True:
            self._sent = await self._family.group.world.until(changed, within=None)
            await self._send({"phones": self._sent})

    async def _answer(self, frame: str) -> None:
        try:
            action = msgspec.json.decode(frame, type=Action)
        except msgspec.DecodeError as error:
            await self._send({"error": str(error)})
            return
        try:
            outcome = await self._act(action)
        except Unanswered:
            outcome = {"text": self._family.words("playground-no-answer")}
        except ValueError as error:
            outcome = {"error": str(error)}
        await self._send({"ticket": action.ticket, **outcome})

    async def _act(self, action: Action) -> Json:
        group, people = self._family.group, self._family.people
        if action.person not in range(len(people)):
            raise ValueError(f"no phone number {action.person}")
        person = people[action.person]
        chat = group if action.chat == "group" else person.private
        message = _on_screen(person, chat, action.serial)
        if action.verb == "say":
            person.say(chat, action.value, reply_to=message)
            return {}
        if action.verb == "follow":
            if not deep_link(action.value, person.world.bot_username):
                return {"text": self._family.words("playground-outside-link", url=action.value)}
            return {"open": "group" if person.follow(action.value, group) is group else "private"}
        if message is None:
            return {}
        # The page may be an edit behind, so its button need not be on the message any more.
        return msgspec.structs.asdict(await person.forge(message, action.value))

    async def _send(self, event: Json) -> None:
        # A page that has just been closed ends the connection in `serve`.
        with contextlib.suppress(ConnectionError):
            await self._socket.send_str(msgspec.json.encode(event).decode())


@cache
def static_keys() -> frozenset[str]:
    """The keys of the words that the page's own files ask for."""
    files = resources.files("tgbot.playground.page").joinpath("static").iterdir()
    ours = [file for file in files if re.fullmatch(r"\w+\.(html|js)", file.name)]  # A Mac adds ._NAME.js.
    source = "".join(file.read_text("utf-8") for file in ours)
    return frozenset(re.findall(r'"(playground-[a-z-]+)"', source))


def _on_screen(person: Person, chat: Chat, serial: int | None) -> Message | None:
    return next((message for message in person.sees(chat) if message.serial == serial), None)
