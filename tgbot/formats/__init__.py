"""The kinds of stored record, and every format in which they were released: see docs/formats.md."""

from tgbot.formats.codec import Record, TooNew, Unreadable, check, decode, encode
from tgbot.formats.kinds import BotFacts, TableRecord

__all__ = ["BotFacts", "Record", "TableRecord", "TooNew", "Unreadable", "check", "decode", "encode"]
