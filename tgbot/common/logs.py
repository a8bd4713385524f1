"""Logs as text or JSON lines, with no token, name or hand at any level.

Our own messages are written to be safe. Those of libraries and exceptions are not: they quote URLs, updates
and records. So a library's warning is logged by its place alone, and an exception by its type and frames.
"""

import json
import logging
import re
import sys
import traceback
import warnings
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from tgbot.common.host import Phrase

_SECRETS = re.compile(r"\d{3,}(?::|%3A)[\w-]{20,}|(?<=/bot)\d+(?::|%3A)[\w-]+|(?<=://)[^/\s]+(?=@)")


def set_up_logs(level: str, style: Literal["json", "text", "window"]) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter({"json": JsonFormatter, "text": TextFormatter, "window": WindowFormatter}[style]())
    if style == "window":  # A warning that is no phrase is for engineers, and mends itself.
        handler.addFilter(lambda record: isinstance(record.msg, Phrase) or record.levelno >= logging.ERROR)
    logging.basicConfig(
        level=max(logging.WARNING, logging.getLevelName(level)), handlers=[handler], force=True
    )
    logging.getLogger("tgbot").setLevel(level)
    logging.captureWarnings(True)
    # PTB warns of a coming change whenever it reads a 429, which is nothing that a host can act on.
    warnings.filterwarnings("ignore", message="Deprecated since version .* `retry_after`")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": _message(record),
            **getattr(record, "figures", {}),
        }
        if trace := _trace(record):
            line["exception"] = trace
        return json.dumps(line)


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        figures = "".join(f" {name}={value}" for name, value in getattr(record, "figures", {}).items())
        head = (
            f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {_message(record)}{figures}"
        )
        return "\n  ".join([head, *_trace(record)])


class WindowFormatter(logging.Formatter):
    """A parent's window speaks their language, and names an error by its type and place alone."""

    def format(self, record: logging.LogRecord) -> str:
        if isinstance(record.msg, Phrase):
            return "\n  ".join([_SECRETS.sub("[secret]", str(record.msg)), *_trace(record)])
        error = record.exc_info[1] if record.exc_info else None
        frames = traceback.extract_tb(error.__traceback__) if error else None
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else (record.pathname, record.lineno)
        kind = type(error).__name__ if error else record.levelname
        return str(Phrase("host-error-passed", code=f"{kind} {Path(file).name}:{line}"))


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] != "tgbot":
        return f"{record.name} reported from {record.filename}:{record.lineno} (its text is withheld)"
    text = record.msg.english if isinstance(record.msg, Phrase) else record.getMessage()
    return _SECRETS.sub("[secret]", text)


def _trace(record: logging.LogRecord) -> list[str]:
    return _describe(record.exc_info[1], set()) if record.exc_info else []


def _describe(error: BaseException | None, seen: set[int]) -> list[str]:
    if error is None or id(error) in seen:
        return []
    seen.add(id(error))
    lines = [f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")]
    for frame, line in traceback.walk_tb(error.__traceback__):
        lines.append(f"  at {frame.f_code.co_filename}:{line} in {frame.f_code.co_name}")
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (*members, error.__cause__ or error.__context__):
        if more := _describe(cause, seen):
            lines += [f"from {more[0]}", *more[1:]]
    return lines
