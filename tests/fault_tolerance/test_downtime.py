"""Time for which the bot was off costs a game nothing."""

import asyncio
import json
import time

import pytest

from tests.support.home import at_home
from tests.support.processes import eventually
from tests.support.sitting import sit_down, text_group, text_only
from tgbot.delivery.scheduler import uptime
from tgbot.table.deadlines import REMIND_AFTER, REMIND_ALL_DAY_AFTER
from tgbot.table.downtime import DAY
from tgbot.table.model import Pace

HOUR = 3600


@pytest.fixture
def skip(monkeypatch):
    """Moves the wall clock ahead by some seconds."""
    real_time, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real_time() + sum(skipped))
    return skipped.append


@pytest.fixture
def be_off(skip):
    async def restart(home, seconds, **settings):
        await home.stop_bot()
        skip(seconds)
        home.playground.journal.clear()
        await home.start_bot(**settings)

    return restart


def sends(home, chat):
    return [call for call in home.playground.journal.of("sendMessage") if call.chat_id == chat.id]


async def test_a_game_of_that_day_says_once_and_silently_that_the_bot_is_back(tmp_path, store_url, be_off):
    async with at_home(tmp_path, store_url, time_scale=0.1) as home:
        game = await sit_down(home)
        mum = game.people[0]

        await be_off(home, 3 * HOUR, time_scale=0.005)
        notice = await mum.wait_for(game.place, "hand", text="I'm back")
        await asyncio.sleep(2 * REMIND_AFTER * 0.005)

        assert notice.silent
        assert "Mum" in notice.text
        assert len(sends(home, game.chat)) == 1
        await be_off(home, 0)
        await game.move(mum)
        await game.chat.until(lambda: not game.chat.current(notice))
        assert not sends(home, game.chat)


async def test_a_solo_game_is_told_though_nothing_in_it_is_due_and_an_older_one_is_not(home, be_off):
    ann, masha = home.playground.person("Ann"), home.playground.person("Маша", "ru")
    for person in (ann, masha):
        await text_only(home, person.private)
        await home.deal_solo(person)
        await home.painted(person.private)
        await be_off(home, 20 * HOUR)
        if person is ann:
            await ann.until(lambda: "I'm back" in ann.sees(ann.private)[-1].text)

    await masha.until(lambda: "Я снова здесь" in masha.sees(masha.private)[-1].text)
    await home.painted(ann.private)
    assert not sends(home, ann.private)


async def test_a_laptop_that_wakes_says_so_with_no_restart(home, game, skip):
    skip(HOUR)

    await game.people[0].wait_for(game.place, "hand", text="I'm back", within=20)


async def test_a_network_that_comes_back_counts_as_a_return(home, game, skip, caplog):
    home.playground.faults.once("outage", "getUpdates", times=10_000)
    game.people[0].say(game.place, "/help")
    await eventually(lambda: "connection to Telegram is lost" in caplog.text)
    skip(HOUR)

    home.playground.faults.clear()

    await game.people[0].wait_for(game.place, "hand", text="I'm back", within=20)
    assert caplog.text.count("connection to Telegram is") == 2


async def test_a_turn_played_all_day_is_not_late_for_the_bots_time_off(home, be_off):
    game = await sit_down(home, pace=Pace.ALL_DAY)

    await be_off(home, 2 * REMIND_ALL_DAY_AFTER)

    async def is_resumed():
        return (await home.record(game.place)).messages.back_at

    await eventually(is_resumed)
    assert (await game.record()).waiting.reminded_at is None


async def test_a_game_is_kept_for_30_days_on_which_the_bot_runs(
    tmp_path, store_url, be_off, skip, monkeypatch
):
    async with at_home(tmp_path, store_url, time_scale=1) as home:
        group, mum = await text_group(home, "Mum")
        await home.lobby(group, mum)
        await home.painted(group)
        monkeypatch.setattr(uptime, "BEAT_EVERY", 0.01)
        await be_off(home, 31 * DAY)

        async def has_run_today():
            stored = await home.store.get(f"bot:{home.playground.bot.id}")
            return time.time() // DAY in json.loads(stored.data)["record"]["days"]

        for _ in range(28):
            await eventually(has_run_today)
            skip(DAY)
        await eventually(has_run_today)
        await asyncio.sleep(0.1)
        assert await home.table(group)

        async def is_deleted():
            return not await home.table(group)

        skip(DAY)
        await eventually(is_deleted)


async def test_a_heartbeat_writes_no_record(tmp_path, store_url, monkeypatch):
    monkeypatch.setattr(uptime, "BEAT_EVERY", 0.01)
    async with at_home(tmp_path, store_url, time_scale=1) as home:
        await eventually(lambda: home.playground.journal.of("getUserProfilePhotos"))
        key = f"bot:{home.playground.bot.id}"
        facts, beat = await home.store.get(key), await home.store.note(uptime.HEARTBEAT)

        async def has_beaten():
            return await home.store.note(uptime.HEARTBEAT) != beat

        await eventually(has_beaten)
        assert await home.store.get(key) == facts


def test_a_clock_that_jumps_ahead_and_back_takes_no_day_from_a_game():
    now = 20_000.5 * DAY
    days = list(range(19_970, 20_001))
    assert uptime.expiry_cutoff(days, now) == now

    ahead = uptime.with_today(days, now + 400 * DAY)

    assert uptime.expiry_cutoff(ahead, now + 400 * DAY) == now + DAY
    assert uptime.expiry_cutoff(uptime.with_today(ahead, now), now) <= now


@pytest.mark.parametrize("is_listed", [False, True])
async def test_a_group_that_became_a_supergroup_unnoticed_keeps_its_game(home, game, is_listed):
    await home.stop_bot()
    supergroup = game.chat.upgrade()
    home.playground.updates.pending.clear()  # Telegram's notice has expired.
    await home.start_bot(**{"allowed_chats": str(game.chat.id)} if is_listed else {})

    game.people[1].say(supergroup, "/table")

    table = await game.people[1].wait_for(supergroup, "hand")
    assert game.game_id in table.button("hand").data
    assert not (await home.family_record(supergroup)).settings.pictures


async def test_the_old_id_of_such_a_group_still_lets_its_members_into_the_private_chat(home, game):
    await home.stop_bot()
    game.chat.upgrade()
    home.playground.updates.pending.clear()
    await home.start_bot(allowed_chats=str(game.chat.id))
    dad = game.people[1]

    dad.say(dad.private, "/start")

    await dad.wait_for(dad.private, "new")
