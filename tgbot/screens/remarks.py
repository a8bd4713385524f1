"""Table talk: people's reactions, and what a computer player now and then makes of a public event."""

from typing import Literal, TypeAlias

from tgbot.common.words import Words
from tgbot.screens import labels
from tgbot.table.model import Reaction, Seat
from tgbot.table.story import Happening
from tgbot.table.views import Public

Mood: TypeAlias = Literal["glad", "praise", "sorry", "outplayed"]

_SHOWS: dict[Mood, Reaction] = {"glad": "heart", "praise": "clap", "outplayed": "wow"}


def reactions(public: Public) -> str:
    """Each reaction stands beside its sender's animal."""
    shown = [(seat, seat.reaction) for seat in public.seats if seat.reaction]
    if (moved := _mood(public)) and moved[1] in _SHOWS:
        shown.append((moved[0], _SHOWS[moved[1]]))
    return "  ".join(labels.sign(seat) + labels.REACTIONS[reaction] for seat, reaction in shown)


def remark(public: Public, shown: Happening | None) -> str:
    """A computer speaks now and then of the newest move, where that is the one `shown`."""
    if (moved := _mood(public)) is None or shown is not public.latest or public.step % 2:
        return ""
    words, (speaker, mood) = Words(public.language), moved
    said = words(f"remark-{speaker.computer}-{mood}", variant=public.step % 3)
    return words("story-remark", who=labels.seat_name(words, speaker), remark=said)


def _mood(public: Public) -> tuple[Seat, Mood] | None:
    computers = [seat for seat in public.seats if seat.computer]
    if not computers or not public.story or public.step % 3 == 0 or public.key.is_lesson:
        return None
    latest = public.story[-1]
    if latest.kind == "woke":
        who = latest.who.seat
        return (who, "glad") if who.computer else (computers[public.step % len(computers)], "praise")
    if latest.kind in ("stolen", "slept") and latest.who.seat.computer:
        return latest.who.seat, "sorry"
    if latest.kind in ("stolen", "slept", "defended") and latest.other and latest.other.seat.computer:
        return latest.other.seat, "outplayed"
    return None
