"""The backup file, in JSON Lines: a header, one flat line for each record, and a count that marks the end."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec

from tgbot.common.host import Phrase, SetupError
from tgbot.common.textfile import Line, read_lines
from tgbot.storage import formats
from tgbot.storage.store import Entry

FORMAT = 1
LARGEST_FILE = 4 * 1024**3
LONGEST_LINE = 4 * 1024**2

_Time: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e11)]


class _Line(msgspec.Struct, tag_field="line", forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Header(_Line, tag="sleeping-queens backup"):
    format: int


class _Record(_Line, tag="record"):
    key: Annotated[str, msgspec.Meta(max_length=200, pattern=r"^[!-~]+\Z")]
    text: str | None = None
    base64: bytes = b""
    """For what is not UTF-8, as a corrupt record that was kept aside may be."""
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


def is_corrupt(entry: Entry) -> bool:
    try:
        formats.check(entry.key, entry.data)
    except (formats.Unreadable, formats.TooNew) as error:
        return isinstance(error, formats.Unreadable)
    return False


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
    except formats.Unreadable:
        raise SetupError(Phrase("host-line-damaged", place=place, key=record.key)) from None
    if record.due is not None and not _is_table(record.key):
        raise SetupError(Phrase("host-line-due", place=place, key=record.key))
    return Entry(record.key, data, record.due, record.expires)


def _lines(path: Path) -> Iterator[tuple[Phrase, _Line]]:
    """Each with the words that say where it is."""
    decoder = msgspec.json.Decoder(_Header | _Record | _End)
    for each in _texts(path):
        place = Phrase("host-line-place", line=str(each.number), path=path)
        if each.not_unicode:
            raise SetupError(Phrase("host-file-not-text", path=path))
        if each.too_long:
            raise SetupError(Phrase("host-line-too-long", place=place, limit=LONGEST_LINE // 1024**2))
        try:
            yield place, decoder.decode(each.text)
        except msgspec.DecodeError as error:
            raise SetupError(Phrase("host-line-foreign", place=place, cause=f"{error!s:.100}")) from None
        except RecursionError:
            raise SetupError(Phrase("host-line-nested", place=place)) from None


def _texts(path: Path) -> Iterator[Line]:
    try:
        if not path.is_file():
            raise SetupError(Phrase("host-file-missing", path=path))
        if path.stat().st_size > LARGEST_FILE:
            raise SetupError(Phrase("host-file-too-large", path=path, limit=LARGEST_FILE // 1024**3))
        with path.open("rb") as source:
            yield from read_lines(source, LONGEST_LINE)
    except OSError as error:
        raise SetupError(Phrase("host-file-unreadable", path=path, cause=error)) from None
