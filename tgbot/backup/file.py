"""The backup file, in JSON Lines: a header, one flat line for each record, and a count that marks the end."""

import codecs
import io
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec

from tgbot import formats
from tgbot.host import SetupError
from tgbot.store import Entry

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
    try:
        return _encode(_Record(entry.key, text=entry.data.decode(), due=entry.due, expires=entry.expires))
    except UnicodeDecodeError:
        return _encode(_Record(entry.key, base64=entry.data, due=entry.due, expires=entry.expires))


def end(count: int) -> bytes:
    return _encode(_End(count))


def read(path: Path) -> Iterator[Entry]:
    """The records, each one checked. The file is known to be whole only once the last has been read."""
    lines = _lines(path)
    _, first = next(lines, (0, None))
    if not isinstance(first, _Header):
        raise SetupError(f"{path} is not a backup made by `sleeping-queens backup`.")
    if first.format > FORMAT:
        raise SetupError(f"{path} was made by a newer version. Update the bot, then restore it.")
    keys: set[str] = set()
    for number, found in lines:
        if isinstance(found, _End):
            if found.records != len(keys):
                raise SetupError(f"{path} should hold {found.records} records but holds {len(keys)}.")
            if (extra := next(lines, None)) is not None:
                raise SetupError(f"Line {extra[0]} of {path} comes after the end of the backup.")
            return
        if not isinstance(found, _Record) or found.key in keys:
            raise SetupError(f"Line {number} of {path} repeats an earlier one.")
        keys.add(found.key)
        yield _checked(found, f"Line {number} of {path}")
    raise SetupError(f"{path} is cut short: its last line is missing.")


def _encode(content: _Line) -> bytes:
    return msgspec.json.encode(content) + b"\n"


def _checked(record: _Record, place: str) -> Entry:
    data = record.base64 if record.text is None else record.text.encode()
    try:
        formats.check(record.key, data)
    except formats.TooNew:
        raise SetupError(f"{place} is from a newer version. Update the bot, then restore it.") from None
    except formats.Unreadable as error:
        raise SetupError(f"{place} is damaged: {error}.") from None
    return Entry(record.key, data, record.due, record.expires)


def _lines(path: Path) -> Iterator[tuple[int, _Line]]:
    decoder = msgspec.json.Decoder(_Header | _Record | _End)
    for number, text in _texts(path):
        try:
            yield number, decoder.decode(text)
        except msgspec.DecodeError as error:
            raise SetupError(f"Line {number} of {path} is not a line of a backup ({error!s:.100}).") from None
        except RecursionError:
            raise SetupError(f"Line {number} of {path} nests values; a backup's lines are flat.") from None


def _texts(path: Path) -> Iterator[tuple[int, str]]:
    try:
        if not path.is_file():
            raise SetupError(f"There is no file at {path}.")
        if path.stat().st_size > LARGEST_FILE:
            raise SetupError(f"{path} is over the limit of {LARGEST_FILE // 1024**3} GB.")
        with path.open("rb") as raw:
            wide = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            with io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig") as file:
                for number in itertools.count(1):
                    if not (text := file.readline(LONGEST_LINE + 1)):
                        return
                    if len(text) > LONGEST_LINE:
                        limit = LONGEST_LINE // 1024**2
                        raise SetupError(f"Line {number} of {path} is over the limit of {limit} MB.")
                    if text.strip():
                        yield number, text
    except UnicodeError:
        raise SetupError(f"{path} is not UTF-8 or UTF-16 text, so it is not a backup.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read ({error.strerror}).") from None
