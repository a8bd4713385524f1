"""Both stores when the computer's clock is set back."""

import time

import pytest

from tests.support.stores import opened_store
from tgbot.storage.store import redis_scripts
from tgbot.storage.store.base import ABSENT, Lease, Window, Write

HOUR = 3600


@pytest.fixture(autouse=True)
def move_clock(monkeypatch, shared_redis):
    """Moves this process's clock, and the one that the scripts read in Redis."""
    real, ahead = time.time, 0
    monkeypatch.setattr(time, "time", lambda: real() + ahead)
    for name in ("LEASE", "SPEND", "HOLD"):  # A commit's deadline comes from the server's true clock.
        ahead_too = "time[1] + (redis.call('GET', 'ahead') or 0) +"
        monkeypatch.setattr(redis_scripts, name, getattr(redis_scripts, name).replace("time[1] +", ahead_too))

    def move(seconds):
        nonlocal ahead
        ahead += seconds
        shared_redis.client.set("ahead", ahead)

    return move


async def test_setting_it_back_ends_a_window_a_hold_and_a_lease(store, move_clock):
    full, held = [Window("full", 1, 60)], [Window("held", 5, 1)]
    await store.spend(full)
    await store.hold("held", 60)
    await store.lease("chat", "ann", 60)
    move_clock(-3 * HOUR)
    assert [await store.spend(full), await store.spend(held)] == [0, 0]
    assert await store.lease("chat", "bob", 60) is Lease.INHERITED


async def test_waits_made_after_it_is_set_back_last_as_long_as_they_should(store, move_clock):
    await store.hold("held", 600)
    await store.spend([Window("full", 1, 60)])
    move_clock(-3 * HOUR)
    await store.hold("held", 30)
    await store.spend([Window("full", 1, 60)])
    await store.lease("chat", "ann", 60)
    assert 20 < await store.spend([Window("held", 5, 1)]) <= 30
    assert 50 < await store.spend([Window("full", 1, 60)]) <= 60
    assert await store.lease("chat", "bob", 60) is Lease.BUSY


@pytest.mark.parametrize("restarted", [False, True])
async def test_setting_it_back_makes_due_what_was_set_or_postponed_since(
    store, store_url, tmp_path, move_clock, restarted
):
    await store.commit([Write("long ago", ABSENT, b"", due=time.time() + 24 * HOUR)])
    await store.commit([Write("postponed", ABSENT, b"", due=1)])
    move_clock(5 * HOUR)
    await store.commit([Write("set", ABSENT, b"", due=time.time() + 30)])
    await store.postpone("postponed", time.time() + 30)
    assert await store.due(time.time(), 10) == []
    move_clock(-3 * HOUR)
    async with opened_store(store_url, tmp_path / "data") as another:
        asked = another if restarted else store
        assert sorted(await asked.due(time.time(), 10)) == ["postponed", "set"]
        await asked.postpone("postponed", time.time() + 30)
        assert await asked.due(time.time(), 10) == ["set"]
