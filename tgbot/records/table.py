"""One game in one chat or topic, from its lobby to its result."""

from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct, field

from core import Level, Queen, State
from tgbot.characters import Mascot
from tgbot.records.messages import Canvas, Litter
from tgbot.records.settings import Language, Settings

LESSON = -1
"""The topic under which /learn keeps its table, clear of any real game."""


class TableKey(NamedTuple):
    chat: int
    topic: int = 0

    def __str__(self) -> str:
        return f"table:{self.chat}:{self.topic}"

    @classmethod
    def parse(cls, key: str) -> "TableKey":
        _, chat, topic = key.split(":")
        return cls(int(chat), int(topic))


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    WON = "won"
    STOPPED = "stopped"
    DESERTED = "deserted"
    ERASED = "erased"
    """Only its messages are left to clear away."""


class Seat(Struct, omit_defaults=True):
    id: int
    """Stays the same while other seats come and go."""
    mascot: Mascot
    user: int = 0
    """On whose phone the seat is played."""
    child: int = 0
    name: str = ""
    level: Level | None = None
    """Set while a computer plays here."""
    vacant: bool = False
    """The computer only minds the seat for someone who left."""
    secret_cards: bool = False
    own_sums: bool = False
    woken: list[Queen] = []
    sums: int = 0
    kings: int = 0
    """How many it has played; picks the face of the next one."""

    @property
    def is_person(self) -> bool:
        return self.level is None


class Phone(Struct, omit_defaults=True):
    """One user's window on a group game. It may serve several seats."""

    user: int
    tapped_at: float
    private_cards: bool = False
    holder: int = 0
    """The seat that moved last on this phone."""
    hand: Canvas = field(default_factory=Canvas)
    prompting: bool = False
    """The hand on screen asks for a move."""


class Choosing(Struct, frozen=True, omit_defaults=True):
    """How far the awaited player has got toward a move. As secret as their hand."""

    menu: Literal["", "knight", "potion", "trash"] = ""
    ticked: tuple[int, ...] = ()
    unveiled: bool = False


class Editing(Struct, frozen=True):
    """The seat whose options are unfolded in the lobby."""

    seat: int
    asking: Literal["", "name", "forget"] = ""


class Table(Struct, omit_defaults=True):
    chat: int
    topic: int
    game_id: str
    language: Language
    settings: Settings
    opened_at: float
    used_at: float
    title: str = ""
    phase: Phase = Phase.LOBBY

    seats: list[Seat] = []
    phones: list[Phone] = []
    seats_made: int = 0
    extras_made: int = 0
    """Counts computers' and children's seats: their buttons name the next number, so they work once."""
    first: int = 0
    """The id of the seat that starts."""
    editing: Editing | None = None

    game: State | None = None
    step: int = 0
    """The number of moves made, which names the decision at hand."""
    choosing: Choosing = Choosing()
    counted: bool = False

    paused: bool = False
    asked_at: float = 0
    shown_at: float | None = None
    """When the last move reached the screen."""
    reminded_at: float | None = None
    may_stand_in: bool = False
    repost_at: float | None = None

    canvas: Canvas = field(default_factory=Canvas)
    litter: list[Litter] = []
    changes: int = 0
    paint_at: float | None = None
    unpainted_since: float | None = None
    frugal_until: float = 0
    """After a 429, hands share the chat's budget for a while: Telegram may be counting them."""
    hands_refused: bool = False

    def __post_init__(self) -> None:
        if (self.game is not None) != (self.phase in (Phase.PLAYING, Phase.WON)):
            raise ValueError("the phase does not fit the game")
        if self.game and bool(self.game.winners) != (self.phase is Phase.WON):
            raise ValueError("the phase does not fit the result")
        if self.game and not _is_for(self.game, len(self.seats)):
            raise ValueError("the seats do not fit the game")

    @property
    def key(self) -> TableKey:
        return TableKey(self.chat, self.topic)

    @property
    def in_group(self) -> bool:
        return self.chat < 0

    @property
    def is_lesson(self) -> bool:
        return self.topic == LESSON

    @property
    def is_live(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def state(self) -> State:
        if self.game is None:
            raise LookupError("no cards are dealt")
        return self.game

    @property
    def awaited(self) -> Seat | None:
        if self.game is None or self.game.to_move is None:
            return None
        return self.seats[self.game.to_move]

    def seat(self, seat_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seats_of(self, user: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.user == user and seat.is_person]

    def phone(self, user: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.user == user), None)


def _is_for(game: State, seats: int) -> bool:
    has_each_seat = len(game.hands) == len(game.awake) == len(game.clues) == seats
    return has_each_seat and 0 <= game.turn < seats and 0 <= (game.to_move or 0) < seats
