"""One family with three phones: what its games upload, and how long a tap takes on a home connection."""

from collections.abc import AsyncIterator
from statistics import median, quantiles

from benchmarks.taps.crowd import LATENCY, PATIENCE, Tally
from benchmarks.taps.families import SIZES, Family
from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import TIME_SCALE, Reading, bot_for, playground_for, redis_server

UPLINK = 2_000_000
"""Bits a second."""
MOST_KILOBYTES = 110
TARGET_WAIT = 0.35
LONGEST_WAIT = 0.4


async def household(plan: Plan) -> AsyncIterator[Row]:
    """The bot is restarted between the parts, so it has only what it stored.

    Everyone wears a gift, and one player puts on a new one after each game, as a child does.
    """
    with redis_server() as redis:
        async with playground_for(at_once=1) as crowd:
            family = Family(crowd, SIZES.index(3), pictures=True)
            family.thinks_for = plan.thinks_for * TIME_SCALE
            async with bot_for(crowd, redis):
                await _games(family, plan.household_games)
                await family.dress(3)
            async with bot_for(crowd, redis) as rig:
                later = await rig.measure_while(_games(family, plan.household_games, dressing=1))

            crowd.playground.uplink = UPLINK
            family.thinks_for = plan.thinks_for
            family.seated.clear()
            async with bot_for(crowd, redis, time_scale=1, limited=True) as rig, rig.playing([family]):
                real = await rig.measure(0, plan.household_taps, plan.household_taps * PATIENCE)

    yield _uploads(later, plan.household_games)
    for row in _waits(real.tally):
        yield row


async def _games(family: Family, count: int, dressing: int = 0) -> None:
    for _ in range(count):
        await family.play_game()
        await family.dress(dressing)


def _uploads(reading: Reading, games: int) -> Row:
    kilobytes = reading.sent / reading.tally.decisions / 1000
    return Row(
        f"Uploaded for each decision: three phones, games {games + 1} to {2 * games}, after a restart",
        f"**{kilobytes:.0f} KB**, over {reading.tally.decisions} decisions",
        f"at most {MOST_KILOBYTES} KB",
        kilobytes <= MOST_KILOBYTES,
    )


def _waits(tally: Tally) -> list[Row]:
    own, whole = [each.own for each in tally.delays], [each.whole for each in tally.delays]
    wait, slow = median(own), quantiles(own, n=10, method="inclusive")[-1]
    what = f"From a tap to that player's new screen, at {UPLINK / 1e6:g} Mbit/s and {1000 * LATENCY:g} ms"
    figure = f"median **{wait:.2f} s**, nine in ten within {slow:.2f} s"
    return [
        Row(what, figure, f"at most {TARGET_WAIT} s", wait <= TARGET_WAIT),
        Row(
            "The same, against the limit", f"{wait:.2f} s", f"at most {LONGEST_WAIT} s", wait <= LONGEST_WAIT
        ),
        Row("The same to every phone's", f"median {median(whole):.2f} s"),
    ]
