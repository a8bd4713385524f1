"""Real processes for tests: free ports, waiting for a condition, and the bot as an operator starts it."""

import asyncio
import inspect
import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from tgbot.common.config import Config

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "tgbot")


def free_port():
    """Below the range that outgoing connections use, so that it stays free while its server restarts."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def eventually(condition, seconds=20):
    """The first true result of `condition`, which may be async."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        await asyncio.sleep(0.02)


def environment(**settings):
    """This process's environment, with the bot's settings replaced by the given ones and kept to loopback."""
    inherited = {name: value for name, value in os.environ.items() if name.lower() not in Config.model_fields}
    defaults = {"BOT_API_URL": "http://127.0.0.1:1", "LISTEN_HOST": "127.0.0.1", "BROWSER": "true"}
    return inherited | defaults | {name: str(value) for name, value in settings.items() if value is not None}


class Process:
    """A command in a process group of its own. Leaving the `with` block kills the whole group.

    `Process.bot("run", cwd=tmp_path, BOT_TOKEN=...)` starts the bot. Its output goes to a file in `cwd`.
    """

    def __init__(self, *command, cwd, **settings):
        self._log = Path(cwd) / f"output-{time.time_ns()}.log"
        with self._log.open("wb") as log:
            self._popen = subprocess.Popen(
                [str(part) for part in command],
                cwd=cwd,
                env=environment(**settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.pid = self._popen.pid

    @classmethod
    def bot(cls, *arguments, cwd, **settings):
        return cls(*COMMAND, *arguments, cwd=cwd, **settings)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    @property
    def running(self):
        return self._popen.poll() is None

    async def says(self, text, seconds=40):
        with suppress(AssertionError):
            await eventually(lambda: text in self.output or not self.running, seconds)
        assert text in self.output, self.output

    async def exit_code(self, seconds=40):
        await eventually(lambda: not self.running, seconds)
        return self._popen.returncode

    async def terminate(self, seconds=10):
        """Send SIGTERM and return the exit code."""
        self._popen.terminate()
        return await self.exit_code(seconds)

    def kill(self):
        """kill -9."""
        if self._popen.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self._popen.wait()
