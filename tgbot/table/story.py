"""Events as the things that the words and the pictures tell. Nothing here has a language."""

from collections.abc import Sequence
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from core import Card, Queen, events
from core.cards import DEFENCE
from tgbot.table.model import Event, Role, Seat, SeatChange

Kind = Literal[
    "king",
    "woke",
    "quarrel",
    "attack",
    "defended",
    "stolen",
    "slept",
    "jester_card",
    "jester_count",
    "swap",
    "sum",
    "left",
    "minded",
    "returned",
    "taken",
]
SEAT_CHANGES = ("left", "minded", "returned", "taken")

_ATTACK_STOPPED_BY = {defence: attack for attack, defence in DEFENCE.items()}


class Actor(Struct, frozen=True):
    """A seat as it was played at the time."""

    seat: Seat
    role: Role
    name: str
    """The name is empty if someone else has taken the seat since. The earlier player goes by the animal."""


class Happening(Struct, frozen=True):
    number: int
    kind: Kind
    who: Actor
    other: Actor | None = None
    """The target of an attack, the attacker who was stopped, or the seat that a Jester's count reached."""
    queen: Queen | None = None
    bed: int = 0
    cards: tuple[Card, ...] = ()
    """The cards swapped, the one that a Jester turned up, or the Knight or Potion that was played."""
    king: str = ""
    after_rose: bool = False
    worked: bool = False
    """Whether the player worked out this sum."""

    @property
    def is_moment(self) -> bool:
        """Whether it is worth a page of its own to the players whom it happens to."""
        if self.kind == "sum":
            return self.worked or (bool(self.who.seat.child) and self.who.role is Role.PERSON)
        return self.kind in ("woke", "quarrel", "defended", "stolen", "slept", "jester_count")

    @property
    def fills_a_page(self) -> bool:
        """Whether watchers see it with no cards under it. They then share one picture, and one upload."""
        return self.is_moment or self.kind in ("king", "attack", "jester_card")

    @property
    def earns_cheers(self) -> bool:
        return self.kind in ("woke", "defended", "sum") and self.who.role is Role.PERSON

    @property
    def moves_a_queen(self) -> bool:
        return self.kind in ("woke", "stolen", "slept")

    def concerns(self, seat: Seat) -> bool:
        return self.is_moment and any(each and each.seat is seat for each in (self.who, self.other))

    def costs(self, seat: Seat) -> bool:
        """Whether this seat lost a queen by it."""
        return self.kind in ("stolen", "slept") and self.other is not None and self.other.seat is seat


def tell(tail: Sequence[Event], seats: Sequence[Seat]) -> tuple[Happening, ...]:
    """The happenings come oldest first. A King or an attack is told only until its outcome is."""
    told: list[Happening] = []
    last_move = None
    for event in tail:
        happening = _happening(event, seats)
        if happening.kind not in SEAT_CHANGES:
            if last_move is not None:
                happening = _following(told[last_move], happening)
                if told[last_move].kind in ("king", "attack"):
                    del told[last_move]
            last_move = len(told)
        told.append(happening)
    return tuple(told)


def latest_move(told: Sequence[Happening]) -> Happening | None:
    return next((each for each in reversed(told) if each.kind not in SEAT_CHANGES), None)


def _following(before: Happening, happening: Happening) -> Happening:
    match before.kind, happening.kind:
        case "attack", "defended":
            return replace(happening, other=before.who)
        case "attack", "stolen" | "slept":
            return replace(happening, who=before.who)
        case "woke", "woke" if before.queen is Queen.ROSE and before.who.seat is happening.who.seat:
            return replace(happening, after_rose=True)
    return happening


def _actor(seat: Seat, number: int, role: Role | None = None) -> Actor:
    """The seat as it was played at the event of that number."""
    role = role or (Role.COMPUTER if seat.computer else Role.PERSON)
    return Actor(seat, role, seat.name if number > seat.since else "")


def _happening(event: Event, seats: Sequence[Seat]) -> Happening:
    what, number = event.what, event.number
    assert not isinstance(what, (events.TurnEnded, events.GameWon, events.NightEnded))
    who = _actor(seats[what.seat], number, event.role)

    def actor(index: int) -> Actor:
        return _actor(seats[index], number)

    match what:
        case events.Discarded():
            kind: Kind = "sum" if len(what.cards) > 2 else "swap"
            return Happening(number, kind, who, cards=what.cards, king=event.king, worked=event.worked)
        case SeatChange():
            return Happening(number, what.change, who)
        case events.KingPlayed():
            return Happening(number, "king", who, king=event.king)
        case events.QueenWoke():
            return Happening(number, "woke", who, None, what.queen, what.bed, king=event.king)
        case events.QueenSleptOn():
            return Happening(number, "quarrel", who, None, what.queen, what.bed)
        case events.Attacked():
            return Happening(number, "attack", who, actor(what.target), what.queen, cards=(what.card,))
        case events.Defended():
            attack = (_ATTACK_STOPPED_BY[what.card],)
            return Happening(number, "defended", who, actor(what.attacker), what.queen, cards=attack)
        case events.QueenStolen():
            return Happening(number, "stolen", who, actor(what.target), what.queen, cards=(Card.KNIGHT,))
        case events.QueenPutToSleep():
            return Happening(number, "slept", who, actor(what.target), what.queen, what.bed, (Card.POTION,))
        case events.JesterPlayed() if what.reached is not None:
            return Happening(number, "jester_count", who, actor(what.reached), cards=(what.card,))
        case events.JesterPlayed():
            return Happening(number, "jester_card", who, cards=(what.card,), king=event.king)
        case _:
            assert_never(what)
