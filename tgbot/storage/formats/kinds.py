"""The stored records that `table.model` does not define, because they hold something of Telegram's."""

from msgspec import Struct, field

from tgbot.messages.state import Messages
from tgbot.table import deadlines
from tgbot.table.clock import Clock
from tgbot.table.model import Table, TableKey

EPHEMERALS_COUNT_FOR = 24 * 3600


class TableRecord(Struct):
    """A game and its messages are stored together, so that one commit holds both."""

    table: Table
    messages: Messages = field(default_factory=Messages)
    written_at: float = 0

    @property
    def key(self) -> TableKey:
        return self.table.key

    @property
    def stamp(self) -> tuple[int, int]:
        """A value that changes whenever there may be something to paint."""
        return self.table.version, self.messages.requests

    @property
    def is_painted(self) -> bool:
        return self.messages.painted == self.stamp and self.messages.retry_at is None

    @property
    def shown_at(self) -> float | None:
        """When the last move reached a player's screen."""
        return self.messages.shown_at if self.messages.shown_step == self.table.step else None

    def due(self, clock: Clock) -> float | None:
        """When the table next needs the scheduler: for a deadline, or to be painted."""
        if self.messages.painted != self.stamp:
            return clock.now
        deadline = deadlines.upcoming(self.table, self.shown_at, clock)
        return min(filter(None, (deadline.at if deadline else None, self.messages.retry_at)), default=None)


class BotFacts(Struct):
    """What a bot has found out about Telegram, and when it ran."""

    bot: int
    ephemerals_count_until: float = 0
    """Until this time, ephemeral messages are taken to count toward a group's 20 a minute."""
    shrinks_animations: bool = False
    descriptions: dict[str, list[str]] = {}
    """The texts that the bot last set, by their key in locales/. Any other is the host's."""
    off_at: float = 0
    back_at: float = 0
    """The last downtime lasted from `off_at` until this time."""
    days: list[int] = []
    """The last days on which the bot ran, counted from 1970."""

    @property
    def key(self) -> str:
        return f"bot:{self.bot}"

    def note_ephemerals(self, clock: Clock, *, count: bool) -> None:
        self.ephemerals_count_until = clock.after(clock.now, EPHEMERALS_COUNT_FOR) if count else 0


class KnownPicture(Struct):
    """The id by which a picture that Telegram has can be sent again."""

    slot: int
    digest: str
    file_id: str

    @property
    def key(self) -> str:
        return f"picture:{self.slot}"
