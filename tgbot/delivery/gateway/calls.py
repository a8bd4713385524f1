"""Screens as Bot API calls.

They bypass python-telegram-bot, which does not know ephemeral messages and would post them for everyone.
"""

from typing import Any, NamedTuple, TypeAlias

import msgspec
from telegram import Bot
from telegram.error import NetworkError

from tgbot.delivery.botapi import BotMessage
from tgbot.delivery.transport import Transport, Upload
from tgbot.messages import Posted
from tgbot.screens.screen import Screen, Toast
from tgbot.table.model import TableKey

_Uploads: TypeAlias = dict[str, Upload] | None


class Media(NamedTuple):
    content: str | bytes
    """A file_id or an upload."""
    moving: bool

    @property
    def kind(self) -> str:
        return "animation" if self.moving else "photo"

    def uploads(self, field: str) -> dict[str, Upload]:
        if isinstance(self.content, str):
            return {}
        # Telegram tells a file's type by its name.
        name, kind = ("picture.gif", "image/gif") if self.moving else ("picture.jpg", "image/jpeg")
        return {field: Upload(name, self.content, kind)}


class _Key(msgspec.Struct, omit_defaults=True):
    text: str
    callback_data: str | None = None
    style: str | None = None
    url: str | None = None


class Calls:
    def __init__(self, bot: Bot) -> None:
        assert isinstance(bot.request, Transport)
        self._transport = bot.request
        self._url = bot.base_url

    async def send(
        self, to: TableKey, screen: Screen, media: Media | None, ephemeral: dict[str, Any] | None
    ) -> BotMessage:
        content = {"chat_id": to.chat, **_markup(screen)}
        content |= _given(message_thread_id=max(to.topic, 0), ephemeral_message_parameters=ephemeral)
        if media is None:
            return _echo(await self._call("sendMessage", content | _text(screen)))
        if not (uploads := media.uploads(media.kind)):
            content[media.kind] = media.content
        return _echo(await self._call(f"send{media.kind.title()}", content | _caption(screen), uploads))

    async def edit(self, message: Posted, screen: Screen, media: Media | None) -> BotMessage | None:
        """Returns the message if it got a picture. Of an ephemeral one Telegram tells nothing."""
        if media is None:
            await self._change("editMessageText", message, _text(screen) | _markup(screen))
            return None
        uploads = media.uploads("picture")
        source = "attach://picture" if uploads else media.content
        content = {"media": {"type": media.kind, "media": source, **_caption(screen)}, **_markup(screen)}
        answer = await self._change("editMessageMedia", message, content, uploads)
        return None if message.receiver else _echo(answer)

    async def edit_caption(self, message: Posted, screen: Screen) -> None:
        await self._change("editMessageCaption", message, _caption(screen) | _markup(screen))

    async def delete(self, message: Posted) -> None:
        await self._change("deleteMessage", message, {})

    async def remove_buttons(self, message: Posted) -> None:
        await self._change("editMessageReplyMarkup", message, {})

    async def answer(self, tap_id: str, toast: Toast) -> None:
        content = _given(callback_query_id=tap_id, text=toast.text, show_alert=toast.alert, url=toast.url)
        await self._call("answerCallbackQuery", content)

    async def _change(
        self, method: str, message: Posted, content: dict[str, Any], uploads: _Uploads = None
    ) -> bytes:
        """Each of these methods has a twin for ephemeral messages."""
        target = {"chat_id": message.chat}
        if message.receiver:
            method = method.replace("Message", "EphemeralMessage")
            target |= {"receiver_user_id": message.receiver, "ephemeral_message_id": message.id}
        else:
            target["message_id"] = message.id
        return await self._call(method, target | content, uploads)

    async def _call(self, method: str, content: dict[str, Any], uploads: _Uploads = None) -> bytes:
        return await self._transport.call(f"{self._url}/{method}", content, uploads or {})


def _echo(answer: bytes) -> BotMessage:
    try:
        return msgspec.convert(Transport.parse_json_payload(answer).get("result"), BotMessage)
    except msgspec.ValidationError:
        raise NetworkError("The answer holds no message") from None


def _text(screen: Screen) -> dict[str, Any]:
    return {"text": str(screen.caption_alone), "parse_mode": "HTML"}


def _caption(screen: Screen) -> dict[str, Any]:
    """Above the picture, so that the cards stand right over their buttons."""
    return {"caption": str(screen.caption), "parse_mode": "HTML", "show_caption_above_media": True}


def _markup(screen: Screen) -> dict[str, Any]:
    if screen.asks_for:
        prompt = {"force_reply": True, "selective": True, "input_field_placeholder": screen.asks_for}
        return {"reply_markup": prompt}
    rows = [[_Key(each.label, each.data, each.style, each.url) for each in row] for row in screen.keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
