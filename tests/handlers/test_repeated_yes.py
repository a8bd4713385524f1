import asyncio

from tests.support.sitting import sit_down
from tgbot.table.model import Phase


async def test_an_old_yes_that_is_delivered_twice_does_not_answer_its_own_question(unhurried):
    game = await sit_down(unhurried)
    mum, _ = game.people
    tap = mum.forge(game.table(), f"stop:{game.game_id}:1")
    await tap
    question = await mum.wait_for(game.place, "stop:")
    await asyncio.sleep(2 * unhurried.playground.time_scale)  # Past the guard against double taps.

    tap.send()

    assert (await unhurried.painted(game.place)).phase is Phase.PLAYING
    await asyncio.sleep(unhurried.playground.time_scale)
    await mum.tap(question, "stop:")
    assert (await game.record()).phase is Phase.STOPPED
