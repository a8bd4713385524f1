"""The kinds of stored record, and every format in which they were released: see docs/formats.md."""

from tgbot.storage.formats.codec import Record, TooNew, Unreadable, check, decode, encode
from tgbot.storage.formats.kinds import BotFacts, KnownPicture, TableRecord
from tgbot.storage.formats.rewinding import rewound

__all__ = [
    "BotFacts",
    "KnownPicture",
    "Record",
    "TableRecord",
    "TooNew",
    "Unreadable",
    "check",
    "decode",
    "encode",
    "rewound",
]
