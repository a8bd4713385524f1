import os

import pytest

from tests.support.processes import Process
from tgbot.playground import Playground

SERVICE_MANAGER = """#!/bin/sh
echo "${0##*/} $*" >>~/calls
[ ! -e ~/broken-"${0##*/}" ] || { echo "Failed to connect to bus" >&2; exit 1; }
if [ "$2" = restart ] && [ -e ~/really ]; then
    unit=~/.config/systemd/user/$3
    cd "$(sed -n 's/^WorkingDirectory=//p' "$unit")"
    setsid -f sh -c "exec $(sed -n 's/^ExecStart=//p' "$unit")" >/dev/null 2>&1
fi
"""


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


@pytest.fixture
def own_computer(tmp_path):
    """Variables for a temporary home, whose service managers only note their calls in ~/calls.

    If `~/really` exists, `systemctl restart` runs the unit's command, as systemd would.
    """
    home = tmp_path / "home"
    (home / "bin").mkdir(parents=True)
    for name in ("systemctl", "loginctl", "launchctl"):
        (home / "bin" / name).write_text(SERVICE_MANAGER)
        (home / "bin" / name).chmod(0o755)
    path = f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return {"HOME": str(home), "XDG_CONFIG_HOME": "", "APPDATA": "", "PATH": path}
