"""The bot as Telegram presents it: its settings, command menus, descriptions, picture and username."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from telegram import (
    Bot,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
    InputProfilePhotoStatic,
)
from telegram.error import TelegramError

from tgbot.common.words import FALLBACK, Words, languages
from tgbot.delivery.gateway.errors import CallError
from tgbot.delivery.gateway.gateway import Gateway
from tgbot.screens.pictures.avatar import avatar
from tgbot.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS, menu

log = logging.getLogger(__name__)

SETTINGS = {"can_join_groups": True, "has_topics_enabled": False, "callback_query_mode": "default"}
"""In any other `callback_query_mode`, a tap may come without its message."""
READ_USERNAME_EVERY = 60


async def publish(gateway: Gateway) -> None:
    await set_settings(gateway.bot)
    for part in (set_menus, set_descriptions, set_picture):
        try:
            await part(gateway)
        except CallError:
            log.warning("A part of the bot's profile could not be set; the next start tries again")


async def set_settings(bot: Bot) -> bool:
    """Returns False if that failed, as it does on a server older than Bot API 10.5."""
    try:
        await bot.do_api_request("setMySettings", dict(SETTINGS))
        await bot.get_me()
    except TelegramError:
        return False
    return True


async def set_menus(gateway: Gateway) -> None:
    """Telegram prefers the menu of the narrowest scope, so an older one there would hide ours."""
    bot = gateway.bot
    for code, words in _words_by_code().items():
        for scope, commands in (
            (BotCommandScopeDefault(), PRIVATE_COMMANDS),
            (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
            (BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
        ):
            await gateway.insist(
                "set the menu", partial(bot.set_my_commands, menu(words, commands), scope, code)
            )
        for_admins = BotCommandScopeAllChatAdministrators()
        await gateway.insist("reset the menu", partial(bot.delete_my_commands, for_admins, code))


async def set_descriptions(gateway: Gateway) -> None:
    bot = gateway.bot

    async def description(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def about(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    await _describe(gateway, "bot-description", description, bot.set_my_description)
    await _describe(gateway, "bot-about", about, bot.set_my_short_description)


async def set_picture(gateway: Gateway) -> None:
    """A picture that the host has chosen stays."""
    bot = gateway.bot
    photos = await gateway.insist("show the bot's picture", partial(bot.get_user_profile_photos, bot.id))
    if not photos.total_count:
        picture = InputProfilePhotoStatic(await asyncio.to_thread(avatar))
        await gateway.insist("set the bot's picture", partial(bot.set_my_profile_photo, picture))


async def follow_username(bot: Bot) -> None:
    """The username is in the links that the bot gives out."""
    while True:
        await asyncio.sleep(READ_USERNAME_EVERY)
        await read_username(bot)


async def read_username(bot: Bot) -> None:
    with suppress(TelegramError):
        await bot.get_me(read_timeout=3)  # `Bot` keeps the answer.


async def _describe(
    gateway: Gateway,
    key: str,
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
) -> None:
    """A text that the host wrote stays. If it is the one for everyone, no translation of ours hides it."""
    texts = {code: words(key) for code, words in _words_by_code().items()}
    last_set = await gateway.facts.change(lambda facts, _: facts.descriptions.get(key, []))
    ours = {"", *texts.values(), *last_set}
    found = {code: await gateway.insist("tell the description", partial(read, code)) for code in texts}
    for code, text in texts.items():
        wanted = text if found[None] in ours else ""
        if found[code] in ours and found[code] != wanted:
            await gateway.insist("set the description", partial(write, wanted, code))
    await gateway.facts.change(lambda facts, _: facts.descriptions.update({key: [*texts.values()]}))


def _words_by_code() -> dict[str | None, Words]:
    """Telegram takes only two-letter codes, so `pt` goes before `pt-BR`. None is for everyone else."""
    found: dict[str | None, Words] = {None: Words(FALLBACK)}
    for language in sorted(languages(), key=len):
        code = re.split("[-_]", language)[0].lower()
        if len(code) == 2 and code != FALLBACK:
            found.setdefault(code, Words(language))
    return found
