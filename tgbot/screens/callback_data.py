"""How a command becomes a button's callback data, and back: `verb:field:…`, less any trailing defaults."""

import re
from collections import defaultdict
from functools import cache
from typing import ClassVar, NamedTuple, Self

import msgspec
from msgspec import Struct, structs

from tgbot.table.model import Table, TableKey
from tgbot.table.views import Public

_ADDRESS = re.compile(r"([0-9A-Za-z]{6})(?:\.(-?[0-9]{1,10}))?(?:@(-[0-9]{1,16}))?")
_PATTERNS: dict[object, re.Pattern[str]] = {int: re.compile("[0-9]{1,16}"), bool: re.compile("[01]")}
_WORD = re.compile("[0-9A-Za-z_-]{1,24}")


class Address(NamedTuple):
    """Which game a button belongs to."""

    game_id: str
    topic: int = 0
    chat: int = 0
    """The game's chat is named only on a button in another chat: a player's private one."""

    @classmethod
    def of(cls, game: Table | Public, *, elsewhere: bool = False) -> Self:
        return cls(game.game_id, game.key.topic, game.key.chat if elsewhere else 0)

    def __str__(self) -> str:
        topic, chat = f".{self.topic}" if self.topic else "", f"@{self.chat}" if self.chat else ""
        return self.game_id + topic + chat

    def key(self, tapped_in: int) -> TableKey:
        return TableKey(self.chat or tapped_in, self.topic)


class Command(Struct, frozen=True):
    """What a button asks for. A field is an `Address`, a number, a flag, a word, an enum or a literal."""

    verb: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "verb" in vars(cls):
            _BY_VERB[cls.verb].append(cls)

    @property
    def data(self) -> str:
        parts, fields = list(structs.astuple(self)), _fields(type(self))
        while parts and parts[-1] == fields[len(parts) - 1].default:
            parts.pop()
        return ":".join([self.verb, *[str(int(part) if type(part) is bool else part) for part in parts]])

    @classmethod
    def parse(cls, data: str) -> Self | None:
        verb, *parts = data.split(":")
        fields = _fields(cls)
        if verb != cls.verb or not sum(field.required for field in fields) <= len(parts) <= len(fields):
            return None
        try:
            return cls(*(_value(part, field.type) for part, field in zip(parts, fields, strict=False)))
        except ValueError:
            return None


_BY_VERB: defaultdict[str, list[type[Command]]] = defaultdict(list)
_fields = cache(structs.fields)


def parse(data: str) -> Command | None:
    """Return None for data that no button has. A client can send anything."""
    kinds = _BY_VERB.get(data.partition(":")[0], ())
    return next((command for kind in kinds if (command := kind.parse(data)) is not None), None)


def _value(text: str, kind: object) -> object:
    if kind is Address and (address := _ADDRESS.fullmatch(text)):
        return Address(address[1], int(address[2] or 0), int(address[3] or 0))
    if kind is Address or not _PATTERNS.get(kind, _WORD).fullmatch(text):
        raise ValueError("malformed")
    try:
        return msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError:
        raise ValueError("not one of the values") from None
