"""What a player can do. A move names no seat: it is made by the one that the game is waiting for."""

from msgspec import Struct
from msgspec.structs import force_setattr

from core.cards import Card, in_order
from core.queens import Queen


class PlayKing(Struct, frozen=True, tag="king"):
    """Play a King. `Wake` follows."""


class Wake(Struct, frozen=True, tag="wake"):
    """Wake the queen in this bed, counting from 1."""

    bed: int


class PlayKnight(Struct, frozen=True, tag="knight"):
    """Try to take an opponent's queen."""

    queen: Queen


class PlayPotion(Struct, frozen=True, tag="potion"):
    """Try to put an opponent's queen back to sleep."""

    queen: Queen


class Defend(Struct, frozen=True, tag="defend"):
    """Answer a Knight with a Dragon, or a Potion with a Wand."""


class Allow(Struct, frozen=True, tag="allow"):
    """Let the attack succeed."""


class PlayJester(Struct, frozen=True, tag="jester"):
    """Play a Jester and turn up the top card."""


class Discard(Struct, frozen=True, tag="discard"):
    """Throw away these cards. They are kept sorted, so the order they are given in makes no difference."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        force_setattr(self, "cards", in_order(self.cards))


Move = PlayKing | Wake | PlayKnight | PlayPotion | Defend | Allow | PlayJester | Discard
