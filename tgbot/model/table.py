"""One game in one chat or topic, from its lobby to its result."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from core import Level, Queen, State
from tgbot.characters import Mascot
from tgbot.model.chats import TableKey
from tgbot.model.events import Event, Role
from tgbot.model.settings import Settings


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
    seen: int = 0
    """The number of the last event that this seat has seen."""
    since: int = 0
    """The events up to this number were an earlier occupant's."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def role(self) -> Role:
        return Role.PERSON if self.is_person else Role.STAND_IN if self.vacant else Role.COMPUTER


class Phone(Struct, omit_defaults=True):
    """One user's window on a game. It may serve several seats."""

    user: int
    tapped_at: float
    private_cards: bool = False
    holder: int = 0
    """The seat that moved last on this phone."""
    turns: int = 0
    """How many times the game has come to this phone from elsewhere."""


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
    language: str
    settings: Settings
    opened_at: float
    used_at: float
    title: str = ""
    phase: Phase = Phase.LOBBY
    version: int = 0
    """Raised at every change, and carried on from one game to the next."""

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
    events: list[Event] = []
    """The latest ones, oldest first."""
    counted: bool = False

    paused: bool = False
    asked_at: float = 0
    reminded_at: float | None = None
    reminders: int = 0
    may_stand_in: bool = False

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
        return self.key.in_group

    @property
    def is_lesson(self) -> bool:
        return self.key.is_lesson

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

    @property
    def last_event(self) -> int:
        return self.events[-1].number if self.events else 0

    def seat(self, seat_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seats_of(self, user: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.user == user and seat.is_person]

    def phone(self, user: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.user == user), None)


def _is_for(game: State, seats: int) -> bool:
    has_each_seat = len(game.hands) == len(game.awake) == len(game.clues) == seats
    return has_each_seat and 0 <= game.turn < seats and 0 <= (game.to_move or 0) < seats
