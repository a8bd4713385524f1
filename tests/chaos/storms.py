"""What befalls every table at once. Each runs until it is cancelled."""

import asyncio

FAULTS = {"flood": 0.004, "outage": 0.01, "hang": 0.003, "lost_reply": 0.01, "slow": 0.003}
"""The share of all Bot API calls that each kind of fault strikes."""
KILLS_AN_OUTAGE = 4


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
    playground.faults.hang_seconds = playground.faults.slow_seconds = 2
    playground.faults.at_random(run.plan.seed, FAULTS)
    while True:
        await asyncio.sleep(luck.uniform(5, 25))
        playground.count_ephemerals = luck.random() < 0.3
        playground.album.forget()
        playground.ephemerals = luck.choice(("refused", "ignored"))
        await asyncio.sleep(0.3)
        playground.ephemerals = "shown"


async def _some_taps(run, luck, mean):
    """Counting taps, not seconds, gives a slow machine the same storm as a fast one."""
    figures = run.evidence.figures
    enough = figures["taps"] + luck.uniform(0.2, 1.8) * mean
    while figures["taps"] < enough:  # noqa: ASYNC110 - the moment is meant to be arbitrary
        await asyncio.sleep(0.05)
