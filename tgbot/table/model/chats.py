"""Chats, and the key that says in which chat and topic a table is."""

from typing import NamedTuple

LESSON = -1
"""The topic under which /learn keeps its table, clear of any real game."""


def is_group(chat: int) -> bool:
    """A private chat has its user's id, and a group a negative one."""
    return chat < 0


class TableKey(NamedTuple):
    chat: int
    topic: int = 0

    def __str__(self) -> str:
        return f"table:{self.chat}:{self.topic}"

    @classmethod
    def parse(cls, key: str) -> "TableKey":
        _, chat, topic = key.split(":")
        return cls(int(chat), int(topic))

    @property
    def in_group(self) -> bool:
        return is_group(self.chat)

    @property
    def is_lesson(self) -> bool:
        return self.topic == LESSON
