"""From the first release's records to format 2. These work on JSON, so they outlive the structs."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_UNTOLD = ("turn_ended", "won")


def table(old: Json) -> Json:
    """What the table knew of its messages becomes a part of its own, and the last round becomes events."""
    messages = _messages(old)
    if game := old.get("game"):
        old["events"] = _events(game, old["seats"])
        for seat in old["seats"]:
            seat["seen"] = len(old["events"])
    return {"table": old | {"version": old.get("changes", 0) + 1}, "messages": messages}


def _events(game: Json, seats: list[Json]) -> list[Any]:
    def role(seat: Json) -> str:
        return "person" if not seat.get("level") else "stand_in" if seat.get("vacant") else "computer"

    story = [event for turn in (*game["last_round"], game["this_turn"]) for event in turn]
    told = [event for event in story if event["type"] not in _UNTOLD]
    return [[number, role(seats[event["seat"]]), event] for number, event in enumerate(told, start=1)]


def _messages(old: Json) -> Json:
    won = old.get("phase") == "won"
    live = {"table": _live(old.get("canvas", {}), "text" if won else "nothing")}
    if old.get("repost_at"):
        live["table"]["repost_at"] = old["repost_at"]
    for phone in old.get("phones", []):
        hand = phone.get("hand", {})
        is_ephemeral = (hand.get("message") or {}).get("receiver")
        if is_ephemeral or phone.get("private_cards"):
            live[f"{'hand' if is_ephemeral else 'private'}:{phone['user']}"] = _live(hand, "nothing")
    return {
        "game_id": old["game_id"],
        "live": live,
        "stale": [
            [_posted(each["message"]), each.get("keep", False), each.get("failures", 0)]
            for each in old.get("litter", [])
        ],
        "throttled_until": old.get("frugal_until", 0),
        "hands_refused": old.get("hands_refused", False),
    }


def _live(canvas: Json, keep: str) -> Json:
    """The digest is left out, so the message is painted anew."""
    message = canvas.get("message")
    is_outdated = canvas.get("edition", 0) != canvas.get("posted_edition", 0)
    return {
        "message": message and _posted(message),
        "keep": keep,
        "posted_at": int(canvas.get("posted_at", 0)),
        "repost_at": 1 if message and is_outdated else 0,
        "blocked": canvas.get("blocked", False),
    }


def _posted(message: Json) -> list[Any]:
    return [message["chat"], message["id"], message.get("receiver", 0), message.get("photo", False)]
