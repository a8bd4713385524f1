"""Sends, edits and deletes, within budget. Whatever goes wrong is raised as a `Trouble`."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace
from telegram import Bot, ChatMember, Message
from telegram.error import TelegramError

from tgbot.gateway import calls
from tgbot.gateway.budgets import Budgets, Charge
from tgbot.gateway.photos import Photos
from tgbot.gateway.troubles import Blocked, Glitch, Gone, Rejected, Trouble, Unchanged, Wait, trouble_of
from tgbot.messages import Posted
from tgbot.metrics import Metrics
from tgbot.model import TableKey
from tgbot.screens.screen import Screen, Toast
from tgbot.store.base import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

QUICK_ATTEMPTS = 3
RECHECK_EPHEMERALS = 3600


class Gateway:
    def __init__(self, bot: Bot, store: Store, metrics: Metrics, time_scale: float) -> None:
        self.bot = bot
        self.time_scale = time_scale
        self.budgets = Budgets(store, time_scale)
        self._photos = Photos(time_scale)
        self._metrics = metrics
        self._no_ephemerals_until = 0.0

    async def send(self, to: TableKey, screen: Screen, charge: Charge) -> Posted:
        return await self._send(to, screen, charge, None)

    async def send_ephemeral(
        self, to: TableKey, user: int, tap_id: str, cover: Screen, charge: Charge
    ) -> Posted:
        """Send a harmless screen for one user's eyes, to be edited into their hand.

        An older server ignores the parameter and shows the message to everyone, so cards never go in a send.
        """
        if time.monotonic() < self._no_ephemerals_until:
            raise Rejected
        message = await self._send(to, cover, charge, {"receiver_user_id": user, "callback_query_id": tap_id})
        if message.receiver == user:
            return message
        log.warning("This Bot API server has no ephemeral messages; players get their cards in private chat")
        self._no_ephemerals_until = time.monotonic() + RECHECK_EPHEMERALS
        with suppress(Trouble):
            await self.delete(message)
            await self.budgets.spend(to.chat, Charge.REPLY)
        raise Rejected

    async def edit(self, message: Posted, screen: Screen, charge: Charge) -> Posted:
        has_photo = message.photo

        async def attempt(photo: calls.Photo) -> Message | None:
            nonlocal has_photo
            if message.photo and photo is None:
                raise Gone  # A photo cannot turn into text, and an outdated picture would mislead.
            has_photo = photo is not None
            with suppress(Unchanged):
                return await self._write(
                    message.chat, charge, lambda: calls.edit(self.bot, message, screen, photo)
                )
            return None

        await self._with_picture(message.chat, screen, attempt)
        return replace(message, photo=has_photo)

    async def edit_caption(self, message: Posted, screen: Screen, charge: Charge) -> None:
        """For a message that has the screen's picture already."""
        with suppress(Unchanged):
            await self._write(message.chat, charge, lambda: calls.edit_caption(self.bot, message, screen))

    async def delete(self, message: Posted) -> None:
        """After 48 hours a message cannot be deleted, and only loses its buttons."""
        try:
            await self.call(calls.delete(self.bot, message))
        except Gone:
            pass
        except Rejected:
            await self.remove_buttons(message, Charge.REPLY)

    async def remove_buttons(self, message: Posted, charge: Charge) -> None:
        with suppress(Gone, Unchanged, Rejected):
            await self._write(message.chat, charge, lambda: calls.remove_buttons(self.bot, message))

    async def toast(self, tap_id: str, toast: Toast) -> None:
        """An answer that comes too late is of no use, so trouble ends here."""
        with suppress(Trouble):
            await self.insist(
                lambda: self.bot.answer_callback_query(
                    tap_id, toast.text or None, toast.alert or None, toast.url
                )
            )

    async def is_admin(self, chat: int, user: int) -> bool:
        member = await self._member(chat, user)
        return member is not None and member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def is_member(self, chat: int, user: int) -> bool:
        member = await self._member(chat, user)
        return member is not None and is_present(member)

    async def call(self, request: Awaitable[T]) -> T:
        try:
            return await request
        except TelegramError as error:
            trouble = trouble_of(error, self.time_scale)
        if not isinstance(trouble, Unchanged):
            self._metrics.count("api_errors")
            log.debug("Telegram: %s", type(trouble).__name__)
        raise trouble

    async def insist(self, request: Callable[[], Awaitable[T]]) -> T:
        """Make a call that is safe to repeat, through a glitch or a short 429."""
        for attempt in range(1, QUICK_ATTEMPTS):
            try:
                return await self.call(request())
            except Glitch:
                await asyncio.sleep(0.3 * attempt * self.time_scale)
            except Wait as wait:
                await asyncio.sleep(wait.seconds)
        return await self.call(request())

    def close(self) -> None:
        self._photos.close()

    async def _member(self, chat: int, user: int) -> ChatMember | None:
        with suppress(Blocked, Gone, Rejected):
            return await self.insist(lambda: self.bot.get_chat_member(chat, user))
        return None

    async def _send(
        self, to: TableKey, screen: Screen, charge: Charge, ephemeral: dict[str, Any] | None
    ) -> Posted:
        async def attempt(photo: calls.Photo) -> Message:
            return await self._write(
                to.chat, charge, lambda: calls.send(self.bot, to, screen, photo, ephemeral)
            )

        return calls.posted(await self._with_picture(to.chat, screen, attempt))

    async def _write(self, chat: int, charge: Charge, request: Callable[[], Awaitable[T]]) -> T:
        await self.budgets.spend(chat, charge)
        try:
            return await self.call(request())
        except Wait as wait:
            await self.budgets.hold(chat, wait.seconds)
            raise

    async def _with_picture(
        self, chat: int, screen: Screen, attempt: Callable[[calls.Photo], Awaitable[T]]
    ) -> T:
        """Try the file_id, then an upload, then text alone."""
        scene, photo = screen.scene, await self._photos.photo(chat, screen.scene)
        if scene is None or photo is None:
            return await attempt(None)
        try:
            result = await attempt(photo)
        except Glitch:
            self._photos.strike(chat)
            raise
        except Rejected:
            if isinstance(photo, str):
                self._photos.forget(scene)
                return await self._with_picture(chat, screen, attempt)
            return await self._without_picture(chat, attempt)
        sizes = result.photo if isinstance(result, Message) else ()
        self._photos.arrived(chat, scene, sizes[-1].file_id if sizes else None)
        return result

    async def _without_picture(self, chat: int, attempt: Callable[[calls.Photo], Awaitable[T]]) -> T:
        """Unless the text is rejected too, the picture was to blame."""
        try:
            result = await attempt(None)
        except (Gone, Wait):
            self._photos.rest(chat)
            raise
        self._photos.rest(chat)
        return result


def is_present(member: ChatMember) -> bool:
    """A restricted user may be in the group or out of it."""
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)
