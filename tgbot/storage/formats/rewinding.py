"""A table's record after the clock has been set back."""

from typing import Any

import msgspec

from tgbot.storage.formats.kinds import TableRecord

SKEW = 2.0
"""Seconds by which workers' clocks may differ."""


def rewound(record: TableRecord, now: float) -> TableRecord:
    """If the record was written later than now, bring every time in it that is still to come back to now.

    A wait that is counted from such a time starts again, and one that ends at it is over. Times are the
    only large floats in a record.
    """
    if max(record.written_at, record.table.used_at) <= now + SKEW:
        return record
    content = _no_later(msgspec.json.decode(msgspec.json.encode(record)), now - SKEW)
    return msgspec.json.decode(msgspec.json.encode(content), type=TableRecord)


def _no_later(value: Any, latest: float) -> Any:
    match value:
        case float():
            return min(value, latest)
        case list():
            return [_no_later(each, latest) for each in value]
        case dict():
            return {name: _no_later(each, latest) for name, each in value.items()}
    return value
