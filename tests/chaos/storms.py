"""What befalls every table at once. Each runs until it is cancelled."""

import asyncio
import itertools
import time
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.playground.limits import BOT_WINDOW, SlidingWindow
from tgbot.storage.formats import BotFacts
from tgbot.storage.store.base import Write

FAULTS = {
    "flood": 0.004,
    "outage": 0.01,
    "hang": 0.003,
    "lost_reply": 0.01,
    "slow": 0.002,
    "slow_reply": 0.002,
    "lost_edit": 0.02,
}
"""The share of all Bot API calls that each kind of fault strikes; for a lost edit, of the ephemeral edits."""
HARSH = {"slow_floods": True, "bot_wide_limit": True, "raw_errors": True, "hide_members": True}
SPELL = (100, 500)
"""Scaled seconds for which Telegram keeps to one way."""
KILLS_AN_OUTAGE = 4


class CountedLimit(SlidingWindow):
    def __init__(self, messages_a_second, evidence):
        super().__init__(messages_a_second, BOT_WINDOW)
        self._figures = evidence.figures

    def check(self, now):
        self._figures["calls over the bot-wide limit"] += self._next_free() > now
        super().check(now)


async def supervise(workers):
    """Start whatever is not running, as systemd or Docker would."""
    while True:
        for worker in workers:
            if not worker.running:
                await worker.launch()
        await asyncio.sleep(0.2)


async def kill_workers(run, luck, workers):
    while True:
        await _some_taps(run, luck, run.plan.taps_a_kill)
        if running := [worker for worker in workers if worker.running]:
            luck.choice(running).kill()
            run.evidence.kills.append(time.monotonic())
            run.evidence.figures["kills"] += 1


async def upset_redis(run, luck, server):
    def fill(limit):
        server.client.config_set("maxmemory", limit)

    outages = [
        (server.kill, server.start),
        (server.freeze, server.thaw),
        (lambda: fill(1), lambda: fill(0)),
    ]
    while True:
        for begin, end in luck.sample(outages, len(outages)):
            await _some_taps(run, luck, run.plan.taps_a_kill * KILLS_AN_OUTAGE)
            begin()
            run.evidence.figures["Redis outages"] += 1
            try:
                await asyncio.sleep(luck.uniform(0.3, 3))
            finally:
                await asyncio.to_thread(end)


async def change_telegram(run, luck):
    playground = run.playground
    playground.faults.hang_seconds, playground.faults.slow_seconds = 2, run.plan.slowest_call
    for counts, floods in itertools.cycle([(True, True), (False, True), (False, False), (False, False)]):
        playground.count_ephemerals = counts
        playground.faults.at_random(luck.getrandbits(32), FAULTS if floods else FAULTS | {"flood": 0})
        if not floods:
            await _forget_that_ephemerals_count(run)
        await asyncio.sleep(luck.uniform(*SPELL) * run.plan.time_scale)
        playground.stray_topics = luck.choice(("refused", "ignored"))
        playground.album.forget()
        playground.ephemerals = luck.choice(("refused", "ignored"))
        await asyncio.sleep(0.3)
        playground.ephemerals = "shown"


async def _forget_that_ephemerals_count(run):
    """One 429 makes the bot careful for a day, and the run would never see it at its usual speed."""
    store, key = run.home.store, BotFacts(run.playground.bot.id).key
    with suppress(StoreUnavailable):
        if stored := await store.get(key):
            await store.commit([Write(key, stored.revision, None)])


async def _some_taps(run, luck, mean):
    """Counting taps, not seconds, gives a slow machine the same storm as a fast one."""
    figures = run.evidence.figures
    enough = figures["taps"] + luck.uniform(0.2, 1.8) * mean
    while figures["taps"] < enough:  # noqa: ASYNC110 - the moment is meant to be arbitrary
        await asyncio.sleep(0.05)
