"""The store is away or full, or holds a record that this version cannot use."""

import asyncio
import json
from contextlib import contextmanager

import psutil
import pytest

from tests.support.home import at_home, key_of
from tests.support.processes import eventually
from tests.support.sitting import sit_down
from tests.support.workers import Worker
from tgbot.common.errors import StoreUnavailable
from tgbot.delivery.gateway.budgets import Budgets
from tgbot.storage.store.base import Write


@contextmanager
def away(server):
    server.kill()
    yield
    server.start()


def frozen(server):
    return server.frozen()


@contextmanager
def full(server):
    server.client.config_set("maxmemory", 1)
    yield
    server.client.config_set("maxmemory", 0)


@contextmanager
def no_room_on_disk(worker):
    process = psutil.Process(worker.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


async def assert_play_resumes_after(trouble, game):
    mum, dad = game.people
    hand, step = await game.prompt(mum), await game.step()
    newcomers, ann = game.home.family("Ann")
    await ann.wait_for(newcomers, "new")

    with trouble:
        assert "didn't count" in (await mum.tap(hand, "move")).text
        ann.say(newcomers, "/play")
        dad.say(game.place, "/help")
        await asyncio.sleep(0.5)
        assert not ann.find(newcomers, "deal")

    await ann.wait_for(newcomers, "deal", within=20)
    await dad.wait_for(game.place, text="/rules", within=20)
    assert (await game.home.painted(game.place)).step == step
    await game.move(mum)
    await game.caught_up()


@pytest.mark.parametrize("trouble", [away, frozen, full])
async def test_without_redis_a_tap_is_refused_for_good_and_commands_wait(trouble, redis_server, tmp_path):
    async with at_home(tmp_path, redis_server.url, time_scale=0.1) as home:
        await assert_play_resumes_after(trouble(redis_server), await sit_down(home))


async def test_on_a_full_disk_a_tap_is_refused_for_good_and_commands_wait(tmp_path):
    async with (
        at_home(tmp_path / "data", time_scale=0.1, start=False) as home,
        Worker(home.settings, tmp_path) as bot,
    ):
        await assert_play_resumes_after(no_room_on_disk(bot), await sit_down(home))


async def test_a_computer_moves_by_itself_once_redis_is_back(redis_server, tmp_path):
    async with at_home(tmp_path, redis_server.url, time_scale=0.5) as home:
        game = await sit_down(home, "Mum", computers=1)
        await game.move(game.people[0])
        step = await game.step()

        with away(redis_server):
            await asyncio.sleep(1.5)

        async def has_moved():
            try:
                return await game.step() > step
            except StoreUnavailable:
                return False

        await eventually(has_moved)
        await game.caught_up()


async def test_an_outage_that_cuts_a_retry_short_leaves_the_message_due(store_url, tmp_path, monkeypatch):
    async with at_home(tmp_path, store_url) as home:
        family, mum, dad = home.family("Mum", "Dad")
        mum.say(family, "/play")
        lobby = await dad.wait_for(family, "join")
        await home.painted(family)
        glitch = home.playground.faults.once("outage", "editMessageMedia")
        spend, outages = Budgets.spend, [StoreUnavailable("away")]

        async def spend_unless_away(*arguments):
            if not glitch.times and outages:
                raise outages.pop()
            await spend(*arguments)

        monkeypatch.setattr(Budgets, "spend", spend_unless_away)
        await dad.tap(lobby, "join")

        await dad.wait_for(family, "deal", text="Dad")
        assert not outages


async def overwrite(home, key, change):
    stored = await home.store.get(key)
    data = change(stored.data)
    assert await home.store.commit([Write(key, stored.revision, data)])
    return data


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:200],
        lambda data: data.replace(b'"turn":0', b'"turn":7'),
        lambda data: data.replace(b'"awake":[[],[]]', b'"awake":[[]]'),
    ],
    ids=["cut short", "the turn of no seat", "a seat missing"],
)
async def test_a_corrupt_table_is_kept_aside_and_only_its_chat_starts_anew(
    home, game, damage, expected_errors
):
    mum, _ = game.people
    neighbours = await sit_down(home, "Ann", "Bob")
    hand = await game.prompt(mum)
    corrupt = await overwrite(home, str(key_of(game.place)), damage)
    expected_errors.append("kept aside")

    assert "Send /play" in (await mum.tap(hand, "move")).text

    assert [entry.data async for entry in home.store.entries() if entry.key.startswith("aside:")] == [corrupt]
    await neighbours.move(neighbours.people[0])
    await home.lobby(game.place, mum)


async def test_a_game_that_can_be_read_but_not_shown_can_still_be_stopped(
    home, game, expected_errors, caplog
):
    mum, _ = game.people
    by_nobody = b'"events":[[1,"person",{"type":"king","seat":9}]],"waiting"'
    await overwrite(home, str(key_of(game.place)), lambda data: data.replace(b'"waiting"', by_nobody))
    expected_errors += ["could not be attended to"]
    await mum.tap(game.table(), "pause")
    await eventually(lambda: "could not be attended to" in caplog.text)

    mum.say(game.place, "/stop")
    await home.press(mum, game.place, "stop")

    await home.lobby(game.place, mum)


@pytest.mark.parametrize("kind", ["family", "person"])
async def test_a_game_outlives_the_corruption_of_another_record(home, game, kind, expected_errors):
    mum, _ = game.people
    await overwrite(home, f"{kind}:{mum.id if kind == 'person' else game.chat.id}", lambda _: b"\xff\0")
    expected_errors.append("kept aside")

    await game.win()

    assert "Mum wins" in (await game.caught_up()).text


async def test_a_record_from_a_newer_version_stays_and_the_player_is_told(home, game):
    mum, _ = game.people
    key, hand = str(key_of(game.place)), await game.prompt(mum)
    original = (await home.store.get(key)).data
    newer = await overwrite(home, key, lambda _: json.dumps({"format": 999, "content": []}).encode())

    assert "being updated" in (await mum.tap(hand, "move")).text
    mum.say(game.place, "/play")
    await mum.wait_for(game.place, text="being updated")

    assert (await home.store.get(key)).data == newer
    await overwrite(home, key, lambda _: original)
    await game.move(mum)
