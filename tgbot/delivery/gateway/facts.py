"""This worker's copy of `BotFacts`: what the bot has found out about Telegram, and when the bot ran."""

from collections.abc import Callable
from typing import TypeVar

from tgbot.storage.formats import BotFacts
from tgbot.storage.ledger import Ledger, Transaction
from tgbot.table.clock import Clock

T = TypeVar("T")

EPHEMERALS_COUNT_FOR = 24 * 3600


class Facts:
    def __init__(self, bot: int, ledger: Ledger) -> None:
        self.known = BotFacts(bot)
        self._ledger = ledger

    async def change(self, edit: Callable[[BotFacts, Clock], T]) -> T:
        """Edit the stored facts, and take them as the new copy."""

        async def apply(tx: Transaction) -> tuple[BotFacts, T]:
            facts = await tx.bot_facts(self.known.bot)
            latest = tx.clock.now + EPHEMERALS_COUNT_FOR * max(
                1, tx.clock.scale
            )  # The clock may be set back.
            facts.ephemerals_count_until = min(facts.ephemerals_count_until, latest)
            return facts, edit(facts, tx.clock)

        self.known, result = await self._ledger.change(apply)
        return result

    async def note_that_ephemerals_count(self, tx: Transaction) -> None:
        facts, clock = await tx.bot_facts(self.known.bot), tx.clock
        until = max(facts.ephemerals_count_until, clock.after(clock.now, EPHEMERALS_COUNT_FOR))
        facts.ephemerals_count_until = self.known.ephemerals_count_until = until
