"""A double tap is one tap. Its second half would land on the next screen, so it is ignored."""

from tgbot.model import LastTap, Table
from tgbot.table.clock import Clock

WITHIN = 0.9
"""Seconds. Small hands tap again after 0.15 to 0.7 s, and the network can stretch that."""
REACTION = "reaction"


def note(table: Table, user: int, clock: Clock, what: str = "") -> None:
    """After a tap that changed this phone's page, ticked a card (`what` is its place) or was a reaction."""
    others = [tap for tap in table.last_taps if tap.user != user and _is_fresh(tap, clock)]
    table.last_taps = [*others, LastTap(user, clock.now, what)]


def is_repeat(table: Table, user: int, clock: Clock, what: str = "") -> bool:
    """Anything is, except another card after a tick, and another reaction after a reaction."""
    last = next((tap for tap in table.last_taps if tap.user == user and _is_fresh(tap, clock)), None)
    if last is None:
        return False
    if last.what == REACTION:
        return what != REACTION
    return not (last.what and what) or last.what == what


def is_hammering(table: Table, user: int) -> bool:
    """A finger that was drumming on a reaction has to stop before it can play the card that came under it."""
    return any(tap.user == user and tap.what == REACTION for tap in table.last_taps)


def _is_fresh(tap: LastTap, clock: Clock) -> bool:
    return tap.at <= clock.now and not clock.has_passed(tap.at, WITHIN)
