"""`make bench` still runs. Its figures mean nothing at this size, so none of them is judged."""

import asyncio

from benchmarks.taps.plan import Plan
from benchmarks.taps.report import report

TINY = Plan(
    stock_concurrency=(4,),
    our_transport_concurrency=(4,),
    tappers=16,
    text_families=8,
    picture_families=8,
    stored_games=(10,),
    steady_families=8,
    games_in_play=8,
    longest_game=100,
    yardstick=0.1,
    warm_up=0,
    stretch=0.1,
    long_run=0.1,
)


async def table(*parts):
    lines = [line async for line in report(TINY, parts)]
    assert all(line.count("|") == 4 for line in lines)
    return "\n".join(lines)


async def test_every_part_reports_and_only_when_asked():
    speed, pictures, rest = await asyncio.gather(
        table("baseline", "text"), table("pictures", "memory"), table("stored", "size")
    )

    assert all(what in speed for what in ("stock", "our transport", "ceiling", "Text, one worker", "p99"))
    assert all(what in pictures for what in ("Pictures, one worker", "p99", "Memory with 8 games"))
    assert all(what in rest for what in ("10 stored games", "Start-up", "Idle", "Stored size"))
    assert "Text" not in pictures + rest
    assert "×**" in speed
    assert "×**" not in pictures, "a ratio needs a baseline from the same run"
