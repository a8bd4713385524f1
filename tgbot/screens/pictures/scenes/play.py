"""The scenes of a lobby and a game in play, and the parts that all scenes share."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tgbot.table.characters import Character

BEDS_IN_A_ROW = 4
"""The picture of the beds and their buttons have the same rows, so that a child can match them."""

RulePage: TypeAlias = Literal[
    "goal", "king", "discards", "knight", "potion", "jester", "queens", "house", "together"
]


class Shown(Struct, frozen=True, tag=True):
    """A scene or a part of one. It is hashable, and tagged so that different kinds never encode alike."""


class Face(Shown, frozen=True):
    """A card that lies face up."""

    card: str
    king: str = ""
    """Which of the kings, when the card is one."""
    ticked: bool = False
    lit: bool = False
    """A green button plays the card."""
    new: bool = False
    """The card was drawn since its holder's last move."""


class Place(Shown, frozen=True):
    """A seat, as everyone sees it."""

    character: Character
    queens: tuple[str, ...] = ()
    minded: bool = False
    """The computer plays for this animal's owner."""
    open_hand: tuple[Face, ...] = ()


class Candles(Shown, frozen=True):
    """The night that a team has left."""

    left: int
    total: int


class Board(Shown, frozen=True):
    """Everyone's queens, in seat order."""

    places: tuple[Place, ...]
    goal_queens: int
    goal_points: int | None
    """It is None when points do not count, and then they are not drawn."""
    mover: int | None = None
    """The index of the seat whose turn it is."""
    candles: Candles | None = None
    """With candles everyone is one team, whose goal is to empty all the `beds`."""
    beds: int = 12


class Cheer(Shown, frozen=True):
    """Someone's reaction to a move of whoever is looking."""

    sender: Character
    reaction: str
    """One of heart, clap, wow and laugh."""


class Moment(Shown, frozen=True):
    """Something that has just happened: `who` did it, to `other` if to anyone. A scene by itself, too."""

    kind: Literal[
        "king",  # who, king: he comes to wake a queen
        "woke",  # who, queen: she is up, in a room of her own
        "quarrel",  # who, queen, bed: the Cat or the Dog sleeps on
        "attack",  # who, other, queen, card: the Knight or Potion is on its way, and other has yet to answer
        "defended",  # who, other, queen, card: who's Dragon or Wand saved her from other
        "stolen",  # who, other, queen: who's Knight rides off with her
        "slept",  # who, other, queen, bed: who's Potion sends her back to bed
        "jester",  # who, card, king; for a number, `circle` is counted from who and reaches other
        "swap",  # who, cards, king: one card or a pair goes, and the deck gives new ones
        "sum",  # who, cards, pattern: three or more numbers go together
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
    cards: tuple[str, ...] = ()
    pattern: Literal["", "single", "pair", "sum", "both_sides", "product", "run"] = ""
    """The kind of `core.Pattern` that the cards make."""
    candle: Literal["", "out", "saved"] = ""
    """What a swap or a sum did to the team's candles."""
    earlier: "Moment | None" = None
    """The "stolen" or "slept" that cost the holder a queen before this move: an inset on a band."""
    keeper: Character | None = None
    """In an `earlier` moment, who has its queen now. With nobody, she is asleep in `bed`."""
    cheers: tuple[Cheer, ...] = ()
    """These are drawn when the moment is a whole picture. A band's cheers are its scene's."""


class LobbyScene(Shown, frozen=True):
    """With no places, this is the cover that greets a newcomer."""

    places: tuple[Place, ...] = ()


class TableScene(Shown, frozen=True):
    """The seats and the last move, with no one's own cards."""

    board: Board
    moment: Moment | None = None
    cheers: tuple[Cheer, ...] = ()


class HandScene(Shown, frozen=True):
    """The seats, then the last move, then the holder's cards."""

    board: Board
    holder: Character
    cards: tuple[Face, ...]
    """There are up to five, in the order of their buttons."""
    moment: Moment | None = None
    waiting: bool = False
    """It is not the holder's turn yet."""
    cheers: tuple[Cheer, ...] = ()


class BedsScene(Shown, frozen=True):
    """The moment that led here, above the beds to choose from."""

    holder: Character
    asleep: tuple[bool, ...]
    """Whether each of the 12 or 16 beds has a queen in it."""
    moment: Moment | None = None
    cheers: tuple[Cheer, ...] = ()


class TargetsScene(Shown, frozen=True):
    """The queens that a Knight or a Potion can be sent for: a row for each owner, as their buttons stand."""

    holder: Character
    card: Literal["knight", "potion"]
    owners: tuple[Place, ...]
    points: bool


class CurtainScene(Shown, frozen=True):
    """Pass the phone to `holder`."""

    holder: Character


class RulesScene(Shown, frozen=True):
    page: RulePage
    """`queens` is Rose, Cat and Dog; `house` shows the badge of every house rule."""
    points: bool = True
    """Whether the goal's page shows a win by points."""


PlayScene: TypeAlias = (
    LobbyScene | TableScene | HandScene | BedsScene | TargetsScene | CurtainScene | Moment | RulesScene
)
