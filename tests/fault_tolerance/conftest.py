import logging

import pytest

from tests.support.home import at_home
from tests.support.sitting import sit_down

TIME_SCALE = 0.1
"""Slow enough that no reminder reposts the table in the middle of a test."""


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path / "data", time_scale=TIME_SCALE) as home:
        yield home


@pytest.fixture
async def game(home):
    """Mum and Dad in a group, hands open, Mum to move."""
    return await sit_down(home)


@pytest.fixture(autouse=True)
def expected_errors(caplog):
    """A test adds a phrase for each error that the bot should log. Any other error fails it."""
    phrases = []
    yield phrases
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == len(phrases), errors
    assert all(phrase in error for phrase, error in zip(phrases, errors, strict=True)), errors
