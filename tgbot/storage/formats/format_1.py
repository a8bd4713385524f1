"""From the first release's records to format 2. These work on JSON, so they outlive the structs."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_UNTOLD = ("turn_ended", "won")
_LEVELS = ("gentle", "normal", "strong")
_FACES = ("chick", "robot", "wizard", "unicorn")


def family(old: Json) -> Json:
    """Format 2 only adds settings, which an older worker would drop."""
    return old


def person(old: Json) -> Json:
    for profile in (old, *old.get("children", [])):
        _stage(profile)
        profile["wakings"] = dict.fromkeys(profile.get("album", []), 1)
    return old


def table(old: Json) -> Json:
    """What the table knew of its messages becomes a part of its own, and the last round becomes events."""
    messages, seats = _messages(old), old.get("seats", [])
    events = _events(old["game"], seats) if old.get("game") else []
    faces = list(_FACES)
    for seat in seats:
        _stage(seat)
        deeds = {"wakings": len(seat.get("woken", [])), "sums": seat.get("sums", 0)}
        seat |= {"seen": len(events), "moved": len(events), "deeds": {k: n for k, n in deeds.items() if n}}
        if seat.get("level") and not seat.get("vacant"):
            own = _FACES[_LEVELS.index(seat["level"])]
            seat["computer"] = faces.pop(faces.index(own) if own in faces else -1) if faces else own
    new = {"events": events, "version": old.get("changes", 0) + 1, "short_lesson": old["topic"] == -1}
    return {"table": old | new | _editing(old), "messages": messages}


def _stage(profile: Json) -> None:
    profile["stage"] = "sums" if profile.pop("own_sums", False) else "reader"


def _editing(old: Json) -> Json:
    editing = old.get("editing") or {}
    seat = next((seat for seat in old.get("seats", []) if seat["id"] == editing.get("seat")), None)
    if seat is None:
        return {"editing": None}
    page = "forget" if editing.get("asking") == "forget" else "seat"
    found: Json = {"editing": {"page": page, "seat": seat["id"]}}
    if editing.get("asking") == "name":
        about = {"user": seat["user"], "child": seat["child"], "mascot": seat["mascot"]}
        found["questions"] = [{"kind": "name", "at": old["used_at"], **about}]
    return found


def _events(game: Json, seats: list[Json]) -> list[Any]:
    def role(seat: Json) -> str:
        return "person" if not seat.get("level") else "stand_in" if seat.get("vacant") else "computer"

    story = [event for turn in (*game["last_round"], game["this_turn"]) for event in turn]
    told = [event for event in story if event["type"] not in _UNTOLD]
    return [[number, role(seats[event["seat"]]), event] for number, event in enumerate(told, start=1)]


def _messages(old: Json) -> Json:
    # A result that was never painted still shows the game, and is posted anew.
    shows_result = old.get("phase") == "won" and not old.get("paint_at")
    main = _live(old.get("canvas", {}), "text" if shows_result else "nothing")
    main["repost_at"] = old.get("repost_at") or main["repost_at"]
    live = {"result" if shows_result else "table": main}
    for phone in old.get("phones", []):
        hand = phone.get("hand", {})
        if (hand.get("message") or {}).get("receiver"):
            live[f"hand:{phone['user']}"] = _live(hand, "nothing")
        elif phone.get("private_cards") and shows_result:
            live[f"result:{phone['user']}"] = _live(hand, "everything")
        elif phone.get("private_cards"):
            live[f"private:{phone['user']}"] = _live(hand, "nothing")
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
