"""What both stores promise."""

import asyncio
import time

import pytest

from tests.support.stores import opened_store
from tgbot.common.errors import StoreUnavailable
from tgbot.storage.store.base import ABSENT, Entry, Lease, Window, Write


async def put(store, key, data=b"{}", **times):
    stored = await store.get(key)
    assert await store.commit([Write(key, stored.revision if stored else ABSENT, data, **times)])
    return await store.get(key)


@pytest.mark.parametrize("data", [b"", '{"name": "Маша"}'.encode(), bytes(range(256))])
async def test_a_record_comes_back_as_it_was_written(store, data):
    assert await store.get("table:-1:0") is None
    assert (await put(store, "table:-1:0", data)).data == data


async def test_a_write_from_a_stale_revision_changes_nothing(store):
    old = await put(store, "a", b"1")
    new = await put(store, "a", b"2")
    for stale in (old.revision, ABSENT):
        assert not await store.commit([Write("a", stale, b"3", due=1)])
        assert not await store.commit([Write("a", stale, None)])
    assert await store.get("a") == new
    assert await store.due(2, 10) == []


async def test_a_revision_is_not_reused_when_a_record_is_made_again(store):
    first = await put(store, "a")
    assert await put(store, "a", None) is None
    await put(store, "a")
    assert not await store.commit([Write("a", first.revision, b"late")])


async def test_a_commit_is_all_or_nothing_across_keys(store):
    old = await put(store, "old", b"game")
    move = [Write("old", old.revision, None), Write("new", ABSENT, b"game")]
    assert not await store.commit([*move, Write("other", 7, b"x")])
    assert (await store.get("old"), await store.get("new")) == (old, None)
    assert await store.commit(move)
    assert (await store.get("old"), (await store.get("new")).data) == (None, b"game")


async def test_a_commit_fails_if_a_record_that_was_only_read_has_moved_on(store):
    old, deleted = await put(store, "changed"), await put(store, "deleted")
    new, same = await put(store, "changed"), await put(store, "same")
    await put(store, "deleted", None)
    writes = [Write("a", ABSENT, b"a", due=1), Write("b", ABSENT, b"b")]
    for stale in ({"changed": old.revision}, {"changed": ABSENT}, {"deleted": deleted.revision}):
        assert not await store.commit(writes, {"same": same.revision, **stale})
        assert not await store.commit([], stale)
    assert await store.get("a") is None
    assert await store.commit(writes, {"changed": new.revision, "deleted": ABSENT, "same": same.revision})
    assert [(await store.get(key)).data for key in "ab"] == [b"a", b"b"]
    assert (await store.get("same"), await store.due(1, 5)) == (same, ["a"])


async def test_workers_racing_for_a_record_lose_no_change(store, store_url, tmp_path):
    async def add_one(worker):
        while True:
            stored = await worker.get("n")
            if await worker.commit([Write("n", stored.revision, b"%d" % (int(stored.data) + 1))]):
                return

    await put(store, "n", b"0")
    async with opened_store(store_url, tmp_path / "data") as other:
        await asyncio.gather(*(add_one(worker) for worker in [store, other] * 15))
    assert (await store.get("n")).data == b"30"


async def test_a_burst_gets_each_caller_its_own_answer(store, monkeypatch):
    monkeypatch.setattr("tgbot.storage.store.redis.COMMIT_WINDOW", 60)  # A busy machine may take that long.
    stored = await asyncio.gather(*(put(store, f"k{n}", b"%d" % n) for n in range(600)))
    assert [int(each.data) for each in stored] == list(range(600))
    assert len([entry async for entry in store.entries()]) == 600


async def test_a_caller_who_gives_up_disturbs_nobody(store):
    await put(store, "a", b"a")
    await put(store, "b", b"b")
    for turns in range(1, 6):
        impatient, patient = asyncio.create_task(store.get("a")), asyncio.create_task(store.get("b"))
        for _ in range(turns):
            await asyncio.sleep(0)
        impatient.cancel()
        assert (await patient).data == b"b"


async def test_due_keys_come_oldest_first_up_to_the_limit(store):
    for key, due in {"c": 30.5, "a": 0, "later": 31, "b": 20, "resting": None}.items():
        await put(store, key, due=due)
    assert await store.due(30.5, 10) == ["a", "b", "c"]
    assert await store.due(30.5, 2) == ["a", "b"]


async def test_a_record_stops_being_due_when_rewritten_deleted_or_expired(store):
    for key in ("rewritten", "deleted"):
        await put(store, key, due=1)
    for n in range(3):
        await put(store, f"expired{n}", due=1, expires=1)
    await put(store, "waiting", due=2)
    await put(store, "rewritten")
    await put(store, "deleted", None)
    await store.expire(1)
    assert await store.due(5, 1) == ["waiting"]


async def test_postponing_moves_only_the_due_time(store):
    stored = await put(store, "a", due=1)
    await put(store, "resting")
    for key in ("a", "resting", "missing"):
        await store.postpone(key, 50)
    assert (await store.due(49, 10), await store.due(50, 10)) == ([], ["a"])
    assert await store.get("a") == stored


async def test_an_expired_record_is_deleted_unless_its_expiry_was_lifted_or_moved(store):
    for key in ("gone", "lifted", "moved"):
        await put(store, key, expires=1)
    await put(store, "lifted")
    await put(store, "moved", expires=time.time() + 60)
    assert await store.expiring_after(1) == ["moved"]
    await store.expire(time.time())
    assert sorted([entry.key async for entry in store.entries()]) == ["lifted", "moved"]
    assert await store.commit([Write("gone", ABSENT, b"new")])


async def test_a_lease_has_one_holder(store):
    assert await store.lease("chat", "ann", 60) is Lease.FRESH
    await store.release("chat", "bob")
    assert await store.lease("chat", "bob", 60) is Lease.BUSY
    assert await store.lease("other chat", "bob", 60) is Lease.FRESH
    await store.release("chat", "ann")
    assert await store.lease("chat", "bob", 60) is Lease.FRESH


async def test_many_records_are_read_at_once_in_the_order_asked(store):
    first, second = await put(store, "a", b"1"), await put(store, "b", b"2")
    assert await store.get_many(["b", "missing", "a"]) == [second, None, first]


async def test_a_lease_that_was_never_released_is_inherited(store):
    await store.lease("chat", "ann", 0.02)
    await asyncio.sleep(0.05)
    assert await store.lease("chat", "bob", 0.02) is Lease.INHERITED
    assert await store.lease("chat", "bob", 60) is Lease.INHERITED
    await asyncio.sleep(0.05)
    assert await store.lease("chat", "ann", 60) is Lease.BUSY


async def test_a_full_window_says_how_long_to_wait(store):
    window = [Window("chat", 2, 0.6)]
    waits = sorted(await asyncio.gather(*(store.spend(window) for _ in range(3))))
    assert waits[:2] == [0, 0]
    assert 0 < waits[2] <= 0.601
    await asyncio.sleep(waits[2] + 0.01)
    assert await store.spend(window) == 0


async def test_a_refused_spend_uses_no_place_in_any_window(store):
    chat, everyone = Window("chat", 1, 60), Window("everyone", 2, 60)
    assert await store.spend([everyone, chat]) == 0
    assert await store.spend([everyone, chat]) > 50
    assert await store.spend([everyone]) == 0
    assert await store.spend([everyone]) > 50


async def test_windows_that_share_a_budget_charge_it_once(store):
    windows = [Window("chat", 3, 60), Window("chat", 2, 0.001)]
    for _ in range(3):
        assert await store.spend(windows) == 0
        await asyncio.sleep(0.01)
    assert await store.spend(windows) > 50


async def test_a_hold_stops_one_budget_and_is_never_shortened(store):
    await store.hold("chat", 30)
    await store.hold("chat", 1)
    await store.hold("brief", 0.01)
    await asyncio.sleep(0.03)
    assert 20 < await store.spend([Window("chat", 5, 1)]) <= 30
    assert await store.spend([Window("brief", 5, 1)]) == 0


async def test_entries_are_the_records_with_their_times_and_nothing_else(store):
    expires = time.time() + 1000
    await put(store, "table:1:0", b"t", due=12.25, expires=expires)
    await put(store, "person:1", b"p")
    await store.lease("chat", "ann", 60)
    await store.spend([Window("chat", 1, 60)])
    assert sorted([entry async for entry in store.entries()]) == [
        Entry("person:1", b"p", None, None),
        Entry("table:1:0", b"t", 12.25, expires),
    ]


async def test_records_leases_and_budgets_outlive_the_worker(store, store_url, tmp_path):
    stored = await put(store, "a")
    await store.lease("chat", "ann", 60)
    await store.spend([Window("chat", 1, 60)])
    await store.close()
    with pytest.raises(StoreUnavailable, match="closed"):
        await store.get("a")
    async with opened_store(store_url, tmp_path / "data") as reopened:
        assert await reopened.get("a") == stored
        assert await reopened.lease("chat", "bob", 60) is Lease.BUSY
        assert await reopened.spend([Window("chat", 1, 60)]) > 0
