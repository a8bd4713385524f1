"""Where each value of a format 1 record is to be found today."""

import json

import msgspec

from tgbot.messages.state import Posted
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table.model import Family, Person

KINDS = {"table": TableRecord, "family": Family, "person": Person}
OF_PAINTING = ("changes", "paint_at", "shown_at", "unpainted_since")
"""What had yet to be painted. Everything is painted anew."""
MOVED = {
    **dict.fromkeys(("seats_made", "extras_made", "first", "editing"), "lobby"),
    **dict.fromkeys(("asked_at", "calls", "called", "reminded_at", "may_stand_in"), "waiting"),
    **dict.fromkeys(("finale", "counted"), "ending"),
}
STAGES = {"little": {"reads": False}, "reader": {}, "sums": {"adding": "alone"}}
"""A record leaves out the defaults: a reader who watches sums."""


def assert_opens_whole(key, data):
    record = formats.decode(KINDS[key.partition(":")[0]], key, data)
    assert formats.decode(type(record), key, formats.encode(record)) == record
    old = json.loads(data)["record"]
    if isinstance(record, TableRecord):
        assert not record.is_painted
        _take_messages(old, record.messages)
        _take_editing(old, record := record.table)
        for was, seat in zip(old["seats"], record.seats, strict=True):
            _take_stage(was, seat)
            assert seat.deeds.get("sums", 0) == was.pop("sums", 0)
            assert seat.deeds.get("wakings", 0) == len(was.get("woken", []))
            assert bool(seat.computer) == ("level" in was and not was.get("vacant"))
    elif isinstance(record, Person):
        for was, profile in zip([old, *old["children"]], [record, *record.children], strict=True):
            _take_stage(was, profile)
            assert profile.wakings == dict.fromkeys(was["album"], 1)
    assert_holds(json.loads(msgspec.json.encode(record)), as_today(old), key)


def _take_stage(was, profile):
    assert (profile.reads, profile.adding) == (True, "alone" if was.pop("own_sums", False) else "watch")


def _take_editing(old, table):
    was = old.pop("editing", {})
    assert (table.lobby.editing and table.lobby.editing.seat) == was.get("seat")
    assert bool(table.lobby.editing and table.lobby.editing.page == "forget") == (
        was.get("asking") == "forget"
    )
    seat = table.seat(was["seat"]) if was.get("asking") == "name" else None
    asked = [(each.kind, each.user, each.child) for each in table.questions]
    assert asked == ([("name", seat.user, seat.child)] if seat else [])


def _take_messages(old, messages):
    for name in OF_PAINTING:
        old.pop(name, None)
    canvases = [old.pop("canvas")]
    for phone in old.get("phones", []):
        phone.pop("prompting", None)
        canvases.append(phone.pop("hand", {}))
    assert {live.message: live.blocked for live in messages.live.values() if live.message} == {
        Posted(**each["message"]): each.get("blocked", False) for each in canvases if "message" in each
    }
    assert [(each.message, each.keep_text, each.failures) for each in messages.stale] == [
        (Posted(**each["message"]), each.get("keep", False), each.get("failures", 0))
        for each in old.pop("litter", [])
    ]


def as_today(old):
    """A table's or a person's JSON, with each value where format 3 keeps it."""
    if "table" in old:
        return old | {"table": as_today(old["table"])}
    new = {name: value for name, value in old.items() if name not in (*MOVED, "stage", "last_taps")}
    for name in MOVED.keys() & old.keys():
        new.setdefault(MOVED[name], {})[name] = old[name]
    if "stage" in old:
        new |= STAGES[old["stage"]]
    return new | {name: list(map(as_today, old[name])) for name in ("seats", "children") if name in old}


def assert_holds(whole, part, path):
    if isinstance(part, dict):
        for name, value in part.items():
            assert name in whole, f"{path}.{name}"
            assert_holds(whole[name], value, f"{path}.{name}")
    elif isinstance(part, list):
        for have, value in zip(whole, part, strict=True):
            assert_holds(have, value, path)
    else:
        assert whole == part, path
