"""The bot's command menu and description, in every language, and its picture."""

import asyncio
import logging
import re
from functools import partial

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault, InputProfilePhotoStatic

from tgbot.common.words import FALLBACK, Words, languages
from tgbot.delivery.gateway.errors import CallError
from tgbot.delivery.gateway.gateway import Gateway
from tgbot.screens.pictures.avatar import avatar
from tgbot.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS, menu

log = logging.getLogger(__name__)


async def publish(gateway: Gateway) -> None:
    bot = gateway.bot
    menus = ((BotCommandScopeDefault(), PRIVATE_COMMANDS), (BotCommandScopeAllGroupChats(), GROUP_COMMANDS))
    try:
        for code, language in _by_code().items():
            words = Words(language)
            for scope, commands in menus:
                listed = menu(words, commands)
                await gateway.insist("set the menu", partial(bot.set_my_commands, listed, scope, code))
            await gateway.insist(
                "set the description", partial(bot.set_my_description, words("bot-description"), code)
            )
            await gateway.insist(
                "set the description", partial(bot.set_my_short_description, words("bot-about"), code)
            )
    except CallError:
        log.warning("The command menu could not be set; the next start tries again")


async def set_picture(gateway: Gateway) -> None:
    """A picture that the host has chosen stays."""
    bot = gateway.bot
    try:
        photos = await gateway.insist("show the bot's picture", partial(bot.get_user_profile_photos, bot.id))
        if not photos.total_count:
            picture = InputProfilePhotoStatic(await asyncio.to_thread(avatar))
            await gateway.insist("set the bot's picture", partial(bot.set_my_profile_photo, picture))
    except CallError:
        log.warning("The bot's picture could not be set; the next start tries again")


def _by_code() -> dict[str | None, str]:
    """Telegram takes only two-letter codes, so `pt` goes before `pt-BR`. None is for everyone else."""
    found: dict[str | None, str] = {None: FALLBACK}
    for language in sorted(languages(), key=len):
        code = re.split("[-_]", language)[0].lower()
        if len(code) == 2 and code != FALLBACK:
            found.setdefault(code, language)
    return found
