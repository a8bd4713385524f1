"""The host may give the bot a new username at any time, and Telegram does not tell the bot."""

from telegram import Update

from tgbot.delivery.gateway import profile
from tgbot.handlers.context import Context

CHECKS_A_MINUTE = 6
"""A group's commands for other bots can reach us too."""


async def check(update: Update, context: Context) -> None:
    """Runs before a command's handler, which passes over a command that names another bot."""
    assert update.message is not None
    named = (update.message.text or "").split()[0].partition("@")[2]
    is_unknown = named and named.lower() != context.bot.username.lower()
    if is_unknown and await context.services.gateway.budgets.allows("username", CHECKS_A_MINUTE):
        await profile.read_username(context.bot)
