"""From the second release's records to format 3. These work on JSON, so they outlive the structs."""

from tgbot.storage.formats.format_1 import Json

_NESTED = {
    "lobby": ("seats_made", "extras_made", "first", "editing"),
    "waiting": ("asked_at", "calls", "called", "reminded_at", "may_stand_in"),
    "ending": ("finale", "counted"),
}


def family(old: Json) -> Json:
    """Format 3 only adds fields, which an older worker would drop."""
    return old


def person(old: Json) -> Json:
    for profile in (old, *old.get("children", [])):
        _split_stage(profile)
    return old


def table(old: Json) -> Json:
    table = old["table"]
    for part, names in _NESTED.items():
        table[part] = {name: table.pop(name) for name in names if name in table}
    for seat in table.get("seats", []):
        _split_stage(seat)
    return old


def _split_stage(player: Json) -> None:
    stage = player.pop("stage", "reader")
    player |= {"reads": stage != "little", "adding": "alone" if stage == "sums" else "watch"}
