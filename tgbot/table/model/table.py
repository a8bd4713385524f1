"""One game in one chat or topic, from its lobby to its result."""

from enum import StrEnum

from msgspec import Struct, field

from core import State
from tgbot.table.model.chats import TableKey
from tgbot.table.model.choosing import Choosing
from tgbot.table.model.events import Event
from tgbot.table.model.lobby import Lobby
from tgbot.table.model.questions import Question
from tgbot.table.model.seats import Finale, Phone, Seat
from tgbot.table.model.settings import Settings


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    WON = "won"
    """The game was played to its end. A team whose candles went out is here too, with no winners."""
    STOPPED = "stopped"
    DESERTED = "deserted"
    ERASED = "erased"
    """Only its messages are left to clear away."""


class Waiting(Struct, omit_defaults=True):
    """The table's wait for the decision at hand."""

    asked_at: float = 0
    calls: int = 0
    """How many times in this game a phone has been told of its turn."""
    called: bool = False
    """Whether the last call was for the decision at hand."""
    reminded_at: float | None = None
    may_stand_in: bool = False
    """Whether the others may let the computer play for the awaited seat."""


class Ending(Struct, omit_defaults=True):
    """What follows the last move of a game."""

    finale: Finale = ""
    """The page that is shown between the last move and the result."""
    counted: bool = False
    """Whether the game is in the albums and the hall of fame."""
    good_night: bool = False
    """Whether a player has made this the last game, which takes Play again away."""


class Table(Struct, omit_defaults=True):
    chat: int
    topic: int
    game_id: str
    language: str
    settings: Settings
    opened_at: float
    used_at: float
    """When a player last tapped."""
    title: str = ""
    phase: Phase = Phase.LOBBY
    version: int = 0
    """The version rises at every change, and carries on from one game to the next."""

    seats: list[Seat] = []
    phones: list[Phone] = []
    lobby: Lobby = field(default_factory=Lobby)
    questions: list[Question] = []

    game: State | None = None
    candles: int = 0
    """How many the team began with, in a game of Together."""
    step: int = 0
    """The number of moves made, which names the decision at hand."""
    choosing: Choosing = Choosing()
    events: list[Event] = []
    """The latest ones, oldest first."""
    short_lesson: bool = False
    """A lesson begun in format 1, whose deck has no cards for the later lines."""
    paused: bool = False
    waiting: Waiting = field(default_factory=Waiting)
    ending: Ending = field(default_factory=Ending)

    def __post_init__(self) -> None:
        if (self.game is not None) != (self.phase in (Phase.PLAYING, Phase.WON)):
            raise ValueError("the phase does not fit the game")
        if self.game and self.game.is_over != (self.phase is Phase.WON):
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
    def is_resting(self) -> bool:
        """Everyone has left, and the game waits for them."""
        return self.phase is Phase.PLAYING and not any(seat.is_person for seat in self.seats)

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
        """The seats on this person's phone, any that the computer minds while they are away included."""
        return [seat for seat in self.seats if user and seat.user == user and not seat.vacant]

    def phone(self, user: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.user == user), None)


def _is_for(game: State, seats: int) -> bool:
    has_each_seat = len(game.hands) == len(game.awake) == len(game.clues) == seats
    return has_each_seat and 0 <= game.turn < seats and 0 <= (game.to_move or 0) < seats
