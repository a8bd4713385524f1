"""The copy of the bot that runs from this folder. It holds a lock, which cannot outlive it as a pid would."""

import asyncio
import os
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

LOCK_FILE = Path(".bot.lock")
PID_FILE = Path(".bot.pid")
STOPS_WITHIN = 12
STARTS_WITHIN = 15


@contextmanager
def claimed(wait: float) -> Iterator[bool]:
    """Yields False if another copy still runs here after `wait` seconds."""
    with ExitStack() as stack:
        is_only_copy = True
        try:
            stack.enter_context(FileLock(LOCK_FILE, timeout=wait))
            PID_FILE.write_text(str(os.getpid()))
        except Timeout:
            is_only_copy = False
        except OSError:
            pass  # A read-only folder can hold no lock.
        yield is_only_copy


def running_pid() -> int | None:
    with suppress(OSError, ValueError):
        pid = int(PID_FILE.read_text())
        try:
            FileLock(LOCK_FILE).acquire(blocking=False).lock.release()
        except Timeout:
            return pid
    return None


async def stop() -> bool:
    """Returns whether a copy was stopped. On Windows it is killed outright, which loses nothing."""
    if not (pid := running_pid()):
        return False
    with suppress(OSError):
        os.kill(pid, signal.SIGTERM)
    return await _wait_until(running=False, within=STOPS_WITHIN)


async def has_started() -> bool:
    return await _wait_until(running=True, within=STARTS_WITHIN)


async def _wait_until(*, running: bool, within: float) -> bool:
    deadline = time.monotonic() + within
    while bool(running_pid()) != running:
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.1)
    return True
