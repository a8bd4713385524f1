"""Screens as calls of `telegram.Bot`.

python-telegram-bot 22.8 does not know ephemeral messages, so those use `api_kwargs` and `do_api_request`.
"""

from typing import Any, NamedTuple

from telegram import (
    Bot,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaAnimation,
    InputMediaPhoto,
    Message,
)
from telegram.constants import ParseMode

from tgbot.messages.state import Posted
from tgbot.screens.screen import Screen, Toast
from tgbot.table.model import TableKey


class Media(NamedTuple):
    content: str | bytes
    """A file_id or an upload."""
    moving: bool

    @property
    def filename(self) -> str:
        """Telegram tells an upload's type by its name."""
        return "picture.gif" if self.moving else "picture.jpg"


async def send(bot: Bot, to: TableKey, screen: Screen, media: Media | None, **options: Any) -> Message:
    question = (
        ForceReply(selective=True, input_field_placeholder=screen.asks_for) if screen.asks_for else None
    )
    options |= {
        "message_thread_id": to.topic if to.topic > 0 else None,
        "reply_markup": question or _keyboard(screen),
    }
    if media is None:
        return await bot.send_message(to.chat, **_text(screen), **options)
    send_media = bot.send_animation if media.moving else bot.send_photo
    return await send_media(to.chat, media.content, filename=media.filename, **_caption(screen), **options)


async def edit(bot: Bot, message: Posted, screen: Screen, media: Media | None) -> Message | None:
    """Returns the edited message, unless it is ephemeral: Telegram then only says that the edit is taken."""
    content: dict[str, Any] = {"reply_markup": _keyboard(screen)}
    if media is None:
        content |= _text(screen)
    else:
        kind = InputMediaAnimation if media.moving else InputMediaPhoto
        content["media"] = kind(media.content, filename=media.filename, **_caption(screen))
    if message.receiver:
        await _ephemeral(bot, f"editEphemeralMessage{'Media' if media else 'Text'}", message, **content)
        return None
    edit_message = bot.edit_message_media if media else bot.edit_message_text
    edited = await edit_message(chat_id=message.chat, message_id=message.id, **content)
    return edited if isinstance(edited, Message) else None


async def edit_caption(bot: Bot, message: Posted, screen: Screen) -> None:
    content = {"reply_markup": _keyboard(screen), **_caption(screen)}
    if message.receiver:
        await _ephemeral(bot, "editEphemeralMessageCaption", message, **content)
    else:
        await bot.edit_message_caption(message.chat, message.id, **content)


async def remove_buttons(bot: Bot, message: Posted) -> None:
    if message.receiver:
        await _ephemeral(bot, "editEphemeralMessageReplyMarkup", message)
    else:
        await bot.edit_message_reply_markup(message.chat, message.id)


async def delete(bot: Bot, message: Posted) -> None:
    if message.receiver:
        await _ephemeral(bot, "deleteEphemeralMessage", message)
    else:
        await bot.delete_message(message.chat, message.id)


async def answer(bot: Bot, tap_id: str, toast: Toast) -> None:
    await bot.answer_callback_query(tap_id, toast.text or None, toast.alert or None, toast.url)


async def _ephemeral(bot: Bot, method: str, message: Posted, **content: object) -> None:
    target = {
        "chat_id": message.chat,
        "receiver_user_id": message.receiver,
        "ephemeral_message_id": message.id,
    }
    await bot.do_api_request(method, target | content)


def _text(screen: Screen) -> dict[str, Any]:
    return {"text": str(screen.caption_alone), "parse_mode": ParseMode.HTML}


def _caption(screen: Screen) -> dict[str, Any]:
    """The caption goes above the picture, so that the cards stand right over their buttons."""
    return {"caption": str(screen.caption), "parse_mode": ParseMode.HTML, "show_caption_above_media": True}


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(each.label, each.url, each.data, style=each.style) for each in row]
        for row in screen.keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
