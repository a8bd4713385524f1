"""What the bot knows of tables, families and people. Field names are stored: see docs/formats.md."""

from tgbot.model.chats import LESSON, TableKey, is_group
from tgbot.model.events import Event, Role, SeatChange
from tgbot.model.family import Fame, Family
from tgbot.model.person import Child, Person
from tgbot.model.settings import SWITCHES, Pace, Settings
from tgbot.model.table import Choosing, Editing, Phase, Phone, Seat, Table

__all__ = [
    "LESSON",
    "SWITCHES",
    "Child",
    "Choosing",
    "Editing",
    "Event",
    "Fame",
    "Family",
    "Pace",
    "Person",
    "Phase",
    "Phone",
    "Role",
    "Seat",
    "SeatChange",
    "Settings",
    "Table",
    "TableKey",
    "is_group",
]
