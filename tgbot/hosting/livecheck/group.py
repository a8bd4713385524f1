"""The check's messages in the host's group: a public guide and ephemeral ones, all removed afterwards."""

import io
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from PIL import Image
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, TelegramError

from tgbot.common.host import Phrase
from tgbot.hosting.livecheck.inbox import Inbox, Json
from tgbot.hosting.startup import insist
from tgbot.screens.pictures.canvas import WIDTH

SLOW_CALL = 30
"""Telegram sleeps through a short flood wait before it answers."""
CHECK_RIGHTS = Phrase("host-live-check-rights")


class Tap(NamedTuple):
    id: str
    user: int
    button: str
    message: Json


@dataclass(eq=False)
class Ephemeral:
    receiver: int
    id: int
    sent_at: float = field(default_factory=time.monotonic)
    has_picture: bool = False


class Group:
    def __init__(
        self, bot: Bot, inbox: Inbox, command: Json, code: str, say: Callable[[Phrase], None]
    ) -> None:
        self.bot = bot
        self.id: int = command["chat"]["id"]
        self.file_id = ""
        """The file id of the guide's picture."""
        self._topic = command.get("message_thread_id") if command.get("is_topic_message") else None
        self._inbox = inbox
        self._prefix = f"check:{code}:"
        self._say = say
        self._guide = 0
        self._public: list[int] = []
        self._ephemerals: list[Ephemeral] = []

    def keyboard(self, *buttons: str) -> InlineKeyboardMarkup | None:
        if not buttons:
            return None
        return InlineKeyboardMarkup.from_column(
            [
                InlineKeyboardButton(
                    str(Phrase(f"host-live-button-{name}")), callback_data=self._prefix + name
                )
                for name in buttons
            ]
        )

    async def guide(self, step: Phrase, *buttons: str) -> None:
        """Show the next step in the terminal and in the group."""
        self._say(step)
        if self._guide:
            await insist(partial(self.edit_guide, step, *buttons), CHECK_RIGHTS)
            return
        options: Json = {"message_thread_id": self._topic, "reply_markup": self.keyboard(*buttons)}
        send = partial(
            self.bot.send_photo, self.id, picture("teal"), str(step), read_timeout=SLOW_CALL, **options
        )
        sent = await insist(send, CHECK_RIGHTS)
        self._guide, self.file_id = sent.id, sent.photo[-1].file_id
        self._public.append(sent.id)

    async def edit_guide(self, step: Phrase, *buttons: str) -> None:
        try:
            await self.bot.edit_message_caption(
                self.id,
                self._guide,
                caption=str(step),
                reply_markup=self.keyboard(*buttons),
                read_timeout=SLOW_CALL,
            )
        except BadRequest as error:
            if "not modified" not in error.message:  # An earlier try worked, and its reply was lost.
                raise

    async def next_tap(self, *buttons: str, by: Callable[[int], bool]) -> Tap:
        """The tap is left unanswered. Others that come meanwhile are turned away."""

        def is_ours(update: Json) -> bool:
            return str(update.get("callback_query", {}).get("data")).startswith(self._prefix)

        while True:
            query = (await self._inbox.take(is_ours))["callback_query"]
            button = query["data"].removeprefix(self._prefix)
            tap = Tap(query["id"], query["from"]["id"], button, query.get("message", {}))
            if tap.button not in buttons:
                await self.answer(tap)
            elif not by(tap.user):
                await self.answer(tap, Phrase("host-live-wrong-phone"))
            else:
                return tap

    async def answer(self, tap: Tap, toast: Phrase | None = None) -> bool:
        try:
            return await self.bot.answer_callback_query(tap.id, str(toast) if toast else None)
        except TelegramError:
            return False

    async def send_ephemeral(self, tap: Tap, text: Phrase) -> Ephemeral | None:
        """Return None if the server posted the message for everyone."""
        aim = {"receiver_user_id": tap.user, "callback_query_id": tap.id}
        sent = await self.bot.send_message(
            self.id,
            str(text),
            message_thread_id=self._topic,
            read_timeout=SLOW_CALL,
            api_kwargs={"ephemeral_message_parameters": aim},
        )
        if "ephemeral_message_id" not in sent.api_kwargs:
            self._public.append(sent.id)
            return None
        self._ephemerals.append(Ephemeral(tap.user, sent.api_kwargs["ephemeral_message_id"]))
        return self._ephemerals[-1]

    async def send_photo(self, file_id: str) -> None:
        sent = await self.bot.send_photo(
            self.id, file_id, message_thread_id=self._topic, read_timeout=SLOW_CALL
        )
        self._public.append(sent.id)

    async def send_animation(self) -> int:
        """Post a GIF as wide as the game's, and return the width that the server gave it."""
        file = io.BytesIO()
        first, second = (Image.new("RGB", (WIDTH, WIDTH // 2), colour) for colour in ("teal", "gold"))
        first.save(file, "GIF", save_all=True, append_images=[second], duration=500, loop=0)
        sent = await self.bot.send_animation(
            self.id,
            file.getvalue(),
            filename="check.gif",
            message_thread_id=self._topic,
            read_timeout=SLOW_CALL,
        )
        self._public.append(sent.id)
        return sent.animation.width if sent.animation else 0

    async def edit_text(self, message: Ephemeral, text: Phrase, *buttons: str) -> None:
        markup = self.keyboard(*buttons)
        if message.has_picture:
            await self._call("editEphemeralMessageCaption", message, caption=str(text), reply_markup=markup)
        else:
            await self._call("editEphemeralMessageText", message, text=str(text), reply_markup=markup)

    async def edit_picture(self, message: Ephemeral, photo: str | bytes, text: Phrase) -> None:
        media = InputMediaPhoto(photo, str(text), parse_mode=None)
        await self._call("editEphemeralMessageMedia", message, media=media)
        message.has_picture = True

    async def delete(self, message: Ephemeral) -> None:
        await self._call("deleteEphemeralMessage", message)
        self._ephemerals.remove(message)

    async def clear(self) -> bool:
        """Remove the check's messages, and return whether all have gone."""
        for message in list(self._ephemerals):
            with suppress(TelegramError):
                await self.delete(message)
        for message_id in list(self._public):
            with suppress(TelegramError):
                await self.bot.delete_message(self.id, message_id)
                self._public.remove(message_id)
        return not self._ephemerals and not self._public

    async def _call(self, method: str, message: Ephemeral, **content: Any) -> None:
        address = {
            "chat_id": self.id,
            "receiver_user_id": message.receiver,
            "ephemeral_message_id": message.id,
        }
        await self.bot.do_api_request(method, address | content, read_timeout=SLOW_CALL)


def picture(colour: str) -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (480, 96), colour).save(file, "JPEG")
    return file.getvalue()
