"""Stores the one finding that the bot would otherwise learn from a frozen game."""

from tgbot.formats import TooNew
from tgbot.host import Phrase
from tgbot.ledger import Draft, Ledger
from tgbot.livecheck.report import Question, Report
from tgbot.metrics import Metrics
from tgbot.painter.facts import EPHEMERALS_COUNT_FOR
from tgbot.store import Store, StoreUnavailable


async def store_facts(store: Store, bot: int, report: Report, time_scale: float) -> None:
    counted = report.answers.get(Question.COUNTED)
    if counted is None:
        return

    async def edit(draft: Draft) -> None:
        facts = await draft.bot_facts(bot)
        until = draft.clock.after(draft.clock.now, EPHEMERALS_COUNT_FOR)
        facts.ephemerals_count_until = until if counted else 0

    try:
        await Ledger(store, Metrics(), time_scale).change(edit)
    except (StoreUnavailable, TooNew):
        report.note(Phrase("host-live-not-stored"))
    else:
        if counted:
            report.note(Phrase("host-live-stored"))
