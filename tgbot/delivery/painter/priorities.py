"""What a message's next call costs, and what it gives way to. No I/O."""

from tgbot.delivery.gateway.budgets import Charge, Share, Terms
from tgbot.messages import LiveMessage
from tgbot.screens.game import Wanted
from tgbot.storage.formats import TableRecord
from tgbot.table.clock import Clock
from tgbot.table.model import is_group

WATCHED_FOR = 60
"""Seconds after a tap for which people are taken to be looking at the game."""
LONGEST_LAG = 15
"""Seconds for which the table, or the hand that has just moved, gives way to the awaited hand."""


def terms_of(
    record: TableRecord, live: LiveMessage, want: Wanted, clock: Clock, *, anew: bool, throttled: bool
) -> Terms | None:
    """None for a change that is not worth a call. While `throttled`, hands share the group's budget."""
    edited = None if anew else live.message
    in_group = is_group((edited or want.to or record.key).chat)
    charge = Charge.FREE if want.receiver and not throttled else Charge.TABLE
    if edited and want.screen.differs_only_in_reactions(live.shown):
        return None if in_group and charge is Charge.TABLE else Terms(charge, Share.SPARE, urgent=False)
    urgent = bool(record.messages.waiting_since) or not clock.has_passed(record.table.used_at, WATCHED_FOR)
    is_contested = edited and in_group and throttled and record.messages.has_ephemerals
    return Terms(charge, _share(live, want, clock) if is_contested else Share.ALL, urgent)


def _share(live: LiveMessage, want: Wanted, clock: Clock) -> Share:
    if want.prompts or not live.shown:
        return Share.ALL
    if want.receiver and not live.prompts:
        return Share.SPARE  # A hand that waited, and waits still.
    is_overdue = live.waits_since and clock.has_passed(live.waits_since, LONGEST_LAG)
    return Share.ALL if is_overdue else Share.MOST
