"""Taps a second beside the yardsticks, and latency at half that load."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Sequence

from benchmarks.taps.families import Tapper
from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import Reading, our_bot, redis_server, yardstick
from benchmarks.taps.yardsticks import Kind

TEXT_RATIOS = (2.3, 3)
PICTURE_RATIOS = (0.6, 1)
"""Of the baseline: the least, and the aim."""
SHARE_MS = (77, 50)
"""By webhook: the most, and the aim."""


class Throughput:
    """A shared machine's speed drifts, so the baseline runs again before and after each of our loads."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._best_setting: int | None = None

    async def baseline(self) -> AsyncIterator[Row]:
        settings = self._plan.stock_concurrency
        stock, self._best_setting = await self._sweep("stock", settings)
        yield Row(
            f"Baseline: stock python-telegram-bot, {_best(self._best_setting, settings)}", _speed(stock)
        )
        settings = self._plan.our_transport_concurrency
        ours, best = await self._sweep("our-transport", settings)
        yield Row(f"The baseline on our transport, {_best(best, settings)}", _speed(ours, stock.rate))
        bare = await self._yardstick("bare", self._plan.tappers)
        yield Row(
            "The stand-in's ceiling, under a bare client",
            f"{bare.rate:,.0f} taps/s, {bare.calls / bare.seconds:,.0f} calls/s",
        )

    def text(self) -> AsyncIterator[Row]:
        return self._our_bot("Text", self._plan.text_families, TEXT_RATIOS)

    def webhook(self) -> AsyncIterator[Row]:
        return self._our_bot("Text by webhook", self._plan.text_families, TEXT_RATIOS, webhook=True)

    def pictures(self) -> AsyncIterator[Row]:
        return self._our_bot("Pictures", self._plan.picture_families, PICTURE_RATIOS, pictures=True)

    async def _sweep(self, kind: Kind, settings: Sequence[int]) -> tuple[Reading, int]:
        readings = {setting: await self._yardstick(kind, setting) for setting in settings}
        best = max(settings, key=lambda setting: readings[setting].rate)
        return readings[best], best

    async def _baseline_now(self) -> list[float]:
        """Nothing, if the run leaves the baseline out."""
        return [(await self._yardstick("stock", self._best_setting)).rate] if self._best_setting else []

    async def _yardstick(self, kind: Kind, concurrent_updates: int) -> Reading:
        tappers = min(4 * concurrent_updates, self._plan.tappers)
        async with (
            yardstick(kind, concurrent_updates, tappers) as rig,
            rig.playing([Tapper(rig.crowd) for _ in range(tappers)]),
        ):
            await asyncio.sleep(self._plan.yardstick / 4)
            return await rig.measure(self._plan.yardstick)

    async def _our_bot(
        self,
        name: str,
        families: int,
        ratios: tuple[float, float],
        *,
        pictures: bool = False,
        webhook: bool = False,
    ) -> AsyncIterator[Row]:
        plan = self._plan
        baselines = await self._baseline_now()
        with redis_server() as redis:
            async with (
                our_bot(redis, families, webhook=webhook) as rig,
                rig.playing(rig.families(families, pictures=pictures)),
            ):
                await asyncio.sleep(plan.warm_up)
                early = await rig.measure(plan.stretch) if pictures else None
                full = await rig.measure(plan.stretch)
                rig.crowd.rate = full.rate / 2
                await asyncio.sleep(plan.warm_up / 3)
                half = await rig.measure(plan.stretch)
        baselines += await self._baseline_now()

        least, aim = ratios
        baseline = statistics.fmean(baselines) if baselines else None
        met = None if baseline is None else full.rate >= least * baseline
        yield Row(f"{name}, one worker", _speed(full, baseline), f"at least {least}×, aim {aim}×", met)
        if early:
            yield Row(f"{name}, earlier, while the art is first being drawn", _speed(early, baseline))
        yield Row(f"{name}: what that load was", _load(full))
        yield _latency(name, half, has_target=webhook)


def _best(setting: int, settings: Sequence[int]) -> str:
    return f"`concurrent_updates` {setting} (best of {', '.join(map(str, settings))})"


def _speed(reading: Reading, baseline: float | None = None) -> str:
    ratio = f", **{reading.rate / baseline:.2f}×** of {baseline:.0f}" if baseline else ""
    return f"{reading.rate:,.0f} taps/s{ratio}; {reading.ms_a_tap(reading.bot):.1f} ms of processor a tap"


def _load(reading: Reading) -> str:
    tally, seconds = reading.tally, reading.seconds
    return (
        f"{reading.calls / tally.taps:.1f} calls a tap, {reading.calls / seconds:,.0f} calls/s; "
        f"of a core, bot {reading.bot / seconds:.0%}, Redis {reading.redis / seconds:.0%}, "
        f"stand-in {reading.stand_in / seconds:.0%}; {tally.taps:,} taps counted, {tally.refused} refused, "
        f"{tally.games} games finished"
    )


def _latency(name: str, reading: Reading, *, has_target: bool) -> Row:
    _, whole, ours = (_percentiles(times) for times in zip(*reading.tally.delays, strict=True))
    return Row(
        f"{name}: our share of latency at half load ({reading.rate:.0f} taps/s)",
        f"median {ours[0]:.0f} ms, **p99 {ours[1]:.0f} ms**; "
        f"tap to paint {whole[0]:.0f} and {whole[1]:.0f} ms",
        "p99 at most {} ms, aim {}".format(*SHARE_MS) if has_target else "",
        ours[1] <= SHARE_MS[0] if has_target else None,
    )


def _percentiles(seconds: Sequence[float]) -> tuple[float, float]:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return 1000 * cuts[49], 1000 * cuts[98]
