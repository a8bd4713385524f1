"""The little that screens need to know about messages: where each player can be reached."""

from typing import NamedTuple

from tgbot.messages.state import RESULT, Messages, group_hand, private_hand, private_result
from tgbot.table.model import Table


class Reach(NamedTuple):
    in_group: frozenset[int] = frozenset()
    """Users who have an ephemeral hand, or have just asked for one."""
    not_in_private: frozenset[int] = frozenset()
    """Users to whose private chat the bot may not write."""
    hands_refused: bool = False
    results: frozenset[str] = frozenset()
    """The names of the results that are posted, or cannot be."""
    back_at: float = 0
    """When the bot last came back from downtime, and could reach anyone again."""


def reach_of(table: Table, messages: Messages) -> Reach:
    def has_hand(user: int) -> bool:
        hand = messages.live.get(group_hand(user))
        return hand is not None and bool(hand.message or hand.request)

    def is_settled(name: str) -> bool:
        live = messages.live.get(name)
        return live is not None and bool(live.message or live.blocked)

    users = [phone.user for phone in table.phones]
    return Reach(
        frozenset(filter(has_hand, users)),
        frozenset(user for user in users if messages.is_blocked(private_hand(user))),
        messages.hands_refused,
        frozenset(filter(is_settled, [RESULT, *map(private_result, users)])),
        messages.back_at,
    )
