import os

import pytest

from tests.support.redis_server import RedisServer
from tgbot.storage.store import open_store

os.environ["LANGUAGE"] = "en"  # The host is spoken to in English, whatever this system prefers.


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), durable=False) as server:
        yield server


@pytest.fixture
def redis_url(shared_redis):
    """An empty Redis that the test must leave running."""
    shared_redis.client.flushall()
    return shared_redis.url


@pytest.fixture
def redis_server(tmp_path):
    """A durable Redis of the test's own, to stop, kill or freeze."""
    with RedisServer(tmp_path / "redis") as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request):
    """REDIS_URL for each of the two stores in turn: None means SQLite."""
    return request.getfixturevalue("redis_url") if request.param == "redis" else None


@pytest.fixture
async def store(store_url, tmp_path):
    opened = await open_store(store_url, tmp_path / "data")
    yield opened
    await opened.close()
