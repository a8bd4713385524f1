"""The scheduler among odd keys, wrong clocks, another bot's messages, and with nothing to do."""

import asyncio
import time

from msgspec.structs import replace

from tests.support.home import at_home, key_of
from tests.support.processes import eventually
from tests.support.sitting import sit_down
from tgbot.delivery.scheduler import sweeps
from tgbot.messages.state import TABLE
from tgbot.storage import formats
from tgbot.storage.store.base import ABSENT, Write
from tgbot.table.deadlines import KEPT_FOR

THREE_HOURS = 3 * 3600


async def nothing_is_due(home):
    return not await home.store.due(time.time(), 10)


async def test_odd_keys_that_are_due_stop_nothing(home, game, caplog):
    keys = ["family:5", "table:x:y", "person:1:2", "table:007:0"]
    assert await home.store.commit([Write(key, ABSENT, b"{}", due=1.0) for key in keys])

    await eventually(lambda: nothing_is_due(home))

    await game.move(game.people[0])
    assert caplog.text.count("is passed over") == len(keys)


async def test_a_table_that_is_wrongly_due_is_attended_to_once(home, game):
    await home.store.postpone(str(key_of(game.place)), 1.0)
    assert not await nothing_is_due(home)

    await eventually(lambda: nothing_is_due(home))


async def test_with_the_clock_set_back_no_wait_outlasts_its_length(home, monkeypatch):
    real_time = time.time
    with monkeypatch.context() as wrong_clock:
        wrong_clock.setattr(time, "time", lambda: real_time() + THREE_HOURS)
        game = await sit_down(home, "Mum", computers=1)
        step = await game.step()
        home.playground.faults.once("flood", "editMessageText", retry_after=10)
        await game.move(game.people[0])

        async def waits():
            return (await home.record(game.place)).messages.live[TABLE].retry_at

        await eventually(waits)

    async def computer_has_moved():
        return await game.step() > step + 1

    await eventually(computer_has_moved)
    await game.caught_up()
    record = await home.record(game.place)
    assert formats.rewound(record, time.time()) is record


async def test_a_brief_jump_forward_deletes_no_game(tmp_path, store_url, monkeypatch):
    async with at_home(tmp_path, store_url, time_scale=0.1) as home:
        game, real_time = await sit_down(home), time.time

        async def is_reminded():
            return (await game.record()).waiting.reminded_at

        with monkeypatch.context() as wrong_clock:
            wrong_clock.setattr(time, "time", lambda: real_time() + 2 * KEPT_FOR)
            await eventually(is_reminded, 5)  # Too soon for a timer, so the store has been swept.

        await game.move(game.people[0])
        await game.caught_up()


async def test_another_bot_posts_its_own_table_and_leaves_the_old_messages_alone(home, game):
    old = game.table()
    await home.stop_bot()
    token = await home.playground.replace_bot()
    home.playground.journal.clear()
    await home.start_bot(bot_token=token)

    game.people[0].say(game.place, "/table")

    await game.chat.until(lambda: game.table().id != old.id)
    await home.painted(game.place)
    assert not [
        call for call in home.playground.journal.calls if "message_id" in call.params or call.ephemeral
    ]


async def test_an_idle_bot_leaves_redis_alone(tmp_path, shared_redis, redis_url, monkeypatch):
    monkeypatch.setattr(sweeps, "IDLE_AFTER", 0)

    def commands():
        return shared_redis.client.info("stats")["total_commands_processed"]

    async with at_home(tmp_path, redis_url, time_scale=1) as home:
        await eventually(lambda: home.playground.journal.of("getUserProfilePhotos"))  # The start-up is over.
        await asyncio.sleep(0.5)
        before = commands()
        await asyncio.sleep(2.5)

        assert commands() - before == 1  # Our own INFO.
    assert sweeps.IDLE_SWEEP_EVERY > 10


async def test_an_edit_that_lands_after_its_painter_has_died_is_painted_over(home, game):
    key, old = str(key_of(game.place)), game.table()
    await home.store.lease(key, "a dead worker", 0.01)
    await game.move(game.people[0])
    new = await game.caught_up()

    game.chat.put(replace(new, text=old.text))

    assert game.table().text != new.text
    await game.caught_up()
