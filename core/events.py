"""What happens at the table. Every event is public: none tells of a hidden card or an unseen queen.

Events are saved inside a state, so their tags and field names are part of the stored format.
"""

from msgspec import Struct

from core.cards import Card
from core.queens import Queen


class KingPlayed(Struct, frozen=True, tag="king"):
    seat: int


class QueenWoke(Struct, frozen=True, tag="woke"):
    seat: int
    queen: Queen
    bed: int


class QueenSleptOn(Struct, frozen=True, tag="slept_on"):
    """`seat` found the rival of a queen they hold. Everyone saw her, and she stays in her bed."""

    seat: int
    queen: Queen
    bed: int


class Attacked(Struct, frozen=True, tag="attacked"):
    """`seat` played a Knight or a Potion at `target`'s queen."""

    seat: int
    card: Card
    target: int
    queen: Queen


class Defended(Struct, frozen=True, tag="defended"):
    """`seat` kept their queen with a Dragon or a Wand."""

    seat: int
    card: Card
    attacker: int
    queen: Queen


class QueenStolen(Struct, frozen=True, tag="stolen"):
    """`seat`'s Knight took the queen from `target`."""

    seat: int
    target: int
    queen: Queen


class QueenPutToSleep(Struct, frozen=True, tag="put_to_sleep"):
    """`seat`'s Potion sent `target`'s queen back to her bed."""

    seat: int
    target: int
    queen: Queen
    bed: int


class JesterPlayed(Struct, frozen=True, tag="jester"):
    """The Jester turned up `card`. A number counts to the seat `reached`; a picture card is kept."""

    seat: int
    card: Card
    reached: int | None


class Discarded(Struct, frozen=True, tag="discarded"):
    seat: int
    cards: tuple[Card, ...]


class TurnEnded(Struct, frozen=True, tag="turn_ended"):
    """Hands are full again and the next seat moves. The last turn ends with `GameWon` or `NightEnded`."""

    seat: int


class GameWon(Struct, frozen=True, tag="won"):
    winners: tuple[int, ...]


class NightEnded(Struct, frozen=True, tag="night_ended"):
    """The team's last candle went out. Nobody wins, and the rest of the queens sleep until tomorrow."""


Event = (
    KingPlayed
    | QueenWoke
    | QueenSleptOn
    | Attacked
    | Defended
    | QueenStolen
    | QueenPutToSleep
    | JesterPlayed
    | Discarded
    | TurnEnded
    | GameWon
    | NightEnded
)
