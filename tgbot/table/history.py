"""The table's numbered tail of events."""

from core import Card, events
from tgbot.model import Event, Role, SeatChange, Table
from tgbot.table import kings

MOST_EVENTS = 20


def note(table: Table, what: events.Event | SeatChange, role: Role = Role.PERSON) -> None:
    """`role` is that of whoever made the move."""
    before, king = next((e for e in reversed(table.events) if not isinstance(e.what, SeatChange)), None), ""
    match what:
        case events.TurnEnded() | events.GameWon():
            return
        case events.KingPlayed(seat=seat) | events.JesterPlayed(seat=seat, card=Card.KING):
            king = kings.face(table.game_id, table.seats[seat], table.state.rules)
        case events.QueenWoke() if before and isinstance(before.what, events.KingPlayed):
            king = before.king
        case events.QueenStolen() | events.QueenPutToSleep() if before:
            role = before.role  # The target's answer ends the attack, but the deed is the attacker's.
    table.events = [*table.events, Event(table.last_event + 1, role, what, king)][-MOST_EVENTS:]
