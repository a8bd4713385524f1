"""A tiny bot on python-telegram-bot's stock polling, which uses each thing that the page can show."""

import io
from contextlib import asynccontextmanager

from PIL import Image
from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, MessageHandler, filters


def picture(colour="teal", size=(400, 240), format="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, format)
    return file.getvalue()


def animation(size=(400, 240)):
    file = io.BytesIO()
    first, second = (Image.new("RGB", size, colour) for colour in ("red", "blue"))
    first.save(file, "GIF", save_all=True, append_images=[second], duration=100, loop=0)
    return file.getvalue()


def keyboard(*rows):
    """Rows of buttons whose callback data is their label in lower case."""
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton(label, callback_data=label.lower()) for label in row] for row in rows]
    )


def counter_keys(count):
    plus = InlineKeyboardButton("➕ One more", callback_data=f"count:{count + 1}", style="primary")
    rest = keyboard(["Secret", "Alert", "Private"], ["Ask", "A label far too long for a phone"])
    return InlineKeyboardMarkup([[plus], *rest.inline_keyboard])


async def greet(update, context):
    await update.effective_chat.send_message(f"Hello, {update.effective_user.language_code}! Try /count")


async def start(update, context):
    await update.effective_chat.send_message(f"Started with {context.args}")


async def count(update, context):
    await update.effective_chat.send_photo(
        picture(), "Count: <b>0</b>", parse_mode="HTML", reply_markup=counter_keys(0)
    )


async def echo(update, context):
    await update.effective_chat.send_message(f"You said {update.message.text}")


async def tapped(update, context):
    query, chat = update.callback_query, update.effective_chat
    match query.data.split(":"):
        case ["count", number]:
            media = InputMediaPhoto(picture("orchid"), f"Count: <b>{number}</b>", parse_mode="HTML")
            await query.edit_message_media(media, counter_keys(int(number)))
            await query.answer(f"Now {number}")
        case ["secret"]:
            aim = {"receiver_user_id": query.from_user.id, "callback_query_id": query.id}
            await chat.send_message("A secret", api_kwargs={"ephemeral_message_parameters": aim})
            await query.answer()
        case ["alert"]:
            await query.answer("Careful!", show_alert=True)
        case ["private"]:
            await query.answer(url=f"https://t.me/{context.bot.username}?start=hello")
        case ["ask"]:
            force = ForceReply(selective=True, input_field_placeholder="A colour")
            question = f"{query.from_user.mention_html()}, which colour?"
            await chat.send_message(question, parse_mode="HTML", reply_markup=force)
            await query.answer()


@asynccontextmanager
async def toy_bot(playground):
    app = Application.builder().token(playground.token).base_url(f"{playground.url}/bot").build()
    app.add_handlers(
        [
            MessageHandler(filters.StatusUpdate.NEW_CHAT_MEMBERS, greet),
            CommandHandler("start", start),
            CommandHandler("count", count),
            MessageHandler(filters.TEXT, echo),
            CallbackQueryHandler(tapped),
        ]
    )
    async with app:
        await app.bot.set_my_commands([("count", "Count together"), ("start", "Begin")])
        await app.bot.set_my_description("I count.")
        await app.start()
        await app.updater.start_polling()
        try:
            yield app
        finally:
            await app.updater.stop()
            await app.stop()
