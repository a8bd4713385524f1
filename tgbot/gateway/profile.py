"""The bot's command menu and description, in every language."""

import logging
from functools import partial

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault

from tgbot.gateway.gateway import Gateway
from tgbot.gateway.troubles import Trouble
from tgbot.records import LANGUAGES
from tgbot.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS
from tgbot.words import Words

log = logging.getLogger(__name__)


async def publish(gateway: Gateway) -> None:
    bot = gateway.bot
    menus = ((BotCommandScopeDefault(), PRIVATE_COMMANDS), (BotCommandScopeAllGroupChats(), GROUP_COMMANDS))
    try:
        for language in LANGUAGES:
            words = Words(language)
            code = None if language == "en" else language  # English is for everyone else.
            for scope, commands in menus:
                menu = [(command, words(f"command-{command}")) for command in commands]
                await gateway.insist(partial(bot.set_my_commands, menu, scope, code))
            await gateway.insist(partial(bot.set_my_description, words("bot-description"), code))
            await gateway.insist(partial(bot.set_my_short_description, words("bot-about"), code))
    except Trouble:
        log.warning("The command menu could not be set; the next start tries again")
