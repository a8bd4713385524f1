"""A trail of every change to a game's cards, written in the same commit as the change.

So it is complete whenever a worker dies. It is taken at the store's door, and knows nothing of the handlers.
"""

import secrets
import time
import zlib
from collections import defaultdict
from typing import NamedTuple

import msgspec
from msgspec import Struct

from core import State
from tgbot.storage.store.base import ABSENT, Write
from tgbot.storage.store.redis import RedisStore
from tgbot.storage.store.sqlite import SqliteStore

NO_GAME = msgspec.Raw(b"null")


class Seat(Struct):
    mascot: str
    user: int = 0
    level: str | None = None
    adding: str = "watch"


class _Table(Struct):
    game_id: str
    phase: str = "lobby"
    seats: list[Seat] = []
    step: int = 0
    game: msgspec.Raw = NO_GAME


class _Record(Struct):
    table: _Table


class _Stored(Struct):
    record: _Record


class Change(Struct):
    game_id: str
    seats: list[Seat]
    from_step: int
    """The deal comes from step -1."""
    step: int
    state: State
    at: float
    """The `time.monotonic()` just before the commit."""


class Trail(NamedTuple):
    changes: dict[str, list[Change]]
    """Each game's, in the order of their steps."""
    lost: list[str]
    """The games that left their records while they were being played."""


def keep_trail():
    """Call in a worker before it starts."""
    for kind in (RedisStore, SqliteStore):
        kind.commit = _with_trail(kind.commit)


async def read_trail(store):
    games, lost = defaultdict(list), []
    async for entry in store.entries():
        if entry.key.startswith("trail:"):
            change = msgspec.json.decode(zlib.decompress(entry.data), type=Change)
            games[change.game_id].append(change)
        elif entry.key.startswith("lost:"):
            lost.append(entry.data.decode())
    for changes in games.values():
        changes.sort(key=lambda change: (change.from_step, change.step))
    return Trail(dict(games), lost)


def _with_trail(commit):
    async def commit_with_trail(store, writes, *reads, **options):
        tables = [write for write in writes if write.key.startswith("table:")]
        before = _games([stored.data for write in tables if (stored := await store.get(write.key))])
        after = _games(write.data for write in tables if write.data)
        trail = [
            Write(f"lost:{secrets.token_hex(8)}", ABSENT, game_id.encode())
            for game_id, old in before.items()
            if old.phase == "playing" and game_id not in after
        ]
        for game_id, new in after.items():
            old = before.get(game_id)
            if old is None or (old.step, old.game) != (new.step, new.game):
                from_step = old.step if old else -1
                change = Change(game_id, new.seats, from_step, new.step, new.game, time.monotonic())
                data = zlib.compress(msgspec.json.encode(change), 1)
                trail.append(Write(f"trail:{secrets.token_hex(8)}", ABSENT, data))
        return await commit(store, [*writes, *trail], *reads, **options)

    return commit_with_trail


def _games(records):
    tables = (msgspec.json.decode(data, type=_Stored).record.table for data in records)
    return {table.game_id: table for table in tables if table.game != NO_GAME}
