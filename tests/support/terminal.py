"""A command in a real terminal, read and typed into as a person would."""

import asyncio
import os
import pty
import re
import signal
import subprocess
from contextlib import suppress

from tests.support.processes import environment, eventually


class Terminal:
    """Leaving the `with` block kills the command's whole process group."""

    def __init__(self, *command, cwd, **settings):
        self._master, slave = pty.openpty()
        self._popen = subprocess.Popen(
            [str(part) for part in command],
            cwd=cwd,
            env=environment(TERM="xterm", COLUMNS=80, **settings),
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
        )
        os.close(slave)
        self._received = b""
        self._read_up_to = 0
        self._closed = False
        asyncio.get_running_loop().add_reader(self._master, self._receive)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        asyncio.get_running_loop().remove_reader(self._master)
        if self._popen.poll() is None:
            os.killpg(self._popen.pid, signal.SIGKILL)
            self._popen.wait()
        os.close(self._master)

    @property
    def screen(self):
        """Without colours."""
        return re.sub(r"\x1b\[[\d;]*m|\r", "", self._received.decode(errors="ignore"))

    async def shows(self, pattern):
        """Wait for something new on the screen, wherever its lines were broken, and return the match."""
        wanted = re.compile(pattern.replace(" ", r"\s+"))
        with suppress(AssertionError):
            await eventually(lambda: wanted.search(self.screen, self._read_up_to) or self._closed, 40)
        found = wanted.search(self.screen, self._read_up_to)
        assert found, f"no {pattern!r} in:\n{self.screen}"
        self._read_up_to = found.end()
        return found

    def type(self, text):
        os.write(self._master, text.encode())

    def interrupt(self):
        os.killpg(self._popen.pid, signal.SIGINT)

    async def exit_code(self):
        await eventually(lambda: self._popen.poll() is not None and self._closed, 40)
        return self._popen.returncode

    def _receive(self):
        try:
            self._received += os.read(self._master, 65536)
        except OSError:  # How Linux says that the other end is closed.
            self._closed = True
            asyncio.get_running_loop().remove_reader(self._master)
