"""Taps a second, as a ratio to stock python-telegram-bot with no game."""

import asyncio
import statistics
from collections.abc import AsyncIterator

from benchmarks.taps.families import Tapper
from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import Reading, our_bot, redis_server, yardstick
from benchmarks.taps.yardsticks import Kind

TEXT_RATIO = 1.2
PICTURE_RATIO = 0.5
OUR_TRANSPORT_CONCURRENCY = 128


async def throughput(plan: Plan) -> AsyncIterator[Row]:
    """A shared machine's speed drifts, so the baseline runs again before and after each of our loads."""
    rates = {each: (await _yardstick(plan, "stock", each)).rate for each in plan.stock_concurrency}
    best = max(rates, key=rates.__getitem__)
    yield Row(
        f"Baseline: stock python-telegram-bot, `concurrent_updates` {best}", f"{rates[best]:.0f} taps/s"
    )
    ours = await _yardstick(plan, "our-transport", OUR_TRANSPORT_CONCURRENCY)
    yield Row("The baseline on our transport", _speed(ours, rates[best]))

    before = await _yardstick(plan, "stock", best)
    for name, pictures, ratio in (("Text", False, TEXT_RATIO), ("Pictures", True, PICTURE_RATIO)):
        reading, after = await _our_bot(plan, pictures=pictures), await _yardstick(plan, "stock", best)
        baseline, before = statistics.fmean((before.rate, after.rate)), after
        yield Row(
            f"{name}, one worker",
            _speed(reading, baseline),
            f"above {ratio}×",
            reading.rate > ratio * baseline,
        )


async def _yardstick(plan: Plan, kind: Kind, concurrent_updates: int) -> Reading:
    tappers = min(4 * concurrent_updates, plan.tappers)
    async with (
        yardstick(kind, concurrent_updates, tappers) as rig,
        rig.playing([Tapper(rig.crowd) for _ in range(tappers)]),
    ):
        await asyncio.sleep(plan.yardstick / 4)
        return await rig.measure(plan.yardstick)


async def _our_bot(plan: Plan, *, pictures: bool) -> Reading:
    families = plan.picture_families if pictures else plan.text_families
    with redis_server() as redis:
        async with our_bot(redis, families) as rig, rig.playing(rig.families(families, pictures=pictures)):
            await asyncio.sleep(plan.warm_up + pictures * plan.stretch)  # The art is drawn on first use.
            return await rig.measure(plan.stretch)


def _speed(reading: Reading, baseline: float) -> str:
    return (
        f"{reading.rate:,.0f} taps/s, **{reading.rate / baseline:.2f}×** of {baseline:.0f}; "
        f"{reading.calls / reading.tally.taps:.1f} calls and {reading.ms_a_tap(reading.bot):.1f} ms a tap"
    )
