"""Telegram accounts: what the server knows of a person or a bot."""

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
        # A locked phone misses ephemeral messages and their edits for good. Using it unlocks it.
        self.locked = False
        # In these chats only a mention or a reply notifies.
        self.muted: set[int] = set()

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
