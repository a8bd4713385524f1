"""The backup file, in JSON Lines: a header, one flat line for each record, and a count that marks the end."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec

from tgbot.common.host import Phrase, SetupError
from tgbot.storage import formats
from tgbot.storage.formats.codec import LARGEST_INFLATED
from tgbot.storage.store.base import Entry

FORMAT = 1
LARGEST_FILE = 4 * 1024**3
LONGEST_LINE = 4 * 1024**2

_PADDING = " \t\n\xa0\ufeff\x1a"
"""Spaces, a byte order mark, and the end-of-file mark that `copy` leaves on Windows."""
_Time: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e11)]


class _Line(msgspec.Struct, tag_field="line", forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Header(_Line, tag="sleeping-queens backup"):
    format: int


class _Record(_Line, tag="record"):
    key: Annotated[str, msgspec.Meta(max_length=200, pattern=r"^[!-~]+\Z")]
    text: str | None = None
    base64: bytes = b""
    """The data, if it is not UTF-8, as a corrupt record that was kept aside may be."""
    due: _Time | None = None
    expires: _Time | None = None


class _End(_Line, tag="end"):
    records: int


def header() -> bytes:
    return _encode(_Header(FORMAT))


def line(entry: Entry) -> bytes:
    if not _is_table(entry.key):
        entry = entry._replace(due=None)
    try:
        return _encode(_Record(entry.key, text=entry.data.decode(), due=entry.due, expires=entry.expires))
    except UnicodeDecodeError:
        return _encode(_Record(entry.key, base64=entry.data, due=entry.due, expires=entry.expires))


def end(count: int) -> bytes:
    return _encode(_End(count))


def read(path: Path) -> Iterator[Entry]:
    """The records, each one checked. The file is known to be whole only once the last has been read."""
    lines = _lines(path)
    _, first = next(lines, (None, None))
    if not isinstance(first, _Header):
        raise SetupError(Phrase("host-file-not-a-backup", path=path))
    if first.format > FORMAT:
        raise SetupError(Phrase("host-file-newer", path=path))
    keys: set[str] = set()
    for place, found in lines:
        if isinstance(found, _End):
            if found.records != len(keys):
                raise SetupError(
                    Phrase("host-file-miscounted", path=path, expected=found.records, found=len(keys))
                )
            if (extra := next(lines, None)) is not None:
                raise SetupError(Phrase("host-line-after-end", place=extra[0]))
            return
        if not isinstance(found, _Record) or found.key in keys:
            raise SetupError(Phrase("host-line-repeated", place=place))
        keys.add(found.key)
        yield _checked(found, place)
    raise SetupError(Phrase("host-file-cut-short", path=path))


def count(path: Path) -> int:
    """Check the whole file, and return how many records it holds."""
    return sum(1 for _ in read(path))


def _encode(content: _Line) -> bytes:
    return msgspec.json.encode(content) + b"\n"


def _is_table(key: str) -> bool:
    return key.startswith("table:")


def _checked(record: _Record, place: Phrase) -> Entry:
    data = record.base64 if record.text is None else record.text.encode()
    try:
        formats.check(record.key, data)
    except formats.TooNew:
        raise SetupError(Phrase("host-line-newer", place=place)) from None
    except formats.TooLarge:
        raise SetupError(Phrase("host-line-inflates", place=place, limit=LARGEST_INFLATED // 1024)) from None
    except formats.Unreadable:
        raise SetupError(Phrase("host-line-damaged", place=place, key=record.key)) from None
    if record.due is not None and not _is_table(record.key):
        raise SetupError(Phrase("host-line-due", place=place, key=record.key))
    return Entry(record.key, data, record.due, record.expires)


def _lines(path: Path) -> Iterator[tuple[Phrase, _Line]]:
    """Yield each line with the words that say where it is."""
    decoder = msgspec.json.Decoder(_Header | _Record | _End)
    for number, text in enumerate(_texts(path), start=1):
        place = Phrase("host-line-place", line=str(number), path=path)
        if len(text.removesuffix("\n")) > LONGEST_LINE:
            raise SetupError(Phrase("host-line-too-long", place=place, limit=LONGEST_LINE // 1024**2))
        if not (text := text.strip(_PADDING)):
            continue
        try:
            yield place, decoder.decode(text)
        except msgspec.DecodeError as error:
            raise SetupError(Phrase("host-line-foreign", place=place, cause=f"{error!s:.100}")) from None
        except RecursionError:
            raise SetupError(Phrase("host-line-nested", place=place)) from None


def _texts(path: Path) -> Iterator[str]:
    try:
        if not path.is_file():
            raise SetupError(Phrase("host-file-missing", path=path))
        if path.stat().st_size > LARGEST_FILE:
            raise SetupError(Phrase("host-file-too-large", path=path, limit=LARGEST_FILE // 1024**3))
        with path.open("rb") as source:
            text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]))
            yield from iter(lambda: text.readline(LONGEST_LINE + 1), "")
    except UnicodeError:
        raise SetupError(Phrase("host-file-not-text", path=path)) from None
    except OSError as error:
        raise SetupError(Phrase("host-file-unreadable", path=path, cause=error)) from None
