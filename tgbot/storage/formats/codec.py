"""Records as bytes: `{"format": N, "record": {…}}`. Each kind counts its own formats."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec

from tgbot.storage.formats import format_1, format_2
from tgbot.storage.formats.kinds import BotFacts, KnownPicture, TableRecord
from tgbot.storage.formats.unknown_values import without_unknown
from tgbot.table.model import Family, Person
from tgbot.table.model.knocks import Knocks

Record: TypeAlias = TableRecord | Family | Person | Knocks | BotFacts | KnownPicture
R = TypeVar("R", bound=Record)
Migration: TypeAlias = Callable[[Any], Any]

LARGEST_PLAIN = 7900
"""A table of more bytes is stored deflated, at about a third of its size. Only crowded games are."""
LARGEST_INFLATED = 256 * 1024
"""No table comes near this many bytes. A few deflated megabytes could otherwise fill the memory."""

_KINDS: dict[str, type[Record]] = {
    "table": TableRecord,
    "family": Family,
    "person": Person,
    "knocks": Knocks,
    "bot": BotFacts,
    "picture": KnownPicture,
}
_MIGRATIONS: dict[type, Sequence[Migration]] = {
    TableRecord: [format_1.table, format_2.table],
    Family: [format_1.family, format_2.family],
    Person: [format_1.person, format_2.person],
    Knocks: [],
    BotFacts: [],
    KnownPicture: [],
}
"""A migration takes a record's JSON to the next format. A kind's format is its number of them, plus one."""

_SIGNS_OF_DAMAGE = (
    msgspec.DecodeError,
    zlib.error,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
)


class Unreadable(Exception):
    """The record is corrupt. The message never quotes it."""


class TooLarge(Unreadable):
    """The record inflates past the limit."""


class TooNew(Exception):
    """A later version of the bot wrote the record."""


class _Envelope(msgspec.Struct):
    format: int
    # A later format may keep its content under another name, and must still be told from a corrupt record.
    record: msgspec.Raw = msgspec.Raw(b"null")
    deflated: msgspec.Raw = msgspec.Raw()


def encode(record: Record) -> bytes:
    number, content = _format_of(type(record)), msgspec.json.encode(record)
    if isinstance(record, TableRecord) and len(content) > LARGEST_PLAIN:
        return msgspec.json.encode({"format": number, "deflated": zlib.compress(content)})
    return msgspec.json.encode({"format": number, "record": msgspec.Raw(content)})


def decode(kind: type[R], key: str, data: bytes) -> R:
    try:
        record = _read(kind, key, data)
    except _SIGNS_OF_DAMAGE:
        raise Unreadable(f"{key} is not a readable {key.partition(':')[0]} record") from None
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
    decode(_KINDS[prefix], key, data)


def is_corrupt(key: str, data: bytes) -> bool:
    try:
        check(key, data)
    except (Unreadable, TooNew) as error:
        return isinstance(error, Unreadable)
    return False


def _format_of(kind: type) -> int:
    return len(_MIGRATIONS[kind]) + 1


def _read(kind: type[R], key: str, data: bytes) -> R:
    envelope = msgspec.json.decode(data, type=_Envelope)
    if envelope.format > _format_of(kind):
        raise TooNew(f"{key} has format {envelope.format}; this version reads up to {_format_of(kind)}")
    content: msgspec.Raw | bytes = envelope.record
    if envelope.deflated:
        deflated = msgspec.json.decode(envelope.deflated, type=bytes)
        content = zlib.decompressobj().decompress(deflated, LARGEST_INFLATED + 1)
        if len(content) > LARGEST_INFLATED:
            raise TooLarge(f"{key} inflates to over {LARGEST_INFLATED} bytes")
    for migrate in _MIGRATIONS[kind][max(envelope.format, 1) - 1 :]:
        content = msgspec.json.encode(migrate(msgspec.json.decode(content)))
    try:
        return msgspec.json.decode(content, type=kind)
    except msgspec.ValidationError:
        if kind is TableRecord:
            raise  # A game with a card left out would be another game.
        return msgspec.convert(without_unknown(msgspec.json.decode(content), kind), kind)
