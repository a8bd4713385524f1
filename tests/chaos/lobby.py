"""Getting everyone seated, a tap at a time."""

from typing import NamedTuple

from tgbot.table.model import Stage


class Seating(NamedTuple):
    """Who sits down beside the people."""

    child: Stage | None
    computers: int


def next_tap(page, people, seating, luck):
    """Who taps what on this page of the lobby. None if it is no lobby."""
    host, extra = people[0], page.button("bot:")
    if page.button("stage:"):
        return host, next(each.data for each in page.buttons if each.data.endswith(f":{seating.child}"))
    if page.button("saved:"):
        return host, "saved:"
    if page.button("mascot:"):  # In a forum, the child at the other table may have taken an animal.
        return host, luck.choice([each.data for each in page.buttons if each.data.startswith("mascot:")])
    if not page.button("deal:"):
        return None
    if absent := [person for person in people if person.name not in page.text]:
        return absent[0], "join:"
    number, children = int(extra.data.rpartition(":")[2]) if extra else 5, int(seating.child is not None)
    if number <= children:
        return host, "child:"
    return host, "bot:" if number <= children + seating.computers else "deal:"
