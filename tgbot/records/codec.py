"""Records as bytes: `{"format": 1, "record": {…}}`."""

from typing import TypeAlias, TypeVar

import msgspec

from tgbot.records.family import Family
from tgbot.records.person import Person
from tgbot.records.table import Table

FORMAT = 1

Record: TypeAlias = Table | Family | Person
R = TypeVar("R", Table, Family, Person)

_KINDS: dict[str, type[Record]] = {"table": Table, "family": Family, "person": Person}


class Unreadable(Exception):
    """The record is corrupt. The message never quotes it."""


class TooNew(Exception):
    """A later version of the bot wrote the record."""


class _Envelope(msgspec.Struct):
    format: int
    # A later format may keep its content under another name, and must still be told from a corrupt record.
    record: msgspec.Raw = msgspec.Raw(b"null")


def encode(record: Record) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "record": record})


def decode(kind: type[R], key: str, data: bytes) -> R:
    try:
        envelope = msgspec.json.decode(data, type=_Envelope)
        if envelope.format > FORMAT:
            raise TooNew(f"{key} has format {envelope.format}; this version reads up to {FORMAT}")
        record = msgspec.json.decode(envelope.record, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Unreadable(f"{key} is not a readable {kind.__name__.lower()} record") from None
    if str(record.key) != key:
        raise Unreadable(f"{key} holds the record of another chat or person")
    return record


def check(key: str, data: bytes) -> None:
    """Raise Unreadable or TooNew unless this version can use the record. Set-aside ones pass as they are."""
    prefix = key.partition(":")[0]
    if prefix == "aside":
        return
    if prefix not in _KINDS:
        raise Unreadable(f"{key} is not a kind of record that the bot keeps")
    decode(_KINDS[prefix], key, data)  # type: ignore[type-var]
