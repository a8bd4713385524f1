"""A trail of every change to a game's cards, written in the same commit as the change.

So it is complete whenever a worker dies. It is taken at the store's door, and knows nothing of the handlers.
"""

import secrets
import zlib
from collections import defaultdict

import msgspec
from msgspec import Struct

from core import State
from tgbot.store import ABSENT, Write
from tgbot.store.redis import RedisStore
from tgbot.store.sqlite import SqliteStore

NO_GAME = msgspec.Raw(b"null")


class Seat(Struct):
    mascot: str
    user: int = 0
    level: str | None = None


class _Table(Struct):
    game_id: str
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
    """-1 for the deal."""
    step: int
    state: State


def keep_trail():
    """Call in a worker before it starts."""
    for kind in (RedisStore, SqliteStore):
        kind.commit = _with_trail(kind.commit)


async def read_trail(store):
    """Each game's changes, in the order of their steps."""
    games = defaultdict(list)
    async for entry in store.entries():
        if entry.key.startswith("trail:"):
            change = msgspec.json.decode(zlib.decompress(entry.data), type=Change)
            games[change.game_id].append(change)
    return {game: sorted(changes, key=lambda c: (c.from_step, c.step)) for game, changes in games.items()}


def _with_trail(commit):
    async def commit_with_trail(store, writes, *reads, **options):
        tables = [write for write in writes if write.key.startswith("table:")]
        before = _games([stored.data for write in tables if (stored := await store.get(write.key))])
        trail = []
        for game_id, new in _games(write.data for write in tables if write.data).items():
            old = before.get(game_id)
            if old is None or (old.step, old.game) != (new.step, new.game):
                change = Change(game_id, new.seats, old.step if old else -1, new.step, new.game)
                data = zlib.compress(msgspec.json.encode(change), 1)
                trail.append(Write(f"trail:{secrets.token_hex(8)}", ABSENT, data))
        return await commit(store, [*writes, *trail], *reads, **options)

    return commit_with_trail


def _games(records):
    tables = (msgspec.json.decode(data, type=_Stored).record.table for data in records)
    return {table.game_id: table for table in tables if table.game != NO_GAME}
