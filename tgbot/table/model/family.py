"""A chat's settings and hall of fame. Kept until erased."""

from msgspec import Struct

from tgbot.table.characters import Mascot
from tgbot.table.model.settings import Settings


class Fame(Struct):
    """One player's record in one chat. The album stays with the person."""

    user: int
    child: int = 0
    games: int = 0
    wins: int = 0
    sums: int = 0
    mascot: Mascot | None = None
    """The animal of their last game here. Most grown-ups never choose one, and would all be the Fox."""
    team_wins: int = 0
    """Games of Together that their team won, which are not among `wins`."""
    name: str | None = None
    """The name that this chat last saw. Records of formats 1 and 2 have none until it is first needed."""


class Family(Struct):
    chat: int
    language: str | None = None
    """Until somebody chooses one, each game speaks the language of whoever opened it."""
    settings: Settings = Settings()
    fame: list[Fame] = []
    topics: list[int] = []
    """Where this chat has tables, so that they can be found without a scan."""
    moved_to: int = 0
    moved_from: int = 0
    """Both are set when a group becomes a supergroup, on the old record and on the new one."""

    @property
    def key(self) -> str:
        return f"family:{self.chat}"
