"""What a picture shows, as plain values. No scene holds a word or a name.

Cards, queens, house rules and levels go by their ids in `core`. Beds count from 1.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tgbot.characters import Mascot

BEDS_IN_A_ROW = 4
"""In the pictures and on the buttons alike, so that a child can match them."""


class Shown(Struct, frozen=True, tag=True):
    """Hashable, and tagged so that scenes of different kinds never encode alike."""


class Face(Shown, frozen=True):
    card: str
    king: str = ""
    """Which of the kings, when the card is one."""
    ticked: bool = False


class Place(Shown, frozen=True):
    """A seat, as everyone sees it."""

    mascot: Mascot
    queens: tuple[str, ...] = ()
    level: str = ""
    """Set when a computer plays here."""
    open_hand: tuple[Face, ...] = ()


class Board(Shown, frozen=True):
    asleep: tuple[bool, ...]
    """One for each of the 12 or 16 beds. Their buttons stand four to a row."""
    places: tuple[Place, ...]
    awaited: Mascot | None
    goal_queens: int
    goal_points: int | None
    """None when points do not count."""
    rules: tuple[str, ...] = ()


class Moment(Shown, frozen=True):
    """What has just happened. `who` did it, to `other` if to anyone."""

    kind: Literal[
        "dealt",
        "king",  # cards: the King
        "woke",  # queen, bed; bonus: Rose, whose extra queen was woken too
        "quarrel",  # queen, bed: the Cat or the Dog sleeps on
        "attack",  # cards: the Knight or Potion; queen; other has yet to answer
        "defended",  # cards: the attack, then the defence; who defended queen from other
        "stolen",  # who took queen from other
        "slept",  # who sent other's queen back to bed
        "jester",  # cards: the card turned up; other: the seat that a number reached
        "discarded",  # cards: one, a pair or a run
        "equation",  # cards: both sides in order; left: how many stand before "="; sign
    ]
    who: Mascot | None = None
    other: Mascot | None = None
    queen: str = ""
    bonus: str = ""
    bed: int = 0
    cards: tuple[Face, ...] = ()
    left: int = 0
    sign: Literal["+", "×"] = "+"


class LobbyScene(Shown, frozen=True):
    """With no places, this is the cover that greets a newcomer."""

    places: tuple[Place, ...] = ()


class TableScene(Shown, frozen=True):
    board: Board
    moment: Moment
    picking_bed: bool = False
    """The beds take the place of the other seats, each as wide as its button."""


class HandScene(Shown, frozen=True):
    board: Board
    holder: Mascot
    cards: tuple[Face, ...]
    """Up to five, in the order of their buttons."""


class SoloScene(Shown, frozen=True):
    board: Board
    moment: Moment
    holder: Mascot
    cards: tuple[Face, ...]


class CurtainScene(Shown, frozen=True):
    """Pass the phone to `holder`."""

    moment: Moment
    holder: Mascot


class ResultScene(Shown, frozen=True):
    winners: tuple[Place, ...]
    others: tuple[Place, ...]


RulePage: TypeAlias = Literal["goal", "king", "discards", "knight", "potion", "jester", "queens", "house"]


class RulesScene(Shown, frozen=True):
    page: RulePage
    """`queens` is Rose, Cat and Dog; `house` shows the badges of all seven house rules."""


class AlbumScene(Shown, frozen=True):
    holder: Mascot
    queens: tuple[str, ...]
    """The 12 or 16 places of the album."""
    woken: tuple[str, ...]


Scene: TypeAlias = (
    LobbyScene | TableScene | HandScene | SoloScene | CurtainScene | ResultScene | RulesScene | AlbumScene
)
