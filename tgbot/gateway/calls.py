"""Screens as Bot API calls.

PTB does not know ephemeral messages, and its shortcuts would post them for everyone, so those calls are raw.
"""

from typing import Any

from telegram import Bot, ForceReply, InputMediaPhoto, Message
from telegram.constants import ParseMode

from tgbot.messages import Posted
from tgbot.model import TableKey
from tgbot.screens.screen import Button, Screen

Photo = str | bytes | None


def posted(message: Message) -> Posted:
    """How to reach a message again. All ephemeral ones have message_id 0."""
    extra, has_photo = message.api_kwargs, bool(message.photo)
    if "ephemeral_message_id" in extra:
        return Posted(message.chat_id, extra["ephemeral_message_id"], extra["receiver_user"]["id"], has_photo)
    return Posted(message.chat_id, message.message_id, photo=has_photo)


async def send(
    bot: Bot, to: TableKey, screen: Screen, photo: Photo, ephemeral: dict[str, Any] | None
) -> Message:
    options: dict[str, Any] = {
        "message_thread_id": to.topic if to.topic > 0 else None,
        "parse_mode": ParseMode.HTML,
        "api_kwargs": {"ephemeral_message_parameters": ephemeral, **_markup(screen)},
    }
    if photo is None:
        return await bot.send_message(to.chat, str(screen.caption), **options)
    return await bot.send_photo(to.chat, photo, str(screen.caption), **options)


async def edit(bot: Bot, message: Posted, screen: Screen, photo: Photo) -> Message | None:
    text, markup = str(screen.caption), _markup(screen)
    media = None if photo is None else InputMediaPhoto(photo, text, ParseMode.HTML)
    if message.receiver:
        if media:
            await _ephemeral(bot, "editEphemeralMessageMedia", message, media=media, **markup)
        else:
            content = {"text": text, "parse_mode": ParseMode.HTML, **markup}
            await _ephemeral(bot, "editEphemeralMessageText", message, **content)
        return None
    if media:
        result = await bot.edit_message_media(media, message.chat, message.id, api_kwargs=markup)
    else:
        result = await bot.edit_message_text(
            text, message.chat, message.id, parse_mode=ParseMode.HTML, api_kwargs=markup
        )
    return result if isinstance(result, Message) else None


async def edit_caption(bot: Bot, message: Posted, screen: Screen) -> None:
    text, markup = str(screen.caption), _markup(screen)
    if message.receiver:
        content = {"caption": text, "parse_mode": ParseMode.HTML, **markup}
        await _ephemeral(bot, "editEphemeralMessageCaption", message, **content)
    else:
        await bot.edit_message_caption(
            message.chat, message.id, caption=text, parse_mode=ParseMode.HTML, api_kwargs=markup
        )


async def delete(bot: Bot, message: Posted) -> None:
    if message.receiver:
        await _ephemeral(bot, "deleteEphemeralMessage", message)
    else:
        await bot.delete_message(message.chat, message.id)


async def remove_buttons(bot: Bot, message: Posted) -> None:
    if message.receiver:
        await _ephemeral(bot, "editEphemeralMessageReplyMarkup", message)
    else:
        await bot.edit_message_reply_markup(message.chat, message.id)


async def _ephemeral(bot: Bot, method: str, message: Posted, **content: object) -> None:
    target = {
        "chat_id": message.chat,
        "receiver_user_id": message.receiver,
        "ephemeral_message_id": message.id,
    }
    await bot.do_api_request(method, target | content)


def _markup(screen: Screen) -> dict[str, Any]:
    """A keyboard goes as plain JSON: making and unmaking PTB's objects costs an eighth of a tap."""
    if screen.asks_for:
        return {"reply_markup": ForceReply(True, screen.asks_for)}
    rows = [[_key(button) for button in row] for row in screen.keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _key(button: Button) -> dict[str, str]:
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    return {name: value for name, value in fields.items() if value}
