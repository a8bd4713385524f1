"""Bots that only answer a tap and edit one line, with no game and no store.

Each runs in a process of its own: python -m benchmarks.taps.yardsticks KIND CONCURRENT_UPDATES
"""

import sys
from typing import Literal, TypeAlias

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

from tgbot.common.config import Config, load_config
from tgbot.delivery.transport import Transport

Kind: TypeAlias = Literal["stock", "our-transport"]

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


if __name__ == "__main__":
    kind, concurrent_updates = sys.argv[1:]
    run_ptb(load_config(), int(concurrent_updates), our_transport=kind == "our-transport")
