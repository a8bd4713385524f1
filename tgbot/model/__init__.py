"""What the bot knows of tables, families and people. Field names are stored: see docs/formats.md."""

from tgbot.model.chats import LESSON, TableKey, is_group
from tgbot.model.events import Event, Role, SeatChange
from tgbot.model.family import Fame, Family
from tgbot.model.person import Child, Person, Profile, Stage
from tgbot.model.seats import Deed, Phone, Reaction, Seat
from tgbot.model.settings import SWITCHES, Pace, Settings
from tgbot.model.table import Choosing, Editing, LastTap, Phase, Question, SavedChild, Table

__all__ = [
    "LESSON",
    "SWITCHES",
    "Child",
    "Choosing",
    "Deed",
    "Editing",
    "Event",
    "Fame",
    "Family",
    "LastTap",
    "Pace",
    "Person",
    "Phase",
    "Phone",
    "Profile",
    "Question",
    "Reaction",
    "Role",
    "SavedChild",
    "Seat",
    "SeatChange",
    "Settings",
    "Stage",
    "Table",
    "TableKey",
    "is_group",
]
