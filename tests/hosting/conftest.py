import pytest

from tests.support.processes import Process
from tgbot.playground import Playground


@pytest.fixture
async def playground():
    async with Playground(time_scale=0.01) as started:
        yield started


@pytest.fixture
def settings(playground):
    return {"BOT_TOKEN": playground.token, "BOT_API_URL": playground.url, "TIME_SCALE": "0.01"}


@pytest.fixture
def command(tmp_path):
    """Run a subcommand to its end, for its exit code and output."""

    async def run(*arguments, **settings):
        with Process.bot(*arguments, cwd=tmp_path, **settings) as process:
            return await process.exit_code(), process.output

    return run
