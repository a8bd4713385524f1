"""What the bot asks of a store. Records are opaque bytes here; times are Unix seconds."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple, Protocol

from tgbot.common.errors import StoreUnavailable

ABSENT = 0
"""The revision of a key that holds nothing."""

NO_READS: Mapping[str, int] = MappingProxyType({})

PATIENCE = 2.0
"""Seconds that a store may take before it counts as away."""

CLOCK_SKEW = 2.0
"""Seconds by which workers' clocks may differ before one of them counts as set back."""

LEASE_MEMORY = 24 * 60 * 60
"""Seconds for which a lease that was never released is remembered."""

ERASURES = "erasures"
"""The note that counts the commits which erased something."""

OWNER = "owner"
"""The note with the id of the store's bot. It is empty if any bot may claim the records."""

HEARTBEAT = "heartbeat"
"""The note with the time at which the bot last ran. It changes each minute, and is worth no copy."""


def new_revision() -> int:
    """A revision is random, so that not even a store rolled back to a snapshot repeats one."""
    return 1 + secrets.randbits(62)


class StoreNotReady(StoreUnavailable):
    """The cause may pass by itself: Redis is not up or is still loading, or the SQLite file is locked."""


class Stored(NamedTuple):
    data: bytes
    revision: int
    """A revision has no order, and never repeats for a key, even if the record is deleted and made again."""


class Write(NamedTuple):
    """What a commit does to one record."""

    key: str
    revision: int
    """The revision that the writer read."""
    data: bytes | None
    """None deletes the record."""
    due: float | None = None
    """When the record next needs attention."""
    expires: float | None = None
    """When `Store.expire` may delete the record."""


class Entry(NamedTuple):
    """A record as a backup holds it."""

    key: str
    data: bytes
    due: float | None
    expires: float | None


class Window(NamedTuple):
    """At most `limit` uses of `budget` in any `seconds`."""

    budget: str
    limit: int
    seconds: float


class Lease(Enum):
    BUSY = auto()
    FRESH = auto()
    INHERITED = auto()
    """The lease is ours, but its last holder (perhaps we) never released it: work may be half done."""


class Store(Protocol):
    """Every method may raise StoreUnavailable, and does so within a few seconds.

    Once the clock is set back, a wait may seem to begin in the future. Every such wait is over: a due time,
    a lease, a use of a window and a hold alike.
    """

    async def get(self, key: str) -> Stored | None: ...

    async def get_many(self, keys: Sequence[str]) -> list[Stored | None]:
        """Read any number of records in one trip."""

    async def commit(
        self, writes: Sequence[Write], reads: Mapping[str, int] = NO_READS, *, scrub: bool = False
    ) -> bool:
        """Apply all the writes, or none of them if any revision has moved on.

        `reads` has the revision of each key that was only read, ABSENT included; those count too.
        With `scrub` it is an erasure: what the writes replace is wiped from the store's files and its copy.
        A commit that was given up as too slow never lands afterwards.
        """

    async def due(self, now: float, limit: int) -> list[str]:
        """The keys whose time has come, oldest first. The cost does not grow with the store.

        With nothing due, it sends Redis one command.
        """

    async def expire(self, until: float) -> None:
        """Delete the records whose expiry is no later than `until`."""

    async def expiring_after(self, moment: float) -> list[str]:
        """The keys of the records whose expiry is later than `moment`."""

    async def postpone(self, key: str, until: float) -> None:
        """Move a record's due time without touching the record. One that is not due at all stays so."""

    async def lease(self, name: str, owner: str, seconds: float) -> Lease:
        """Take a lease, or renew one's own."""

    async def release(self, name: str, owner: str) -> None: ...

    async def spend(self, windows: Sequence[Window]) -> float:
        """Use one place in every window and return 0, or use none and return the seconds to wait.

        Windows may share a budget, which is then charged once.
        """

    async def hold(self, budget: str, seconds: float) -> None:
        """Make `spend` on this budget wait, as Telegram's 429 asks."""

    def entries(self) -> AsyncIterator[Entry]:
        """Yield every record."""

    async def note(self, name: str) -> str | None:
        """A fact about the store itself. Notes are no records, and backups leave them out."""

    async def set_note(self, name: str, text: str) -> None: ...

    async def secure(self) -> bool:
        """Bring the store's own copy up to date, and return whether anything has changed since the last call.

        Raises OSError if the copy cannot be written.
        """

    async def mend(self) -> bool:
        """Look for damage, and return whether the store had to be brought back from its copy."""

    async def ping(self) -> None:
        """Check that the store takes writes."""

    async def close(self) -> None: ...
