"""The one reader for files that people edit, copy and pipe: `.env`, game records and backups."""

import codecs
import io
import json
import locale
import re
from collections.abc import Iterator
from typing import NamedTuple

_BOM = "\ufeff"
_END_OF_FILE = "\x1a"  # `copy a+b` on Windows leaves one.
_UNDECODED = re.compile("[\udc80-\udcff]")
_MARK = "tgbot.mark"
codecs.register_error(_MARK, lambda error: ("\udcff", getattr(error, "end", 0)))


class Line(NamedTuple):
    number: int
    text: str
    """Without the spaces around it; empty if the line is too long."""
    too_long: bool = False
    not_unicode: bool = False
    """The text is then read in the system's own encoding (Notepad's "ANSI"), with U+FFFD where that fails."""


def read_lines(source: io.BufferedReader, longest: int) -> Iterator[Line]:
    """The lines that are not blank, in UTF-8, -16 or -32, with or without a BOM, and with any line ends.

    No more than `longest` characters are held at once, and a bad line spoils no other.
    """
    encoding = json.detect_encoding(source.peek(4)[:4])
    narrow = encoding.startswith("utf-8")
    file = io.TextIOWrapper(source, encoding, errors="surrogateescape" if narrow else _MARK)
    for number, line in enumerate(iter(lambda: file.readline(longest + 1), ""), start=1):
        if len(line.removesuffix("\n")) > longest:
            yield Line(number, "", too_long=True)
            while (rest := file.readline(longest)) and not rest.endswith("\n"):
                pass
        # Files joined end to end each bring their own mark.
        elif text := line.strip().strip(_BOM + _END_OF_FILE).strip():
            if text.isascii() or not _UNDECODED.search(text):
                yield Line(number, text)
            else:
                yield Line(number, _as_ansi(text) if narrow else _UNDECODED.sub("\ufffd", text), False, True)


def as_utf8(content: bytes) -> bytes:
    """A small file's bytes, to be edited by lines. What is not Unicode is left as it is."""
    encoding = json.detect_encoding(content[:4])
    if encoding.startswith("utf-8"):
        return content.removeprefix(codecs.BOM_UTF8)
    return content.decode(encoding, "replace").encode()


def _as_ansi(text: str) -> str:
    return text.encode(errors="surrogateescape").decode(locale.getencoding(), "replace")
