"""What the bot has said about itself: its commands, descriptions and picture."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from tgbot.playground.pictures import Picture


class Scope(Struct, frozen=True):
    type: Literal[
        "default",
        "all_private_chats",
        "all_group_chats",
        "all_chat_administrators",
        "chat",
        "chat_administrators",
        "chat_member",
    ] = "default"
    chat_id: int = 0
    user_id: int = 0


@dataclass
class Profile:
    """The language "" stands for all that have no entry."""

    commands: dict[tuple[Scope, str], dict[str, str]] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    photo: Picture | None = None

    def menu(self, chat_id: int, user_id: int, language: str | None, *, admin: bool) -> dict[str, str]:
        """The commands that a person is offered, with their descriptions: the narrowest scope wins."""
        if chat_id == user_id:
            scopes = [Scope("chat", chat_id), Scope("all_private_chats")]
        else:
            scopes = [
                Scope("chat_member", chat_id, user_id),
                *[Scope("chat_administrators", chat_id)] * admin,
                Scope("chat", chat_id),
                *[Scope("all_chat_administrators")] * admin,
                Scope("all_group_chats"),
            ]
        for scope in (*scopes, Scope()):
            for code in (language or "", ""):
                if commands := self.commands.get((scope, code)):
                    return commands
        return {}

    def description(self, language: str | None) -> str:
        return self.descriptions.get(language or "") or self.descriptions.get("", "")
