"""What a table holds for its lobby."""

from typing import Literal

from msgspec import Struct

from tgbot.table.characters import Mascot
from tgbot.table.model.seats import Seat


class SavedChild(Struct, frozen=True, array_like=True):
    id: int
    mascot: Mascot
    name: str
    """The name is empty in a chat where the child has never had a seat."""


class Editing(Struct, frozen=True, omit_defaults=True):
    """The page at which the lobby is open."""

    page: Literal["level", "seats", "seat", "mascot", "stage", "adding", "name", "forget", "child"]
    seat: int = 0
    """While a child is being seated, this is the id that their seat will have."""
    parent: int = 0
    """The user who is seating that child. The fields below serve only their pages."""
    saved: tuple[SavedChild, ...] = ()
    more: int = 0
    """Which page of the saved children is shown."""
    mascot: Mascot | None = None


class Lobby(Struct, omit_defaults=True):
    seats_made: int = 0
    """How many seat ids have been given out."""
    extras_made: int = 0
    """How many computers and children have been added. A button names the next, so it works once."""
    first: int = 0
    """The id of the seat that starts."""
    editing: Editing | None = None
    is_first: bool = False
    """Whether this is the chat's first lobby, which offers another language."""
    unseated: list[Seat] = []
    """The seats that people have lost by someone else's doing. They are told so until the deal."""
    levels_chosen: list[int] = []
    """The ids of the computers' seats whose level somebody has chosen in this lobby."""
