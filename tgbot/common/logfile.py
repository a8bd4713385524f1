"""A log file for a bot that runs with no window."""

import io
import sys
from contextlib import suppress
from pathlib import Path

from tgbot.common.host import Phrase, SetupError

LARGEST = 1024**2
"""The size in bytes at which a file becomes NAME.1, and a new one is begun."""


def send_output_to(path: Path) -> None:
    """Both streams go there, since why the bot did not start matters as much as its logs."""
    try:
        path.open("a").close()
    except OSError as error:
        raise SetupError(Phrase("host-log-unwritable", path=path, cause=error)) from None
    sys.stdout = sys.stderr = _LogFile(path.absolute())


def is_in_use() -> bool:
    return isinstance(sys.stderr, _LogFile)


class _LogFile(io.TextIOBase):
    """The file is opened for each write, so the host may delete it at any time. A full disk stops no game."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def write(self, text: str) -> int:
        with suppress(OSError):
            if self._path.stat().st_size > LARGEST:
                self._path.replace(self._path.with_name(f"{self._path.name}.1"))
        with suppress(OSError), self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
        return len(text)
