import pytest

from tests.hosting.livecheck.host import TIME_SCALE, Host
from tests.support.conformance import assert_conforms
from tgbot.playground import Playground

KIND = {"count_ephemerals": False, "hide_members": False, "raw_errors": False, "slow_floods": False}


@pytest.fixture
async def playground():
    async with Playground(time_scale=TIME_SCALE, **KIND) as playground:
        yield playground
    assert_conforms(playground)


@pytest.fixture
def host(playground, tmp_path):
    return Host(playground, tmp_path)


@pytest.fixture
def no_waiting(monkeypatch):
    """For tests that are not about how long an ephemeral message can be edited."""
    monkeypatch.setattr("tgbot.hosting.livecheck.trials.EDIT_AGES", ())
