"""The copy of the bot that runs from this folder. It holds a lock, which cannot outlive it as a pid would."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

PID_FILE = Path(".bot.pid")
STOPS_WITHIN = 12
STARTS_WITHIN = 15


@contextmanager
def claimed() -> Iterator[bool]:
    """False if another copy runs here. Where no lock can be had, as in a read-only folder, we cannot know."""
    with ExitStack() as stack:
        is_ours = True
        with suppress(OSError):
            file = stack.enter_context(PID_FILE.open("a+b", buffering=0))
            if not _lock(file):
                time.sleep(0.2)  # `running_pid` holds the lock too, for an instant.
                is_ours = _lock(file)
            if is_ours:
                file.truncate(0)
                file.write(b"%d" % os.getpid())
        yield is_ours


def running_pid() -> int | None:
    with suppress(OSError, ValueError), PID_FILE.open("r+b", buffering=0) as file:
        pid = int(file.read(20))
        return None if _lock(file) else pid
    return None


async def stop() -> bool:
    """Whether there was one to stop. On Windows it is killed outright, which loses nothing."""
    if not (pid := running_pid()):
        return False
    with suppress(OSError):
        os.kill(pid, signal.SIGTERM)
    return await _comes_to(running=False, within=STOPS_WITHIN)


async def has_started() -> bool:
    return await _comes_to(running=True, within=STARTS_WITHIN)


async def _comes_to(*, running: bool, within: float) -> bool:
    deadline = time.monotonic() + within
    while bool(running_pid()) != running:
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.1)
    return True


def _lock(file: IO[bytes]) -> bool:
    if sys.platform == "win32":
        import msvcrt

        file.seek(1024)  # Past the pid, as a locked byte cannot be read there.
        with suppress(OSError):
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            return True
    else:
        import fcntl

        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False
