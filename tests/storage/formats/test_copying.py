"""A transaction changes a copy of a remembered table, so the two must share nothing that can change."""

from pathlib import Path

import msgspec
import pytest

from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table.model import Question

TABLES = ["lobby", "turn", "rose_wakes", "knight", "result", "lesson"]


def changeable(value):
    """Every part of a value that can be changed in place."""
    if isinstance(value, msgspec.Struct):
        parts, is_frozen = msgspec.structs.astuple(value), value.__struct_config__.frozen
    elif isinstance(value, dict):
        parts, is_frozen = value.values(), False
    elif isinstance(value, list | set | tuple):
        parts, is_frozen = value, isinstance(value, tuple)
    else:
        return []
    return [*([] if is_frozen else [value]), *(each for part in parts for each in changeable(part))]


@pytest.mark.parametrize("name", TABLES)
def test_a_copy_is_equal_and_shares_nothing_that_can_change(name):
    stored = msgspec.json.decode((Path(__file__).with_name("format_2") / f"{name}.json").read_bytes())
    record = msgspec.convert(stored["record"], TableRecord)
    record.table.questions.append(Question("stop", 1, 0))

    copy = formats.copied(record)

    assert copy == record
    originals = set(map(id, changeable(record)))
    assert [part for part in changeable(copy) if id(part) in originals] == []
