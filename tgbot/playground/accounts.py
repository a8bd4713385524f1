"""Telegram accounts: what the server knows of a person or a bot."""

from dataclasses import dataclass, field

from tgbot.playground.errors import Json
from tgbot.playground.watching import Watched


class Account(Watched):
    def __init__(
        self,
        id: int,
        name: str,
        language: str | None = None,
        *,
        last_name: str | None = None,
        username: str | None = None,
        is_bot: bool = False,
    ) -> None:
        super().__init__()
        self.id = id
        self.name = name
        self.language = language
        self.last_name = last_name
        self.username = username
        self.is_bot = is_bot
        # An old phone shows no ephemeral message, while Telegram reports success.
        self.drops_ephemerals = False

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"

    def names(self) -> Json:
        names = {"first_name": self.name, "last_name": self.last_name, "username": self.username}
        return {key: name for key, name in names.items() if name}

    def as_json(self) -> Json:
        user = {"id": self.id, "is_bot": self.is_bot, **self.names()}
        if self.language:
            user["language_code"] = self.language
        return user


def anonymous_admin() -> Account:
    """The one account that every anonymous admin's messages come from."""
    return Account(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)


@dataclass
class Profile:
    """What the bot has said about itself. The language "" stands for all that have no entry."""

    commands: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)

    def menu(self, language: str | None, *, private: bool, admin: bool = False) -> dict[str, str]:
        """The commands that a person is offered, with their descriptions: the narrowest scope wins."""
        scopes = ["all_chat_administrators"] if admin else []
        scopes += ["all_private_chats" if private else "all_group_chats", "default"]
        for scope in scopes:
            for code in (language or "", ""):
                if commands := self.commands.get((scope, code)):
                    return commands
        return {}

    def description(self, language: str | None) -> str:
        return self.descriptions.get(language or "") or self.descriptions.get("", "")
