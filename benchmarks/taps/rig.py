"""A bot in a process of its own, the playground and the families in this one, and the meters on both."""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any

import psutil

from benchmarks.taps.crowd import LATENCY, PATIENCE, Crowd, Tally
from benchmarks.taps.families import Family, Tapper
from benchmarks.taps.yardsticks import Kind
from tests.support.processes import COMMAND, ROOT, Process
from tests.support.redis_server import RedisServer
from tgbot.playground import Playground

TIME_SCALE = 0.1
"""This is small enough that a busy table stays within the bot's own budgets, and reminds nobody."""
TAP_GAP = 1.05
"""Seconds, before scaling. The bot ignores a tap that comes sooner after another tap or move."""


@dataclass
class Reading:
    """What happened in a stretch of time. `bot` and `redis` are seconds of processor time."""

    tally: Tally
    seconds: float
    calls: float
    sent: float
    """Bytes of the calls' bodies."""
    bot: float
    redis: float

    @property
    def rate(self) -> float:
        return self.tally.taps / self.seconds

    def ms_a_tap(self, seconds: float) -> float:
        return 1000 * seconds / self.tally.taps


class Rig:
    def __init__(self, crowd: Crowd, bot: Process, redis: RedisServer | None) -> None:
        self.crowd = crowd
        self.redis = redis
        self._bot = psutil.Process(bot.pid)

    @property
    def megabytes(self) -> float:
        return self._bot.memory_info().rss / 1e6

    @asynccontextmanager
    async def playing(self, families: Sequence[Family | Tapper]) -> AsyncIterator[None]:
        """Enters once everyone is seated. A family that gets stuck fails the run."""
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(family.play()) for family in families]
            for family in families:
                await family.seated.wait()
            yield
            for task in tasks:
                task.cancel()

    def families(self, count: int, *, pictures: bool) -> list[Family]:
        return [Family(self.crowd, number, pictures=pictures) for number in range(count)]

    async def measure(self, seconds: float, fewest_taps: int = 4, patience: float = PATIENCE) -> Reading:
        async def wait() -> None:
            await asyncio.sleep(seconds)
            await self.crowd.playground.until(lambda: self.crowd.tally.taps >= fewest_taps, patience)

        return await self.measure_while(wait())

    async def measure_while(self, work: Awaitable[None]) -> Reading:
        gc.freeze()  # A long collection here would be booked as the bot's latency.
        tally = self.crowd.tally = Tally()
        before = self._meters()
        await work
        self.crowd.tally = Tally()
        return Reading(tally, *(now - then for now, then in zip(self._meters(), before, strict=True)))

    def _meters(self) -> tuple[float, ...]:
        journal = self.crowd.playground.journal
        calls = sum(count for (method, _), count in journal.counts.items() if method != "getUpdates")
        redis = self.redis.client.info("all") if self.redis else {}
        redis_time = redis.get("used_cpu_user", 0) + redis.get("used_cpu_sys", 0)
        bot_time = sum(self._bot.cpu_times()[:2])
        return time.monotonic(), calls, journal.received, bot_time, redis_time


@contextmanager
def redis_server() -> Iterator[RedisServer]:
    """As compose.yaml has it: every write is on disk before it is answered."""
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder, durable=True) as server:
        yield server


@asynccontextmanager
async def playground_for(at_once: int) -> AsyncIterator[Crowd]:
    async with Playground(latency=LATENCY, rate_limits=False, record=False, history=20) as playground:
        yield Crowd(playground, at_once)


@asynccontextmanager
async def our_bot(
    redis: RedisServer, at_once: int, time_scale: float = TIME_SCALE, **options: Any
) -> AsyncIterator[Rig]:
    async with playground_for(at_once) as crowd, bot_for(crowd, redis, time_scale, **options) as rig:
        yield rig


@asynccontextmanager
async def bot_for(
    crowd: Crowd,
    redis: RedisServer,
    time_scale: float = TIME_SCALE,
    *,
    limited: bool = False,
    data_dir: str = "data",
) -> AsyncIterator[Rig]:
    """Unless it is `limited`, Telegram's rate limits are lifted, and so is the budget of the whole bot."""
    settings = {"REDIS_URL": redis.url, "TIME_SCALE": time_scale, "DATA_DIR": data_dir}
    if not limited:
        settings["MESSAGES_A_SECOND"] = 10_000
    with _running((*COMMAND, "run"), crowd.playground, **settings) as bot:
        await bot.says("Ready to play")
        crowd.playground.rate_limits, crowd.tap_gap = limited, TAP_GAP * time_scale
        yield Rig(crowd, bot, redis)
        expected = (200, 429) if limited else (200,)
        if refused := [call for call in crowd.playground.journal.counts if call[1] not in expected]:
            raise RuntimeError(f"the playground refused some of the bot's calls: {refused}")
        await bot.terminate()


@asynccontextmanager
async def yardstick(kind: Kind, concurrent_updates: int, at_once: int) -> AsyncIterator[Rig]:
    command = (sys.executable, "-m", "benchmarks.taps.yardsticks", kind, concurrent_updates)
    async with playground_for(at_once) as crowd:
        with _running(command, crowd.playground) as bot:
            yield Rig(crowd, bot, None)


@contextmanager
def _running(command: Sequence[object], playground: Playground, **settings: object) -> Iterator[Process]:
    settings |= {"BOT_TOKEN": playground.token, "BOT_API_URL": playground.url, "PYTHONPATH": ROOT}
    with tempfile.TemporaryDirectory() as folder, Process(*command, cwd=folder, **settings) as bot:
        try:
            yield bot
        except Exception as error:
            error.add_note(f"The bot's log ends:\n{bot.output[-2000:]}")
            raise
