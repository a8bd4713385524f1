"""What the bot knows of tables, families and people. Field names are stored: see docs/formats.md."""

from tgbot.table.model.chats import LESSON, TableKey, is_group
from tgbot.table.model.choosing import Choosing
from tgbot.table.model.events import Event, Role, SeatChange
from tgbot.table.model.family import Fame, Family
from tgbot.table.model.lobby import Editing, SavedChild
from tgbot.table.model.person import Child, Person, Profile
from tgbot.table.model.questions import Question
from tgbot.table.model.seats import Phone, Reaction, Seat
from tgbot.table.model.settings import SWITCHES, Pace, Settings
from tgbot.table.model.stages import Adding, Stage
from tgbot.table.model.table import Phase, Table

__all__ = [
    "LESSON",
    "SWITCHES",
    "Adding",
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
