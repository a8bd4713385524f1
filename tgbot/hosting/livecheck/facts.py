"""Stores the one finding that the bot would otherwise learn from a frozen game."""

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.common.metrics import Metrics
from tgbot.delivery.gateway.facts import EPHEMERALS_COUNT_FOR
from tgbot.hosting.livecheck.report import Question, Report
from tgbot.storage.formats import TooNew
from tgbot.storage.ledger import Ledger, Transaction
from tgbot.storage.store import Store


async def store_facts(store: Store, bot: int, report: Report, time_scale: float) -> None:
    counted = report.answers.get(Question.COUNTED)
    if counted is None:
        return

    async def edit(tx: Transaction) -> None:
        facts = await tx.bot_facts(bot)
        until = tx.clock.after(tx.clock.now, EPHEMERALS_COUNT_FOR)
        facts.ephemerals_count_until = until if counted else 0

    try:
        await Ledger(store, Metrics(), time_scale).change(edit)
    except (StoreUnavailable, TooNew):
        report.note(Phrase("host-live-not-stored"))
    else:
        if counted:
            report.note(Phrase("host-live-stored"))
