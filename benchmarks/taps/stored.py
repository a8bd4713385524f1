"""What resting games cost: a tap, the start and an idle bot, on stores of each size.

The bots run side by side at one steady rate, so that whatever else the machine does befalls them all alike.
"""

import asyncio
import itertools
import tempfile
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack
from pathlib import Path

from msgspec.structs import replace

from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import Rig, our_bot, redis_server
from benchmarks.taps.tables import SUPERGROUP, played
from tests.support.processes import eventually
from tests.support.redis_server import RedisServer
from tgbot.storage import formats
from tgbot.storage.store.base import ABSENT, Write
from tgbot.storage.store.redis import RedisStore
from tgbot.table import deadlines
from tgbot.table.model import Settings

RATE = 40
GAMES_A_COMMIT = 500
BACKUP_WITHIN = 600
FLAT_WITHIN = 0.2
MOST_IDLE = 0.01


async def stored(plan: Plan) -> AsyncIterator[Row]:
    async with AsyncExitStack() as stack:
        rigs: list[Rig] = []
        starts, commands, megabytes = [], [], []
        for games in plan.stored_games:
            redis = stack.enter_context(redis_server())
            await _fill(redis, games)
            megabytes.append(redis.client.info("memory")["used_memory"] / 1e6)
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            await _back_up(redis, folder)
            before, began = _commands(redis), time.monotonic()
            rigs.append(
                await stack.enter_async_context(our_bot(redis, plan.steady_families, data_dir=folder))
            )
            starts.append(time.monotonic() - began)
            commands.append(_commands(redis) - before)
        await asyncio.sleep(plan.warm_up)  # A bot that has just started is still setting its profile.
        idle = await asyncio.gather(*(rig.measure(plan.stretch, fewest_taps=0) for rig in rigs))

        async with AsyncExitStack() as playing:
            for rig in rigs:
                await playing.enter_async_context(
                    rig.playing(rig.families(plan.steady_families, pictures=False))
                )
                rig.crowd.rate = RATE
            await asyncio.sleep(plan.warm_up / 2)
            busy = await asyncio.gather(*(rig.measure(plan.stretch) for rig in rigs))

    costs = [reading.ms_a_tap(reading.bot + reading.redis) for reading in busy]
    spread = max(costs) / min(costs) - 1
    shares = [reading.bot / reading.seconds for reading in idle]
    yield Row(
        f"Processor a tap, bot and Redis, with {_each(plan.stored_games, ',')} stored games",
        f"{_each(costs, '.2f')} ms: within {spread:.0%}",
        f"flat within {FLAT_WITHIN:.0%}",
        spread <= FLAT_WITHIN,
    )
    yield Row(
        "Start-up with as many, once the day's backup is made",
        f"{_each(starts, '.1f')} s; {_each(commands, ',')} Redis commands",
        "no scan",
        max(commands) < 2 * min(commands),
    )
    yield Row(
        "Idle with as many",
        f"{_each(shares, '.2%')} of a core",
        f"under {MOST_IDLE:.0%}",
        max(shares) < MOST_IDLE,
    )
    yield Row("Redis's memory with as many", f"{_each(megabytes, ',.0f')} MB")


async def _fill(redis: RedisServer, games: int) -> None:
    """Copies of a game of three in mid-play. Each is due tomorrow, so the index of deadlines is full too."""
    record = next(itertools.islice(played(["Mum", "Dad", "Gran"], 1, Settings()), 20, None))
    due, expires = time.time() + 24 * 3600, deadlines.expires(record.table)
    copies = (
        replace(record, table=replace(record.table, chat=SUPERGROUP - number)) for number in range(games)
    )
    writes = (Write(str(copy.key), ABSENT, formats.encode(copy), due, expires) for copy in copies)
    # A rewrite of the append-only file would compete with the measurement.
    redis.client.config_set("auto-aof-rewrite-percentage", 0)
    store = RedisStore(redis.url)
    try:
        while batch := list(itertools.islice(writes, GAMES_A_COMMIT)):
            if not await store.commit(batch):
                raise RuntimeError("the store was not empty")
    finally:
        await store.close()


async def _back_up(redis: RedisServer, folder: str) -> None:
    """The day's first start reads every record for a backup, in the background."""
    async with our_bot(redis, 1, data_dir=folder):
        await eventually(lambda: any(Path(folder).glob("backups/daily-*.jsonl")), BACKUP_WITHIN)


def _commands(redis: RedisServer) -> int:
    return redis.client.info("stats")["total_commands_processed"]


def _each(figures: Iterable[float], form: str) -> str:
    return " / ".join(format(figure, form) for figure in figures)
