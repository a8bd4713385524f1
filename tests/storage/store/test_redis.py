"""The Redis store when the server, the network or the data misbehaves."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from tests.support.redis_server import RedisServer
from tests.support.stores import opened_store
from tgbot.common.config import Config, parse_config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import SetupError
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage.store import open_store
from tgbot.storage.store.base import ABSENT, Lease, Window, Write
from tgbot.storage.store.redis import INDEXES, PREFIX, RECORD
from tgbot.storage.store.redis_link import CONNECTIONS


@pytest.fixture
async def store(redis_server, tmp_path):
    async with opened_store(redis_server.url, tmp_path) as opened:
        yield opened


@asynccontextmanager
async def relayed(redis_server, tmp_path, on_commit):
    """A store behind a relay. `on_commit` takes over the connection that brings the first write of `once`."""

    async def relay(client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", redis_server.port)
        while request := await client_reader.read(65536):
            if b"once" in request:
                await on_commit(request, server_reader, server_writer)
                break
            server_writer.write(request)
            client_writer.write(await server_reader.read(65536))
        server_writer.close()
        client_writer.close()

    server = await asyncio.start_server(relay, "127.0.0.1")
    async with (
        server,
        opened_store(f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}", tmp_path) as store,
    ):
        await store.commit([])  # The server now has the script.
        yield store


async def test_a_commit_that_was_given_up_never_lands(redis_server, tmp_path):
    given_up, replies = asyncio.Event(), asyncio.Queue()

    async def hold_back(request, reader, writer):
        await given_up.wait()
        writer.write(request)
        await replies.put(await reader.readline())

    async with relayed(redis_server, tmp_path, hold_back) as store:
        with pytest.raises(StoreUnavailable, match="did not answer"):
            await store.commit([Write("a", ABSENT, b"once")])
        given_up.set()
        assert b"LATE" in await replies.get()
        assert await store.get("a") is None


async def test_a_commit_whose_reply_is_lost_is_not_called_a_conflict(redis_server, tmp_path):
    async def lose_the_reply(request, reader, writer):
        writer.write(request)
        await reader.readline()

    async with relayed(redis_server, tmp_path, lose_the_reply) as store:
        with pytest.raises(StoreUnavailable):
            await store.commit([Write("a", ABSENT, b"once")])
        assert (await store.get("a")).data == b"once"


async def test_calls_in_line_for_a_frozen_server_fail_with_the_first(store, redis_server):
    with redis_server.frozen():
        outcomes = await asyncio.gather(*(store.get("a") for _ in range(500)), return_exceptions=True)
    assert all(isinstance(outcome, StoreUnavailable) for outcome in outcomes)
    assert len(set(map(id, outcomes))) <= CONNECTIONS


async def test_asking_what_is_due_costs_an_idle_bot_one_command(store, redis_server):
    await store.commit([Write("a", ABSENT, b"", due=time.time() + 60, expires=time.time() + 60)])
    await store.due(time.time(), 10)
    redis_server.client.config_resetstat()
    for _ in range(3):
        assert await store.due(time.time(), 10) == []
    counts = {name: each["calls"] for name, each in redis_server.client.info("commandstats").items()}
    assert counts == {"cmdstat_zcount": 3, "cmdstat_config|resetstat": 1}


async def test_a_record_of_the_first_release_loses_its_time_to_live_when_rewritten(store, redis_server):
    redis_server.client.hset(RECORD + "a", mapping={"revision": 5, "data": "", "expires": 4e9})
    redis_server.client.expire(RECORD + "a", 60)
    assert await store.commit([Write("a", 5, b"", expires=4e9)])
    assert redis_server.client.ttl(RECORD + "a") == -1


async def test_it_carries_on_after_the_server_is_killed_and_started_again(store, redis_server):
    await store.commit([Write("a", ABSENT, b"kept", due=1)])
    redis_server.kill()
    with pytest.raises(StoreUnavailable, match=r"hung up|cannot be reached"):
        await store.get("a")
    redis_server.start()
    assert (await store.get("a")).data == b"kept"
    assert await store.due(1, 5) == ["a"]


async def test_a_restart_between_calls_goes_unnoticed(store, redis_server):
    redis_server.stop()
    redis_server.start()
    await asyncio.sleep(0.05)
    assert await store.commit([Write("a", ABSENT, b"")])


async def test_flushed_scripts_are_loaded_again(store, redis_server):
    redis_server.client.script_flush()
    assert await store.lease("chat", "ann", 1) is Lease.FRESH


async def test_a_full_server_refuses_writes_and_still_reads(store, redis_server):
    await store.commit([Write("a", ABSENT, b"kept")])
    redis_server.client.config_set("maxmemory", 1)
    for write in (store.ping(), store.commit([Write("b", ABSENT, b"")])):
        with pytest.raises(StoreUnavailable, match="maxmemory"):
            await write
    assert (await store.get("a")).data == b"kept"
    redis_server.client.config_set("maxmemory", 0)
    assert await store.commit([Write("b", ABSENT, b"")])


@pytest.mark.parametrize(
    ("command", "kept"),
    [
        (("SET", "junk"), b"junk"),
        (("RPUSH", "junk"), b"junk"),
        (("HSET", "other", "junk"), b""),
        (("HSET", "revision", "12"), b""),
        (("HSET", "revision", "007", "data", "junk", "expires", "soon"), b"junk"),
    ],
)
async def test_a_key_that_something_else_wrote_can_be_read_and_replaced(store, redis_server, command, kept):
    redis_server.client.execute_command(command[0], RECORD + "a", *command[1:])
    damaged = await store.get("a")
    assert kept in damaged.data
    assert [entry.data async for entry in store.entries()] == [damaged.data]
    assert not await store.commit([Write("a", ABSENT, b"new")])
    assert await store.commit([Write("a", damaged.revision, b"new")])
    assert (await store.get("a")).data == b"new"


async def test_bookkeeping_of_the_wrong_type_is_started_afresh(store, redis_server):
    for key in (*INDEXES, PREFIX + "lease:chat", PREFIX + "budget:chat"):
        redis_server.client.set(key, "junk")
    assert await store.commit([Write("a", ABSENT, b"", due=1)])
    assert await store.due(1, 5) == ["a"]
    assert await store.lease("chat", "ann", 1) is Lease.FRESH
    assert await store.spend([Window("chat", 1, 1)]) == 0


async def test_nothing_piles_up(store, redis_server):
    await store.commit([Write("a", ABSENT, b"", due=1, expires=1)])
    await store.lease("chat", "ann", 1)
    await store.spend([Window("chat", 1, 60)])
    await store.hold("chat", 60)
    await store.expire(1)
    lives = [redis_server.client.ttl(key) for key in redis_server.client.scan_iter()]
    assert len(lives) == 4
    assert all(0 < seconds < 25 * 60 * 60 for seconds in lives)


async def test_tls_is_used_and_the_certificate_is_checked(tmp_path):
    with RedisServer(tmp_path, tls=True) as server:
        async with opened_store(server.url, tmp_path) as store:
            assert await store.commit([Write("a", ABSENT, b"")])
        url = server.url.partition("?")[0]
        with pytest.raises(SetupError, match=r"self.signed.*REDIS_SELF_SIGNED=true") as refusal:
            async with reached_store(Config(redis_url=url)):
                pass
        assert "REDIS_URL" not in str(refusal.value)
        async with reached_store(parse_config({"REDIS_URL": url, "REDIS_SELF_SIGNED": "true"})) as store:
            assert await store.get("a")


async def test_the_setting_for_a_self_signed_certificate_does_no_harm_without_tls(redis_url):
    async with reached_store(Config(redis_url=redis_url, redis_self_signed=True)) as store:
        assert await store.get("a") is None


async def test_a_wrong_password_is_named_but_not_quoted(tmp_path):
    with RedisServer(tmp_path, password="right") as server:
        async with opened_store(server.url, tmp_path) as store:
            assert await store.get("a") is None
        with pytest.raises(StoreUnavailable, match=r"^Redis refused the user name or password$"):
            await open_store(server.url.replace("right", "wrong"), tmp_path)
