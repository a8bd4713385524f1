"""Three real workers on one Redis behind the webhook. Updates go to each in turn."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from tests.support.home import at_home
from tests.support.positions import position
from tests.support.processes import eventually
from tests.support.sitting import public_writes, sit_down, text_group
from tests.support.workers import Balancer, Worker
from tgbot.delivery.gateway.budgets import GROUP
from tgbot.delivery.scheduler.sweeps import SWEEP_EVERY


@asynccontextmanager
async def three_workers(redis_url, directory, time_scale=0.1):
    async with AsyncExitStack() as stack:
        home = await stack.enter_async_context(
            at_home(directory, redis_url, time_scale=time_scale, start=False)
        )
        balancer = await stack.enter_async_context(Balancer())
        workers = [Worker(home.settings | balancer.settings(), directory) for _ in range(3)]
        for worker in workers:
            await stack.enter_async_context(worker)
        yield home, balancer, workers
        assert not [worker.output for worker in workers if "ERROR" in worker.output]


async def test_each_move_applies_once_though_every_worker_gets_it_and_the_table_converges(
    redis_url, tmp_path
):
    async with three_workers(redis_url, tmp_path) as (home, balancer, _):
        game = await sit_down(home, in_private=["Dad"])
        before = await game.record()
        balancer.to_all = True

        for person in game.people * 4:
            hand = await game.prompt(person)
            await asyncio.gather(*(person.tap(hand, button) for button in hand.keyboard[0][:2]))
            await home.playground.updates.drained()

        after = await home.painted(game.place)
        assert (after.step, len(after.game.discards)) == (before.step + 8, 8)
        assert game.tables() == [await game.caught_up()]


async def test_each_deadline_fires_once(redis_url, tmp_path):
    async with three_workers(redis_url, tmp_path, time_scale=0.02) as (home, _, _):
        game = await sit_down(home, "Mum", computers=1)
        [mum] = game.people
        await game.arrange(position("", "dragon dragon wand wand 1", deck="2 3"))
        step = await game.step()

        await game.move(mum)
        home.playground.journal.clear()
        before = mum.find(game.place, "hand")
        await mum.until(lambda: (last := mum.find(game.place, "hand")).mentions(mum) and last != before, 20)
        await asyncio.sleep(2 * SWEEP_EVERY)

        assert await game.step() == step + 2
        assert [call.method for call in public_writes(home, game.chat)].count("sendMessage") == 1


async def test_the_workers_share_a_chats_budget(redis_url, tmp_path):
    burst, _ = GROUP[0]
    async with three_workers(redis_url, tmp_path, time_scale=20) as (home, _, _):
        home.playground.tap_gap = 0
        group, mum, *others = await text_group(home, "Mum", *["Guest"] * 2 * burst)
        lobby = await home.lobby(group, mum)

        async def painted_or_put_off():
            record = await home.record(group)
            return record.messages.painted == record.stamp

        for person, language in zip(others, ["ru", "en"] * burst, strict=True):
            await person.forge(lobby, f"lang:{language}")
            await eventually(painted_or_put_off)

        assert len(public_writes(home, group)) == burst


async def test_the_others_finish_the_painting_of_a_killed_worker(redis_url, tmp_path):
    async with three_workers(redis_url, tmp_path) as (home, balancer, workers):
        game = await sit_down(home)
        mum, dad = game.people
        doomed, *others = balancer.ports
        balancer.ports, before = [doomed], game.table()
        hang = home.playground.faults.once("hang", "editMessageText")
        await game.move(mum)
        await home.playground.until(lambda: not hang.times)

        workers[0].kill()
        balancer.ports = others

        assert game.table() == before
        await game.caught_up()
        await game.move(dad)
