"""Finds out, before polling starts, whether another copy of the bot is taking its updates.

The copy that is running stays, and the newer one stands down. Nothing here acknowledges an update.
"""

import asyncio
from http import HTTPStatus

import aiohttp
from telegram import Bot
from telegram.error import Conflict

from tgbot.intake.polling import get_updates
from tgbot.intake.web import WRONG_SECRET

LISTEN_FOR = 2
"""A poller whose request we cut off comes back well within this many seconds, and cuts off ours."""
OVERLAP = 75
"""Seconds for which a deploy may keep the old copy running beside the new one."""


async def is_running(bot: Bot) -> bool:
    if url := (await bot.get_webhook_info()).url:
        return await _answers_as_our_webhook(url)
    try:
        waiting = await get_updates(bot, LISTEN_FOR, limit=1)
        if not waiting:
            return False
        await asyncio.sleep(LISTEN_FOR)  # Another copy takes a waiting update meanwhile.
        return await get_updates(bot, 0, limit=1) != waiting
    except Conflict:
        return True


async def _answers_as_our_webhook(url: str) -> bool:
    """A webhook stays set after its bot has stopped, so only an answer shows that a copy is there."""
    try:
        async with aiohttp.request(
            "POST", url, allow_redirects=False, timeout=aiohttp.ClientTimeout(total=2 * LISTEN_FOR)
        ) as answer:
            return answer.status == HTTPStatus.FORBIDDEN and await answer.read() == WRONG_SECRET.encode()
    except (aiohttp.ClientError, TimeoutError):
        return False
