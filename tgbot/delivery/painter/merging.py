"""What came of the painter's calls, and how that goes into a record which may have moved on meanwhile."""

from dataclasses import dataclass

from msgspec.structs import fields, replace

from tgbot.messages import requests
from tgbot.messages.state import LiveMessage, Messages, Posted, StaleMessage
from tgbot.storage.formats import TableRecord
from tgbot.table.clock import Clock
from tgbot.table.model import Phase

THROTTLED_FOR = 600

_FIELDS = [field.name for field in fields(LiveMessage)]


@dataclass
class Painted:
    """One attempt at a live message."""

    game_id: str
    stamp: tuple[int, int]
    """The stamp of the record that was painted."""
    name: str
    before: LiveMessage
    after: LiveMessage
    new: Posted | None = None
    """The message that was posted. An ephemeral one may have the id of the one that it replaces."""
    throttled: bool = False
    """The group got a 429, or a slow call."""
    ephemerals_count: bool = False
    """The group got a 429 while it had ephemeral hands. Its public messages alone are under the limit."""
    hands_refused: bool | None = None
    moved_to: int = 0
    failure: Exception | None = None
    """An error that cut the attempt short. The rest is still merged, so that no posted message is lost."""


@dataclass
class Cleared:
    """One attempt at a stale message."""

    stale: StaleMessage
    again: StaleMessage | None = None
    """What is left to try later."""
    failure: Exception | None = None


def merge(record: TableRecord, outcome: Painted | Cleared, clock: Clock) -> None:
    messages = record.messages
    if isinstance(outcome, Cleared):
        kept = (outcome.again if stale == outcome.stale else stale for stale in messages.stale)
        messages.stale = [stale for stale in kept if stale]
        return
    if outcome.throttled:
        messages.throttled_until = clock.after(clock.now, THROTTLED_FOR)
    live = messages.live.get(outcome.name) if messages.game_id == outcome.game_id else None
    if live is None:
        keep = "nothing" if record.table.phase is Phase.ERASED else outcome.after.keep
        if outcome.new and keep != "everything":
            messages.discard(outcome.new, keep_text=keep == "text")
        return
    if outcome.hands_refused is not None:
        messages.hands_refused = outcome.hands_refused
    # Whatever changed the record meanwhile may also have lifted a block.
    after = replace(outcome.after, blocked=outcome.after.blocked and record.stamp == outcome.stamp)
    _merge_live(messages, live, outcome, after)


def _merge_live(messages: Messages, live: LiveMessage, outcome: Painted, after: LiveMessage) -> None:
    before, current = outcome.before, replace(live)
    if outcome.new and outcome.new.receiver:
        requests.disown(messages, outcome.new)
    for name in _FIELDS:  # What a handler has asked for meanwhile stands.
        changed = getattr(current, name) != getattr(before, name)
        setattr(live, name, getattr(current if changed else after, name))
    if current.message != before.message:  # A tap has brought another message to light.
        live.shown = ""
        if outcome.new:
            live.message = after.message
    for old in (before.message, current.message):
        if old and not old.is_same(live.message):
            messages.discard(old)
    if outcome.new and not outcome.new.is_same(live.message):
        messages.discard(outcome.new)
