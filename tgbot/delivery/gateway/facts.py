"""This worker's copy of `BotFacts`: what the bot has found out about Telegram, and when the bot ran."""

from collections.abc import Callable
from typing import TypeVar

from tgbot.storage.formats import BotFacts
from tgbot.storage.formats.kinds import EPHEMERALS_COUNT_FOR
from tgbot.storage.ledger import Ledger, Transaction
from tgbot.table.clock import Clock

T = TypeVar("T")


class Facts:
    def __init__(self, bot: int, ledger: Ledger) -> None:
        self.known = BotFacts(bot)
        self._ledger = ledger

    async def change(self, edit: Callable[[BotFacts, Clock], T]) -> T:
        """Edit the stored facts, and take them as the new copy."""

        async def apply(tx: Transaction) -> tuple[BotFacts, T]:
            facts = await tx.bot_facts(self.known.bot)
            # The clock may have been set back.
            latest = tx.clock.now + EPHEMERALS_COUNT_FOR * max(1, tx.clock.scale)
            facts.ephemerals_count_until = min(facts.ephemerals_count_until, latest)
            return facts, edit(facts, tx.clock)

        self.known, result = await self._ledger.change(apply)
        return result

    async def note_that_ephemerals_count(self, tx: Transaction) -> None:
        for facts in (await tx.bot_facts(self.known.bot), self.known):
            facts.note_ephemerals(tx.clock, count=True)
