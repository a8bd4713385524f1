"""Callback data: `verb:argument:…`. Buttons already in chats rely on it; see docs/formats.md."""

import re
from typing import NamedTuple

from tgbot.records import TableKey

ADDRESS = r"(?P<game>[0-9A-Za-z]{6})(?:\.(?P<topic>-?[0-9]{1,10}))?"
ADDRESS_ANYWHERE = ADDRESS + r"(?:@(?P<chat>-[0-9]{1,16}))?"


class Address(NamedTuple):
    """Which game a button belongs to."""

    game_id: str
    topic: int = 0
    chat: int = 0
    """Only on a button that stands outside its game's chat: a hand in private."""

    def __str__(self) -> str:
        return (
            self.game_id + (f".{self.topic}" if self.topic else "") + (f"@{self.chat}" if self.chat else "")
        )

    @classmethod
    def of(cls, match: re.Match[str]) -> "Address":
        return cls(match["game"], int(match["topic"] or 0), int(match.groupdict().get("chat") or 0))

    def key(self, tapped_in: int) -> TableKey:
        return TableKey(self.chat or tapped_in, self.topic)

    def data(self, verb: str, *arguments: object) -> str:
        return data(verb, self, *arguments)


def data(verb: str, *arguments: object) -> str:
    return ":".join([verb, *(str(int(each) if isinstance(each, bool) else each) for each in arguments)])
