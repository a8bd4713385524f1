"""The scenes of a lobby and a game in play, and the parts that all scenes share."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tgbot.table.characters import Character

BEDS_IN_A_ROW = 4
"""In the pictures and on the buttons alike, so that a child can match them."""

RulePage: TypeAlias = Literal["goal", "king", "discards", "knight", "potion", "jester", "queens", "house"]


class Shown(Struct, frozen=True, tag=True):
    """Hashable, and tagged so that scenes of different kinds never encode alike."""


class Face(Shown, frozen=True):
    card: str
    king: str = ""
    """Which of the kings, when the card is one."""
    ticked: bool = False
    light: Literal["", "lit", "dim"] = ""
    """Lit when a green button plays it, and dim beside those that are."""


class Place(Shown, frozen=True):
    """A seat, as everyone sees it."""

    character: Character
    queens: tuple[str, ...] = ()
    minded: bool = False
    """The computer plays for this animal's owner."""
    open_hand: tuple[Face, ...] = ()


class Board(Shown, frozen=True):
    """Everyone's queens, in seat order. It does not say whose turn it is, so it seldom changes."""

    places: tuple[Place, ...]
    goal_queens: int
    goal_points: int | None
    """None when points do not count, and are not drawn."""


class Moment(Shown, frozen=True):
    """Something that has just happened: `who` did it, to `other` if to anyone. A scene by itself, too."""

    kind: Literal[
        "king",  # who, king: he comes to wake a queen
        "woke",  # queen; `who` is None when she fills the picture, which is then the same for everyone
        "quarrel",  # who, queen, bed: the Cat or the Dog sleeps on
        "attack",  # who, other, queen, card: the Knight or Potion is on its way, and other has yet to answer
        "defended",  # who, other, queen, card: who's Dragon or Wand saved her from other
        "stolen",  # who, other, queen: who's Knight rides off with her
        "slept",  # who, other, queen, bed: who's Potion sends her back to bed
        "jester",  # who, card, king; for a number, `circle` is counted from who and reaches other
    ]
    who: Character | None = None
    other: Character | None = None
    queen: str = ""
    bed: int = 0
    card: str = ""
    king: str = ""
    circle: tuple[Character, ...] = ()
    """Everyone, in the order of play, starting with `who`."""
    points: bool = False
    """Whether the queen's points are drawn."""


class LobbyScene(Shown, frozen=True):
    """With no places, this is the cover that greets a newcomer."""

    places: tuple[Place, ...] = ()


class TableScene(Shown, frozen=True):
    """No one's own cards: the table before any moment or with open hands, and a phone that hides them."""

    board: Board
    moment: Moment | None = None


class HandScene(Shown, frozen=True):
    """Everyone's queens, then any moment at full width, then the holder's cards at the foot."""

    board: Board
    holder: Character
    cards: tuple[Face, ...]
    """Up to five, in the order of their buttons."""
    moment: Moment | None = None


class BedsScene(Shown, frozen=True):
    """The moment that led here, above the beds to choose from."""

    holder: Character
    asleep: tuple[bool, ...]
    """One for each of the 12 or 16 beds."""
    moment: Moment | None = None


class TargetsScene(Shown, frozen=True):
    """The queens that a Knight or a Potion can be sent for: a row for each owner, as their buttons stand."""

    holder: Character
    card: str
    owners: tuple[Place, ...]
    points: bool


class CurtainScene(Shown, frozen=True):
    """Pass the phone to `holder`."""

    holder: Character


class RulesScene(Shown, frozen=True):
    page: RulePage
    """`queens` is Rose, Cat and Dog; `house` shows the badges of all seven house rules."""


PlayScene: TypeAlias = (
    LobbyScene | TableScene | HandScene | BedsScene | TargetsScene | CurtainScene | Moment | RulesScene
)
