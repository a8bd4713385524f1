"""A game after the bot has been off. Nobody is called late for a wait that was the bot's."""

from tgbot.table.model import Pace, Table

DAY = 24 * 3600


def is_told_of_return(table: Table, back_at: float) -> bool:
    """Whether the game was played in the day before the bot came back, and no player has tapped since."""
    return 0 < back_at - table.used_at < DAY and not table.paused


def resume(table: Table, off_at: float, back_at: float) -> None:
    waiting, seat = table.waiting, table.awaited
    if table.settings.pace is Pace.ALL_DAY:
        waiting.asked_at = min(back_at, waiting.asked_at + back_at - off_at)
        waiting.reminded_at = waiting.reminded_at and back_at
    elif is_told_of_return(table, back_at) and table.in_group and seat and seat.is_person:
        waiting.reminded_at = back_at  # The silent notice takes the place of the reminder, which rings.
