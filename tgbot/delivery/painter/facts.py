"""What the bot has found out about Telegram, kept at hand so that a tap costs no read."""

import math
import time

from tgbot.storage.ledger import Ledger, Transaction

FRESH_FOR = 10.0
"""Seconds in which one worker learns what another has found."""
EPHEMERALS_COUNT_FOR = 24 * 3600


class Facts:
    def __init__(self, bot: int, ledger: Ledger) -> None:
        self.ephemerals_count_until = 0.0
        self._bot = bot
        self._ledger = ledger
        self._read_at = -math.inf

    @property
    def are_old(self) -> bool:
        return time.monotonic() > self._read_at + FRESH_FOR

    async def refresh(self) -> None:
        async def read(tx: Transaction) -> float:
            facts = await tx.bot_facts(self._bot)
            longest = tx.clock.now + EPHEMERALS_COUNT_FOR * max(1, tx.clock.scale)
            facts.ephemerals_count_until = min(
                facts.ephemerals_count_until, longest
            )  # The clock may be set back.
            return facts.ephemerals_count_until

        self.ephemerals_count_until, self._read_at = await self._ledger.change(read), time.monotonic()

    async def note_that_ephemerals_count(self, tx: Transaction) -> None:
        facts, clock = await tx.bot_facts(self._bot), tx.clock
        until = max(facts.ephemerals_count_until, clock.after(clock.now, EPHEMERALS_COUNT_FOR))
        facts.ephemerals_count_until = self.ephemerals_count_until = until
