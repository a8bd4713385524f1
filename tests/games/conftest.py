import logging

import pytest

from tests.support.conformance import assert_conforms
from tests.support.home import at_home


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path / "data") as home:
        yield home
        assert_conforms(home.playground)


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.text


@pytest.fixture
async def unhurried(tmp_path):
    """Reminders and computers' pauses ten times as long as usual, so that they keep out of a test's way."""
    async with at_home(tmp_path / "data", time_scale=0.1) as home:
        yield home
        assert_conforms(home.playground)
