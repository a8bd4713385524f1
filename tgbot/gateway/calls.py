"""Screens as Bot API calls.

PTB does not know ephemeral messages, and its shortcuts would post them for everyone, so those calls are raw.
"""

from typing import Any, NamedTuple

from telegram import Bot, ForceReply, InputMediaAnimation, InputMediaPhoto, Message
from telegram.constants import ParseMode

from tgbot.messages import Posted
from tgbot.model import TableKey
from tgbot.screens.screen import Button, Screen

_GIF = "animation.gif"
"""Telegram tells an upload's type by its name."""


class Media(NamedTuple):
    content: str | bytes
    """A file_id or an upload."""
    moving: bool


def posted(message: Message) -> Posted:
    """How to reach a message again. All ephemeral ones have message_id 0."""
    extra, has_picture = message.api_kwargs, bool(message.photo or message.animation)
    if "ephemeral_message_id" in extra:
        receiver = extra["receiver_user"]["id"]
        return Posted(message.chat_id, extra["ephemeral_message_id"], receiver, has_picture)
    return Posted(message.chat_id, message.message_id, photo=has_picture)


def file_id(message: Message, *, moving: bool) -> str | None:
    if moving:
        return message.animation.file_id if message.animation else None
    return message.photo[-1].file_id if message.photo else None


async def send(
    bot: Bot, to: TableKey, screen: Screen, media: Media | None, ephemeral: dict[str, Any] | None
) -> Message:
    options = _options(screen, ephemeral_message_parameters=ephemeral)
    options["message_thread_id"] = to.topic if to.topic > 0 else None
    if media is None:
        return await bot.send_message(
            to.chat, str(screen.caption_alone), parse_mode=ParseMode.HTML, **options
        )
    if media.moving:
        return await bot.send_animation(to.chat, media.content, filename=_GIF, **_caption(screen), **options)
    return await bot.send_photo(to.chat, media.content, **_caption(screen), **options)


async def edit(bot: Bot, message: Posted, screen: Screen, media: Media | None) -> Message | None:
    """None for an ephemeral message, of which Telegram tells nothing."""
    if media is None:
        text: dict[str, Any] = {"text": str(screen.caption_alone), "parse_mode": ParseMode.HTML}
        if message.receiver:
            await _ephemeral(bot, "editEphemeralMessageText", message, **text, **_markup(screen))
        else:
            await bot.edit_message_text(
                chat_id=message.chat, message_id=message.id, **text, **_options(screen)
            )
        return None
    picture = (
        InputMediaAnimation(media.content, filename=_GIF, **_caption(screen))
        if media.moving
        else InputMediaPhoto(media.content, **_caption(screen))
    )
    if message.receiver:
        await _ephemeral(bot, "editEphemeralMessageMedia", message, media=picture, **_markup(screen))
        return None
    result = await bot.edit_message_media(picture, message.chat, message.id, **_options(screen))
    return result if isinstance(result, Message) else None


async def edit_caption(bot: Bot, message: Posted, screen: Screen) -> None:
    if message.receiver:
        await _ephemeral(bot, "editEphemeralMessageCaption", message, **_caption(screen), **_markup(screen))
    else:
        await bot.edit_message_caption(message.chat, message.id, **_caption(screen), **_options(screen))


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


def _caption(screen: Screen) -> dict[str, Any]:
    """Above the picture, so that the cards stand right over their buttons."""
    return {"caption": str(screen.caption), "parse_mode": ParseMode.HTML, "show_caption_above_media": True}


def _options(screen: Screen, **raw: object) -> dict[str, Any]:
    return {"api_kwargs": raw | _markup(screen)}


def _markup(screen: Screen) -> dict[str, Any]:
    """A keyboard goes as plain JSON: making and unmaking PTB's objects costs an eighth of a tap."""
    if screen.asks_for:
        return {"reply_markup": ForceReply(True, screen.asks_for)}
    rows = [[_key(button) for button in row] for row in screen.keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _key(button: Button) -> dict[str, str]:
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    return {name: value for name, value in fields.items() if value}
