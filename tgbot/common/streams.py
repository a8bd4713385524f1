"""Standard streams that never fail on a character, whatever their encoding."""

import io
import sys


def tolerate_any_text() -> None:
    """What cannot be encoded is written as an escape, which still tells one folder's name from another's."""
    for stream in _outputs():
        stream.reconfigure(errors="backslashreplace")


def can_show(text: str) -> bool:
    return all(_encodes(stream, text) for stream in _outputs())


def show_anyway(text: str) -> None:
    """Turn to UTF-8 if need be: a whole page of escapes would be of use to nobody."""
    for stream in _outputs():
        if not _encodes(stream, text):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _outputs() -> list[io.TextIOWrapper]:
    return [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper)]


def _encodes(stream: io.TextIOWrapper, text: str) -> bool:
    try:
        text.encode(stream.encoding)
    except UnicodeEncodeError:
        return False
    return True
