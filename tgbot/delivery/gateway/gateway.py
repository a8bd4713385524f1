"""Sends, edits and deletes, within budget. Whatever goes wrong is raised as a `CallError`."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from cachetools import TTLCache
from msgspec.structs import replace
from telegram import Bot, Message
from telegram.error import TelegramError

from tgbot.common.config import Config
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks
from tgbot.delivery import received
from tgbot.delivery.gateway import calls
from tgbot.delivery.gateway.budgets import REPLY, Budgets, Charge, Terms
from tgbot.delivery.gateway.calls import Media
from tgbot.delivery.gateway.errors import (
    Blocked,
    CallError,
    Glitch,
    Gone,
    Moved,
    NoSuchTopic,
    Rejected,
    TopicClosed,
    Unchanged,
    Wait,
    call_error,
)
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.gateway.file_ids import FileIds
from tgbot.delivery.gateway.refusals import RefusalLog
from tgbot.delivery.gateway.uploads import Outgoing, Place, Uploads
from tgbot.messages.state import Posted
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.store.base import Store
from tgbot.table.model import TableKey

log = logging.getLogger(__name__)

T = TypeVar("T")

QUICK_ATTEMPTS = 3
RECHECK_EPHEMERALS = 3600
SLOW_CALL = 2.5
"""Seconds beyond its upload after which a call is taken to have slept through a flood wait."""
SLOWEST_UPLINK = 20_000
"""An upload may be as slow as this many bytes a second."""


class Gateway:
    def __init__(
        self, bot: Bot, store: Store, facts: Facts, config: Config, metrics: Metrics, tasks: Tasks
    ) -> None:
        self.bot = bot
        self.facts = facts
        self.time_scale = config.time_scale
        self.budgets = Budgets(store, config.time_scale, config.messages_a_second)
        self._file_ids = FileIds(bot, store, tasks)
        self._uploads = Uploads(self._file_ids, facts, tasks, config.time_scale)
        self._refusals = RefusalLog()
        self._metrics = metrics
        self._no_ephemerals_until = 0.0
        self._slowed: TTLCache[int, None] = TTLCache(1000, SLOW_CALL)

    async def send(self, to: TableKey, screen: Screen, terms: Terms, *, silent: bool = False) -> Posted:
        return await self._send(Place(to.chat, 0), to, screen, terms, disable_notification=silent or None)

    async def send_ephemeral(
        self, to: TableKey, user: int, tap_id: str, cover: Screen, terms: Terms
    ) -> Posted:
        """Send a harmless screen for one user's eyes, to be edited into their hand.

        An older server ignores the parameter and shows the message to everyone, so cards never go in a send.
        """
        if time.monotonic() < self._no_ephemerals_until:
            raise Rejected
        ephemeral = {"ephemeral_message_parameters": {"receiver_user_id": user, "callback_query_id": tap_id}}
        message = await self._send(Place(to.chat, user), to, cover, terms, api_kwargs=ephemeral)
        if message.receiver == user:
            return message
        log.warning("This Bot API server has no ephemeral messages; players get their cards in private chat")
        self._no_ephemerals_until = time.monotonic() + RECHECK_EPHEMERALS
        with suppress(CallError):
            await self.delete(message)
            await self.budgets.spend(to.chat, 0, REPLY)
        raise Rejected

    async def edit(self, message: Posted, screen: Screen, terms: Terms) -> Posted:
        """Raises Gone, or Rejected, if only a new message will do."""
        place = Place(message.chat, message.receiver)
        write = self._writer(place, terms, "edit")
        tried: list[bool] = []

        async def attempt(media: Media | None) -> Message | None:
            if message.photo and not media and not tried:
                raise Gone
            tried.append(media is not None)
            with suppress(Unchanged):
                if media or not message.photo:
                    return await write(lambda: calls.edit(self.bot, message, screen, media), media)
                # This only finds out whether the picture was at fault, or the message.
                await write(lambda: calls.edit_caption(self.bot, message, screen), None)
            return None

        await self._uploads.show(
            Outgoing(place, screen, attempt, terms, message if message.receiver else None)
        )
        if message.photo and not tried[-1]:
            raise Gone  # A picture cannot turn into text, and an outdated one would mislead.
        return replace(message, photo=tried[-1])

    async def edit_caption(self, message: Posted, screen: Screen, terms: Terms) -> None:
        """Edit a message that has the screen's picture already."""
        write = self._writer(Place(message.chat, message.receiver), terms, "edit")
        with suppress(Unchanged):
            await write(lambda: calls.edit_caption(self.bot, message, screen), None)

    async def delete(self, message: Posted) -> None:
        """After 48 hours a message cannot be deleted, and only loses its buttons."""
        write = self._writer(
            Place(message.chat, message.receiver), Terms(Charge.FREE, urgent=False), "delete"
        )
        try:
            await write(lambda: calls.delete(self.bot, message), None)
        except Gone:
            pass
        except Rejected:
            await self.remove_buttons(message, Charge.FREE if message.receiver else Charge.REPLY)

    async def remove_buttons(self, message: Posted, charge: Charge) -> None:
        write = self._writer(Place(message.chat, message.receiver), Terms(charge, urgent=False), "edit")
        with suppress(Gone, Unchanged, Rejected):
            await write(lambda: calls.remove_buttons(self.bot, message), None)

    async def toast(self, tap_id: str, toast: Toast) -> None:
        """An answer that comes too late is of no use, so a failure is not raised."""
        with suppress(CallError):
            await self.insist("answer a tap", lambda: calls.answer(self.bot, tap_id, toast))

    async def is_admin(self, chat: int, user: int) -> bool:
        """Telegram lists a group's admins for any bot, though it may not tell of one member."""
        with suppress(Blocked, Gone, Rejected):
            admins = await self.insist(
                "list a group's admins", lambda: self.bot.get_chat_administrators(chat)
            )
            return any(admin.user.id == user for admin in admins)
        return False

    async def is_member(self, chat: int, user: int) -> bool | None:
        """Returns None if Telegram will not say."""
        with suppress(Blocked, Gone, Rejected):
            return received.is_present(
                await self.insist("tell of a member", lambda: self.bot.get_chat_member(chat, user))
            )
        return None

    async def new_id_of(self, group: int) -> int | None:
        """The id of the supergroup that this group has become. getChat would not tell."""
        try:
            await self._call("list a group's admins", self.bot.get_chat_administrators(group, read_timeout=3))
        except Moved as moved:
            return moved.chat
        except (Blocked, Gone, Rejected):
            pass
        return None

    def note_tapped(self, message: Message) -> None:
        """An ephemeral edit returns no message, so only a tap shows what Telegram made of its picture."""
        self._file_ids.note_tapped(message)
        self._uploads.check_width(message)

    def was_slow(self, chat: int) -> bool:
        """Whether a call to this chat has just taken as long as a flood wait would."""
        return chat in self._slowed

    async def insist(self, purpose: str, request: Callable[[], Awaitable[T]]) -> T:
        """Make a call that is safe to repeat, through a glitch or a short 429."""
        for attempt in range(1, QUICK_ATTEMPTS):
            try:
                return await self._call(purpose, request())
            except Glitch:
                await asyncio.sleep(0.3 * attempt * self.time_scale)
            except Wait as wait:
                await asyncio.sleep(wait.seconds)
        return await self._call(purpose, request())

    def close(self) -> None:
        self._uploads.close()

    async def _send(self, place: Place, to: TableKey, screen: Screen, terms: Terms, **options: Any) -> Posted:
        write = self._writer(place, terms, "send")

        async def attempt(media: Media | None) -> Message | None:
            try:
                return await write(lambda: calls.send(self.bot, to, screen, media, **options), media)
            except (TopicClosed, NoSuchTopic) as failure:
                # Whoever deletes a topic wants no more of its game.
                if to.topic <= 0 or (isinstance(failure, NoSuchTopic) and await self._has_topics(to.chat)):
                    raise
            return await write(
                lambda: calls.send(self.bot, TableKey(to.chat), screen, media, **options), media
            )

        message = await self._uploads.show(Outgoing(place, screen, attempt, terms))
        assert message is not None
        return received.posted(message)

    async def _has_topics(self, chat: int) -> bool:
        return bool((await self._call("tell of a chat", self.bot.get_chat(chat))).is_forum)

    def _writer(
        self, place: Place, terms: Terms, verb: str
    ) -> Callable[[Callable[[], Awaitable[Message | None]], Media | None], Awaitable[Message | None]]:
        """Makes the attempts at one write. They are charged once, since only the last takes effect."""
        is_paid = False
        purpose = f"{verb} {'an ephemeral' if place.receiver else 'a'} message"

        async def write(
            request: Callable[[], Awaitable[Message | None]], media: Media | None
        ) -> Message | None:
            nonlocal is_paid
            if not is_paid:
                await self.budgets.spend(place.chat, place.receiver, terms)
                is_paid = True
            uploaded = len(media.content) if media else 0
            slow_from = time.monotonic() + SLOW_CALL + uploaded / SLOWEST_UPLINK
            try:
                result = await self._call(purpose, request())
            except Wait as wait:
                await self.budgets.hold(place.chat, wait.seconds)
                raise
            if time.monotonic() > slow_from:
                self._slowed[place.chat] = None
            return result

        return write

    async def _call(self, purpose: str, request: Awaitable[T]) -> T:
        try:
            return await request
        except TelegramError as error:
            failure = call_error(error, self.time_scale)
            if not isinstance(failure, Unchanged):
                self._metrics.count("api_errors")
                self._refusals.note(purpose, error)
        raise failure
