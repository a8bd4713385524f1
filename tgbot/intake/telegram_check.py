"""A health check: Telegram answers, takes our token, and sends updates where we expect them."""

import asyncio
import math
import time

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

ANSWER_LASTS = 2.0
"""An answer is reused for so many seconds, since anyone may ask /healthz as often as they like."""
TIMEOUT = 3.0


class TelegramCheck:
    def __init__(self, bot: Bot, webhook_url: str | None) -> None:
        self._bot = bot
        self._webhook_url = webhook_url or ""
        self._asking = asyncio.Lock()
        self._asked = -math.inf
        self._is_good = False

    async def is_good(self) -> bool:
        async with self._asking:
            if time.monotonic() - self._asked > ANSWER_LASTS:
                try:
                    info = await self._bot.get_webhook_info(read_timeout=TIMEOUT)
                    self._is_good = info.url == self._webhook_url
                except RetryAfter:
                    pass  # A 429 tells nothing about the token or the webhook.
                except TelegramError:
                    self._is_good = False
                self._asked = time.monotonic()
        return self._is_good
