"""What a tap or a command can ask of a table's messages, and what it shows about them."""

from tgbot.messages.state import TABLE, HandRequest, LiveMessage, Messages, Posted, group_hand, shows_play
from tgbot.table.clock import Clock
from tgbot.table.model import is_group

REPOST_GAP = 15
"""Seconds between reposts on request, so that repeating /play cannot use up a group's budget."""
HAND_WITHIN = 12
"""Telegram takes an ephemeral message for 15 s after the tap."""


def repost(messages: Messages, name: str, clock: Clock) -> None:
    """Ask for a message again at the foot of its chat."""
    live = _ask(messages, name)
    live.blocked = False
    if live.message and not live.repost_at:
        in_group = is_group(live.message.chat)
        live.repost_at = clock.after(live.posted_at, REPOST_GAP) if in_group else clock.now


def fetch_hand(messages: Messages, user: int, tap_id: str, clock: Clock, *, is_behind: bool = False) -> bool:
    """Ask for a new ephemeral hand, whose painter answers the tap. Returns False if one is on its way."""
    live = _ask(messages, group_hand(user))
    if live.request and 0 <= clock.now - live.request.at < HAND_WITHIN:
        return False
    live.request, live.blocked, live.retry_at = HandRequest(tap_id, clock.now, is_behind), False, 0
    return True


def unblock(messages: Messages) -> None:
    """Have the painter try the table again, if it was not allowed to write."""
    if messages.is_blocked(TABLE):
        _ask(messages, TABLE).blocked = False


def unblock_group(messages: Messages) -> None:
    messages.requests += 1  # A call under way may yet come back refused.
    for name, live in messages.live.items():
        if name == TABLE or not shows_play(name) or (live.message and is_group(live.message.chat)):
            live.blocked = False


def discard(messages: Messages, message: Posted) -> None:
    messages.requests += 1
    messages.discard(message)


def note_tapped(messages: Messages, message: Posted, *, granted: bool) -> None:
    """Adopt or discard a tapped message that is not kept current, such as a send whose reply was lost."""
    if messages.name_of(message):
        return
    hand = messages.live.get(group_hand(message.receiver))
    if message.receiver and (granted or hand is None or hand.message is None):
        hand = _ask(messages, group_hand(message.receiver))
        if hand.message:
            messages.discard(hand.message)
        hand.message, hand.shown = message, ""
    else:
        discard(messages, message)


def disown(messages: Messages, message: Posted) -> bool:
    """Forget any old message with this id, which Telegram has reused. Returns whether there was one."""
    before = messages.stale
    messages.stale = [stale for stale in before if not message.is_same(stale.message)]
    if name := messages.name_of(message):
        messages.live[name].message, messages.live[name].shown = None, ""
    return bool(name) or messages.stale != before


def invalidate(messages: Messages) -> None:
    """Forget what the messages show: a painter died, and may have changed them without noting it."""
    messages.requests += 1
    for live in messages.live.values():
        live.shown = ""


def _ask(messages: Messages, name: str) -> LiveMessage:
    messages.requests += 1
    return messages.live.setdefault(name, LiveMessage())
