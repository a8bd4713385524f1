"""What a message's next call costs, and what it gives way to. No I/O."""

from enum import IntEnum, auto

from tgbot.delivery.gateway.budgets import Charge, Share, Terms
from tgbot.messages.state import LiveMessage, group_hand, private_hand
from tgbot.screens.game import Wanted
from tgbot.storage.formats import TableRecord
from tgbot.table.clock import Clock
from tgbot.table.model import is_group

WATCHED_FOR = 60
"""Seconds after a tap for which people are taken to be looking at the game."""
LONGEST_LAG = 15
"""Seconds for which the table, or the hand that has just moved, gives way to the awaited hand."""


class Rank(IntEnum):
    """The order in which a table's new pictures are drawn and go up, since they share one uplink."""

    TAPPER = auto()
    AWAITED = auto()
    WATCHER = auto()


def rank_of(record: TableRecord, name: str, want: Wanted) -> Rank:
    last = max(record.table.phones, key=lambda phone: phone.tapped_at, default=None)
    if last and record.messages.waiting_since and name in (group_hand(last.user), private_hand(last.user)):
        return Rank.TAPPER
    return Rank.AWAITED if want.prompts else Rank.WATCHER


def terms_of(
    record: TableRecord, live: LiveMessage, want: Wanted, clock: Clock, *, anew: bool, throttled: bool
) -> Terms | None:
    """Returns None if the change is not worth a call. While `throttled`, hands share the group's budget."""
    edited = None if anew else live.message
    in_group = is_group((edited or want.to or record.key).chat)
    charge = Charge.FREE if want.receiver and not throttled else Charge.TABLE
    if edited and want.screen.differs_only_in_reactions(live.shown):
        return None if in_group and charge is Charge.TABLE else Terms(charge, Share.SPARE, urgent=False)
    urgent = bool(record.messages.waiting_since) or not clock.has_passed(record.table.used_at, WATCHED_FOR)
    if edited and record.key.in_group and not in_group:  # A private hand keeps budget for its own turn.
        return Terms(charge, Share.ALL if want.prompts or live.prompts else Share.MOST, urgent)
    is_contested = edited and in_group and throttled and record.messages.has_ephemerals
    return Terms(charge, _share(live, want, clock) if is_contested else Share.ALL, urgent)


def _share(live: LiveMessage, want: Wanted, clock: Clock) -> Share:
    if want.prompts or not live.shown:
        return Share.ALL
    if want.receiver and not live.prompts:
        return Share.SPARE  # This hand only watches.
    is_overdue = live.waits_since and clock.has_passed(live.waits_since, LONGEST_LAG)
    return Share.ALL if is_overdue else Share.MOST
