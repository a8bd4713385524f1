"""The .env file: reading it however it was typed, and changing a few lines while keeping the rest."""

import getpass
import io
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from tgbot.common.host import Phrase, SetupError
from tgbot.common.textfile import as_utf8, read_lines

ENV_FILE = Path(".env")
LARGEST_ENV_FILE = 64 * 1024
BLANKS = " \t\r\n\u00a0\u200b\ufeff"


class Assignment(NamedTuple):
    line: int
    name: str
    value: str
    literal: bool
    """In single quotes, where a `$` is only a `$`."""
    garbled: bool


def locate(path: Path = ENV_FILE) -> Path:
    """Notepad adds .txt to the name, and Explorer hides that."""
    saved = path.with_name(path.name + ".txt")
    return saved if not path.exists() and saved.exists() else path


def read(path: Path = ENV_FILE) -> list[Assignment]:
    path = locate(path)
    if not path.is_file():
        return []
    try:
        if path.stat().st_size > LARGEST_ENV_FILE:
            raise SetupError(Phrase("host-env-too-large", path=path, limit=LARGEST_ENV_FILE // 1024))
        with path.open("rb") as file:
            lines = list(read_lines(file, LARGEST_ENV_FILE))
    except OSError as error:
        raise SetupError(Phrase("host-env-unreadable", path=path, cause=error)) from None
    found = []
    for line in lines:
        quote = re.match(r"[^=]*=\s*([\"'])", line.text)
        # A backslash is part of a Windows path here, never an escape.
        text = line.text.replace("\\", "\\\\") if quote else line.text
        for binding in parse_stream(io.StringIO(text.strip(BLANKS))):
            if binding.error or (binding.key and binding.value is None):
                raise SetupError(Phrase("host-env-bad-line", line=line.number, path=path))
            if binding.key and (value := binding.value) is not None:
                literal, garbled = bool(quote and quote[1] == "'"), line.not_unicode and "\ufffd" in value
                found.append(Assignment(line.number, binding.key.upper(), value, literal, garbled))
    return found


def update(changes: Mapping[str, str], path: Path = ENV_FILE) -> None:
    """Give each name one line, where its first line was. Only the file's owner can read it afterwards."""
    path = locate(path)
    assignments = read(path)
    try:
        before = as_utf8(path.read_bytes()) if path.exists() else b""
        lines: list[bytes | None] = list(before.splitlines())
        for name, value in changes.items():
            new = f"{name}={value}".encode()
            places = [each.line - 1 for each in assignments if each.name == name]
            for place in places:
                lines[place] = new + _comment(lines[place] or b"") if place == places[0] else None
            if value and not places:
                lines.append(new)
        end = b"\r\n" if b"\r\n" in before else b"\n"
        _write_privately(path.resolve(), b"".join(line + end for line in lines if line is not None))
    except OSError as error:
        raise SetupError(Phrase("host-env-unwritable", path=path.absolute(), cause=error)) from None


def _comment(line: bytes) -> bytes:
    found = re.search(rb"\s+#.*", line)
    return found[0] if found else b""


def _write_privately(path: Path, content: bytes) -> None:
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            if sys.platform == "win32":  # A file's mode means nothing there.
                with suppress(OSError):
                    only_owner = ["/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
                    subprocess.run(["icacls", name, *only_owner], capture_output=True)
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
