"""The .env file: reading its lines, and changing a few of them while keeping the rest."""

import getpass
import io
import json
import logging
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

from tgbot.common.files import put_in_place, unfinished
from tgbot.common.host import Phrase, SetupError

ENV_FILE = Path(".env")
LARGEST_ENV_FILE = 64 * 1024
BLANKS = " \t\r\n\u00a0\u200b\ufeff\x1a"

logging.getLogger("dotenv").setLevel(logging.ERROR)  # `read` names a bad line itself.


class Assignment(NamedTuple):
    line: int
    name: str
    value: str
    literal: bool
    """Whether the value is in single quotes, where a `$` is only a `$`."""


def locate(path: Path = ENV_FILE) -> Path:
    """The file's real name: Notepad adds .txt to it, and Explorer hides that."""
    saved = path.with_name(path.name + ".txt")
    return saved if not path.exists() and saved.exists() else path


def exists(path: Path = ENV_FILE) -> bool:
    """A pipe or a broken link counts, but not a folder, which would be someone's virtual environment."""
    return os.path.lexists(locate(path)) and not locate(path).is_dir()


def read(path: Path = ENV_FILE) -> list[Assignment]:
    """The lines are parsed one by one, because a name may come twice and an error must name its line."""
    path, found = locate(path), []
    for number, line in enumerate(re.split(r"\r\n?|\n", _text(path)), start=1):
        if not (line := line.strip(BLANKS)) or line.startswith("#"):
            continue
        quote = re.match(r"[^=]*=\s*([\"'])", line)
        # A backslash is part of a Windows path here, never an escape.
        stream = io.StringIO(line.replace("\\", "\\\\") if quote else line)
        name, value = next(iter(dotenv_values(stream=stream, interpolate=False).items()), ("", None))
        if value is None:
            raise SetupError(Phrase("host-env-bad-line", line=number, path=path))
        found.append(Assignment(number, name.upper(), value, literal=bool(quote and quote[1] == "'")))
    return found


def update(changes: Mapping[str, str], path: Path = ENV_FILE) -> None:
    """Give each name one line, where its first line was. Only the file's owner can read it afterwards."""
    path = locate(path)
    if path.is_fifo():
        if changes:
            raise SetupError(Phrase("host-env-is-a-pipe", path=path, names=", ".join(changes)))
        return
    before, assignments = _text(path), read(path)
    lines = dict(enumerate(re.split(r"\r\n?|\n", before.rstrip("\r\n")) if before else [], start=1))
    added = []
    for name, value in changes.items():
        if numbers := [each.line for each in assignments if each.name == name]:
            comment = "".join(lines[numbers[0]].partition(" #")[1:])
            lines[numbers[0]] = f"{name}={value}{comment}"
            for number in numbers[1:]:
                del lines[number]
        elif value:
            added.append(f"{name}={value}")
    end = "\r\n" if "\r\n" in before else "\n"
    text = "".join(line + end for line in [*lines.values(), *added])
    try:
        with unfinished(path) as fresh:
            _keep_to_owner(fresh)
            fresh.write_bytes(text.encode(errors="surrogateescape"))
            put_in_place(fresh, path)
    except OSError as error:
        raise SetupError(Phrase("host-env-unwritable", path=path.absolute(), cause=error)) from None


def _text(path: Path) -> str:
    """Bytes that are not text become lone surrogates, so that a comment in another encoding does no harm."""
    if not exists(path):
        return ""
    try:
        content = _piped(path.absolute()) if path.is_fifo() else _content(path)
        return content.decode(json.detect_encoding(content), "surrogateescape")
    except OSError as error:
        raise SetupError(Phrase("host-env-unreadable", path=path, cause=error)) from None
    except UnicodeError:
        raise SetupError(Phrase("host-env-not-text", path=path)) from None


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(LARGEST_ENV_FILE + 1)
    if len(content) > LARGEST_ENV_FILE:
        raise SetupError(Phrase("host-env-too-large", path=path, limit=LARGEST_ENV_FILE // 1024))
    return content


@cache
def _piped(path: Path) -> bytes:
    """A password manager may serve its pipe only once, and serves nothing when it is refused."""
    if not (content := _content(path)):
        raise SetupError(Phrase("host-env-empty-pipe", path=path))
    return content


def _keep_to_owner(path: Path) -> None:
    if sys.platform == "win32":  # A file's mode means nothing there.
        with suppress(OSError):
            only_owner = ["/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
            subprocess.run(["icacls", path, *only_owner], capture_output=True)
