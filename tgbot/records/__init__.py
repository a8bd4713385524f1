"""The three kinds of stored record, and their format. Field names here are a promise: see docs/formats.md."""

from tgbot.characters import MASCOTS, Mascot
from tgbot.records.codec import Record, TooNew, Unreadable, check, decode, encode
from tgbot.records.family import Fame, Family
from tgbot.records.messages import Canvas, Litter, Posted
from tgbot.records.person import Child, Person
from tgbot.records.settings import LANGUAGES, Language, Pace, Settings
from tgbot.records.table import LESSON, Choosing, Editing, Phase, Phone, Seat, Table, TableKey

__all__ = [
    "LANGUAGES",
    "LESSON",
    "MASCOTS",
    "Canvas",
    "Child",
    "Choosing",
    "Editing",
    "Fame",
    "Family",
    "Language",
    "Litter",
    "Mascot",
    "Pace",
    "Person",
    "Phase",
    "Phone",
    "Posted",
    "Record",
    "Seat",
    "Settings",
    "Table",
    "TableKey",
    "TooNew",
    "Unreadable",
    "check",
    "decode",
    "encode",
]
