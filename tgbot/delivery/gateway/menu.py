"""One chat's own command menu. Without it, Telegram goes by each phone's language."""

from contextlib import suppress

from telegram import BotCommandScopeChat

from tgbot.common.words import Words
from tgbot.delivery.gateway.errors import CallError
from tgbot.delivery.gateway.gateway import Gateway
from tgbot.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS, menu
from tgbot.table.model import is_group


async def follow(gateway: Gateway, chat: int, words: Words) -> None:
    commands = menu(words, GROUP_COMMANDS if is_group(chat) else PRIVATE_COMMANDS)
    with suppress(CallError):
        await gateway.insist(
            "set the menu", lambda: gateway.bot.set_my_commands(commands, BotCommandScopeChat(chat))
        )


async def reset(gateway: Gateway, chat: int) -> None:
    with suppress(CallError):
        await gateway.insist(
            "reset the menu", lambda: gateway.bot.delete_my_commands(BotCommandScopeChat(chat))
        )
