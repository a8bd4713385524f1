"""The bot's resident memory with many games in play, and whether it goes on growing."""

from collections.abc import AsyncIterator

from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import our_bot, redis_server

AT_ONCE = 48
MARKS = 4
MOST_MB = 200
FLAT_WITHIN = 0.05


async def memory(plan: Plan) -> AsyncIterator[Row]:
    """Pictures need the most memory. Each family waits long for its turn, so time is not scaled."""
    with redis_server() as redis:
        async with our_bot(redis, AT_ONCE, time_scale=1) as rig:
            at_rest = rig.megabytes
            async with rig.playing(rig.families(plan.games_in_play, pictures=True)):
                sizes, taps = [rig.megabytes], 0
                for _ in range(MARKS):
                    taps += (await rig.measure(plan.long_run / MARKS, fewest_taps=0)).tally.taps
                    sizes.append(rig.megabytes)

    growth = sizes[-1] / sizes[MARKS // 2] - 1
    yield Row(
        f"Memory with {plan.games_in_play:,} games in play, with pictures",
        f"{max(sizes):.0f} MB at most; {at_rest:.0f} MB before the first game",
        f"at most {MOST_MB} MB",
        max(sizes) <= MOST_MB,
    )
    yield Row(
        f"The same at each quarter of {plan.long_run:.0f} s and {taps:,} taps",
        f"{' / '.join(f'{size:.0f}' for size in sizes)} MB: {growth:+.1%} in the second half",
        f"flat within {FLAT_WITHIN:.0%}",
        growth <= FLAT_WITHIN,
    )
