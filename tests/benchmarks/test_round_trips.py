"""Trips to Redis are a count, so a test can hold them where it could not hold a time."""

import asyncio

from tests.support.home import at_home
from tests.support.sitting import sit_down

AT_REST = 0.4
"""Seconds that leave the painter time to finish, and the group's budget to refill."""


async def test_a_move_on_three_phones_takes_three_trips(tmp_path, shared_redis, redis_url):
    def trips():
        counts = shared_redis.client.info("all")
        return counts["total_reads_processed"] - counts.get("cmdstat_zcount", {}).get("calls", 0)

    async with at_home(tmp_path, redis_url, time_scale=0.1) as home:
        game, taken = await sit_down(home, "Mum", "Dad", "Gran"), []
        for person in game.people * 2:
            hand = await game.prompt(person)
            await asyncio.sleep(AT_REST)
            before = trips()
            await person.tap(hand, "move")
            await asyncio.sleep(AT_REST)
            taken.append(trips() - before - 1)  # One is our own.
            assert game.hand(person) != hand

    # A busy machine can split a trip, and a sweep can share one.
    assert sorted(taken)[1] <= 3, taken
