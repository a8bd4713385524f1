"""The bot's connection to Telegram, whose speed all its requests share."""

import asyncio
import time

TURN = 4096
"""Requests take turns of so many bytes, so a short one is not held up by a long one."""


class Uplink:
    def __init__(self) -> None:
        self._free_at = 0.0

    async def carry(self, size: int, bits_a_second: float) -> None:
        # Counting from the planned end of each turn keeps late timers from slowing the link.
        ready = time.monotonic()
        for start in range(0, size, TURN):
            seconds = 8 * min(TURN, size - start) / bits_a_second
            ready = self._free_at = max(ready, self._free_at) + seconds
            await asyncio.sleep(ready - time.monotonic())
