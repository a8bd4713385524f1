"""A tap may be aimed at a screen that has gone, through the same finger's last tap or another's move."""

from tgbot.table.clock import Clock
from tgbot.table.model import Table

WITHIN = 0.75
"""Seconds between the taps of one burst. Small hands tap again after 0.15 to 0.7 s."""
TIME_TO_LOOK = 1.0
"""Seconds for a move to reach another phone, and for its owner to notice the new buttons."""


def is_unseen(table: Table, user: int, step: int, clock: Clock) -> bool:
    """Whether somebody else's move brought this step's buttons before the person could see them."""
    phone, asked_at = table.phone(user), table.waiting.asked_at
    if phone is None or step != table.step or phone.tapped_at >= asked_at:
        return False
    return asked_at <= clock.now and not clock.has_passed(asked_at, TIME_TO_LOOK)
