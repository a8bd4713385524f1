"""Playing all day, and changing the pace of a running game."""

from collections.abc import Container

from tgbot.table import play
from tgbot.table.clock import Clock
from tgbot.table.model import Pace, Phone, Table


def gets_private_hand(table: Table, phone: Phone) -> bool:
    """In a game played all day, a private hand comes with a player's first turn, unless they send it back."""
    by_pace = table.settings.pace is Pace.ALL_DAY and phone.call > 0
    return phone.private_cards or (by_pace if phone.private_turns is None else phone.private_turns)


def before_change(table: Table, with_private_hand: Container[int], clock: Clock) -> None:
    """A new pace takes nobody's hand away, and calls nobody late for time spent under the old one."""
    if table.settings.pace is Pace.ALL_DAY:
        for phone in table.phones:
            if phone.user in with_private_hand:
                phone.private_turns = True
    play.stop_hurrying(table, clock)
