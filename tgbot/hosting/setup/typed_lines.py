"""Lines of standard input, awaited so that setup can listen to Telegram at the same time."""

import asyncio
import io
import sys
import threading
from collections import deque
from concurrent.futures import Future
from contextlib import suppress

LONGEST_LINE = 16 * 1024


class TypedLines:
    def __init__(self) -> None:
        self._lines: deque[str] = deque()
        self._unfinished = b""
        self._ended = False
        self._reading: Future[bytes] | None = None

    @property
    def is_terminal(self) -> bool:
        return sys.stdin is not None and sys.stdin.isatty()

    async def take(self) -> str | None:
        """The next line, or None at the end of the input. Cancelling loses nothing."""
        while not self._lines and not self._ended:
            await self._read()
        return self._lines.popleft() if self._lines else None

    async def peek(self, skip: int = 0, *, within: float) -> str | None:
        """A line that is still to be taken, if it comes `within` so many seconds."""
        while len(self._lines) <= skip and not self._ended and await self._read(within):
            pass
        return self._lines[skip] if len(self._lines) > skip else None

    async def _read(self, seconds: float | None = None) -> bool:
        if self._reading is None:
            self._reading = Future()
            threading.Thread(target=_read_into, args=[self._reading], daemon=True).start()
        done, _ = await asyncio.wait([asyncio.wrap_future(self._reading)], timeout=seconds)
        if not done:
            return False
        chunk, self._reading = self._reading.result(), None
        self._ended = not chunk
        # Without its zeros, what PowerShell saves as UTF-16 is as good as ASCII.
        *lines, self._unfinished = (self._unfinished + chunk.replace(b"\0", b"")).split(b"\n")
        if self._unfinished and (self._ended or len(self._unfinished) > LONGEST_LINE):
            lines, self._unfinished = [*lines, self._unfinished], b""
        self._lines.extend(_decode(line).strip() for line in lines)
        return True


def _read_into(future: Future[bytes]) -> None:
    """This bypasses the buffer, since a thread that still held its lock would make Python abort at exit."""
    chunk = b""
    buffer = getattr(sys.stdin, "buffer", None)
    if isinstance(buffer, io.BufferedReader):
        with suppress(OSError):
            chunk = buffer.raw.read(4096) or b""
    future.set_result(chunk)


def _decode(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode(sys.stdin.encoding, "ignore")
