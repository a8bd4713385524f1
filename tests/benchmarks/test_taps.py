"""`make bench` still runs. Its figures mean nothing at this size, so none of them is judged.

The parts that need whole games or real minutes, `household` and `throttled`, are left out.
"""

import pytest

from benchmarks.taps.plan import Plan
from benchmarks.taps.report import report

TINY = Plan(
    stock_concurrency=(4,),
    tappers=16,
    text_families=4,
    picture_families=2,
    stored_games=(10,),
    steady_families=4,
    games_in_play=2,
    chats_at_once=2,
    reminders=2,
    longest_game_moves=100,
    yardstick=0.1,
    warm_up=0,
    stretch=0.1,
    long_run=0.1,
)


@pytest.mark.parametrize(
    ("parts", "rows"),
    [
        (["throughput"], ["stock", "our transport", "above 1.2×", "above 0.5×"]),
        (["stored", "size"], ["10 stored games", "Start-up", "Idle", "memory", "of three", "at worst"]),
        (["memory"], ["2 games in play", "each quarter"]),
        (["limits"], ["2 chats", "2 reminders", "newcomer", "Memory"]),
    ],
)
async def test_the_chosen_parts_print_their_rows(parts, rows):
    lines = [line async for line in report(TINY, parts)]

    assert all(line.count("|") == 4 for line in lines)
    for line, expected in zip(lines[2:], rows, strict=True):
        assert expected in line
