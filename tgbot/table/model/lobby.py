"""What a table holds for its lobby."""

from typing import Literal

from msgspec import Struct

from tgbot.table.characters import Mascot


class SavedChild(Struct, frozen=True, array_like=True):
    id: int
    mascot: Mascot
    name: str


class Editing(Struct, frozen=True, omit_defaults=True):
    """The page at which the lobby is open."""

    page: Literal["level", "seats", "seat", "mascot", "stage", "forget", "child"]
    seat: int = 0
    """While a child is being added, this is the id that their seat will have."""
    parent: int = 0
    """Who is adding that child. The fields below are theirs."""
    saved: tuple[SavedChild, ...] = ()
    more: int = 0
    mascot: Mascot | None = None


class Lobby(Struct, omit_defaults=True):
    seats_made: int = 0
    """How many seat ids have been given out."""
    extras_made: int = 0
    """Counts computers' and children's seats: their buttons name the next number, so they work once."""
    first: int = 0
    """The id of the seat that starts."""
    editing: Editing | None = None
