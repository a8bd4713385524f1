"""The bot's command menu and description, in every language."""

import logging
from functools import partial

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault

from tgbot.gateway.gateway import Gateway
from tgbot.gateway.troubles import Trouble
from tgbot.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS
from tgbot.words import FALLBACK, Words, languages

log = logging.getLogger(__name__)


async def publish(gateway: Gateway) -> None:
    bot = gateway.bot
    menus = ((BotCommandScopeDefault(), PRIVATE_COMMANDS), (BotCommandScopeAllGroupChats(), GROUP_COMMANDS))
    try:
        for language in languages():
            words = Words(language)
            code = None if language == FALLBACK else language[:2]  # The fallback is for everyone else.
            for scope, commands in menus:
                menu = [(command, words(f"command-{command}")) for command in commands]
                await gateway.insist(partial(bot.set_my_commands, menu, scope, code))
            await gateway.insist(partial(bot.set_my_description, words("bot-description"), code))
            await gateway.insist(partial(bot.set_my_short_description, words("bot-about"), code))
    except Trouble:
        log.warning("The command menu could not be set; the next start tries again")
