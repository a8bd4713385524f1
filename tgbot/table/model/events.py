"""The latest things that happened at a table. All of them are public, and none holds a name."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from core import events


class Role(StrEnum):
    """Who played a seat."""

    PERSON = auto()
    STAND_IN = auto()
    """The computer, for a person."""
    COMPUTER = auto()


class SeatChange(Struct, frozen=True, tag="seat"):
    seat: int
    """Seats count from 0 here, as in `core`."""
    change: Literal["left", "minded", "returned", "taken"]


class Event(Struct, frozen=True, array_like=True):
    number: int
    role: Role
    """Who was playing the seat that `what` names."""
    what: events.Event | SeatChange
    king: str = ""
    """The face of the King who took part."""
    worked: bool = False
    """Whether the player worked out this sum."""
