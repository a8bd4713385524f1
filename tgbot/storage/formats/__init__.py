"""The kinds of stored record, and every format in which they were released: see docs/formats.md."""

from tgbot.storage.formats.codec import (
    Record,
    TooLarge,
    TooNew,
    Unreadable,
    check,
    decode,
    encode,
    is_corrupt,
)
from tgbot.storage.formats.kinds import BotFacts, KnownPicture, TableRecord
from tgbot.storage.formats.rewinding import rewound

__all__ = [
    "BotFacts",
    "KnownPicture",
    "Record",
    "TableRecord",
    "TooLarge",
    "TooNew",
    "Unreadable",
    "check",
    "decode",
    "encode",
    "is_corrupt",
    "rewound",
]
