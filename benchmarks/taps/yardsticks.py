"""Bots that only answer a tap and edit one line, with no game and no store.

Each runs in a process of its own: python -m benchmarks.taps.yardsticks KIND CONCURRENT_UPDATES
"""

import asyncio
import sys
from typing import Any, Literal, TypeAlias

import aiohttp
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

from tgbot.common.config import Config, load_config
from tgbot.delivery.transport import Transport

Kind: TypeAlias = Literal["stock", "our-transport", "bare"]

KEYBOARD = InlineKeyboardMarkup([[InlineKeyboardButton("Tap", callback_data="tap")]])


async def start(update: Update, _: object) -> None:
    await update.message.reply_text("No taps yet", reply_markup=KEYBOARD)


async def tap(update: Update, _: object) -> None:
    await update.callback_query.answer()
    await update.callback_query.edit_message_text(f"Tap {update.update_id}", reply_markup=KEYBOARD)


def run_ptb(config: Config, concurrent_updates: int, *, our_transport: bool) -> None:
    builder = Application.builder().token(config.bot_token.get_secret_value())
    builder.base_url(f"{config.bot_api_url}/bot").concurrent_updates(concurrent_updates)
    if our_transport:
        builder.request(Transport()).get_updates_request(Transport())
    application = builder.build()
    application.add_handlers([CommandHandler("start", start), CallbackQueryHandler(tap)])
    application.run_polling()


async def run_bare(config: Config) -> None:
    """The same calls with no library in between, to find how fast the stand-in can go."""
    root = f"{config.bot_api_url}/bot{config.bot_token.get_secret_value()}"
    keyboard = KEYBOARD.to_dict()

    async def call(method: str, **parameters: object) -> Any:
        async with session.post(f"{root}/{method}", json=parameters) as response:
            return (await response.json())["result"]

    async def handle(update: dict[str, Any]) -> None:
        query = update.get("callback_query")
        message = (query or update)["message"]
        content = {"chat_id": message["chat"]["id"], "text": f"Tap {update['update_id']}"}
        if query:
            await call("answerCallbackQuery", callback_query_id=query["id"])
            await call("editMessageText", message_id=message["message_id"], reply_markup=keyboard, **content)
        else:
            await call("sendMessage", reply_markup=keyboard, **content)

    connector, offset = aiohttp.TCPConnector(limit=0), 0
    async with aiohttp.ClientSession(connector=connector) as session, asyncio.TaskGroup() as handling:
        while True:
            for update in await call("getUpdates", offset=offset, timeout=25):
                handling.create_task(handle(update))
                offset = update["update_id"] + 1


if __name__ == "__main__":
    kind, concurrent_updates = sys.argv[1:]
    if kind == "bare":
        asyncio.run(run_bare(load_config()))
    else:
        run_ptb(load_config(), int(concurrent_updates), our_transport=kind == "our-transport")
