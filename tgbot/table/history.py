"""The table's numbered tail of events."""

from core import Card, events
from tgbot.table import kings, moments
from tgbot.table.model import Event, Role, SeatChange, Table

MOST_EVENTS = 24
"""The oldest goes first, unless a player has yet to see it."""


def note(
    table: Table, what: events.Event | SeatChange, role: Role = Role.PERSON, worked: bool = False
) -> Event | None:
    """`role` is that of whoever made the move. The end of a turn or a game is not worth a place."""
    before, king = next((e for e in reversed(table.events) if not isinstance(e.what, SeatChange)), None), ""
    match what:
        case events.TurnEnded() | events.GameWon() | events.NightEnded():
            return None
        case events.KingPlayed(seat=seat) | events.JesterPlayed(seat=seat, card=Card.KING):
            king = kings.face(table.game_id, table.seats[seat], table.state.book)
        case events.Discarded(seat=seat, cards=(Card.KING, *_)):
            king = kings.face(table.game_id, table.seats[seat], table.state.book)
        case events.QueenWoke() if before and isinstance(before.what, events.KingPlayed):
            king = before.king
        case events.QueenStolen() | events.QueenPutToSleep() if before:
            role = before.role  # The target's answer ends the attack, but the deed is the attacker's.
    table.events.append(Event(table.last_event + 1, role, what, king, worked))
    if len(table.events) > MOST_EVENTS:
        older, owed = table.events[:-1], moments.owed(table)
        table.events.remove(next((each for each in older if each.number not in owed), older[0]))
    return table.events[-1]
