"""One game in one chat or topic, from its lobby to its result."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from core import State
from tgbot.characters import Mascot
from tgbot.model.chats import TableKey
from tgbot.model.events import Event
from tgbot.model.seats import Phone, Seat
from tgbot.model.settings import Settings


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    WON = "won"
    STOPPED = "stopped"
    DESERTED = "deserted"
    ERASED = "erased"
    """Only its messages are left to clear away."""


class Choosing(Struct, frozen=True, omit_defaults=True):
    """How far the awaited player has got toward a move. As secret as their hand."""

    menu: Literal["", "knight", "potion", "trash", "goal"] = ""
    """`goal` is the lesson's first page."""
    more: int = 0
    """Which page of the ready-made discards is shown."""
    ticked: tuple[int, ...] = ()
    unveiled: bool = False
    hinted: bool = False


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


class Question(Struct, omit_defaults=True):
    """Something that the bot has asked one person. Only they can answer."""

    kind: Literal["stop", "leave", "name"]
    user: int
    """0 for an admin who speaks as the group."""
    at: float
    then: str = ""
    """For whom a new game opens, once this one is stopped."""
    child: int = 0
    mascot: Mascot | None = None
    answered: bool = False
    """These three are about a child's name."""
    opened_by: str = ""
    """The id of a yes that found no question and opened this one. Delivered again, it is no answer."""


class LastTap(Struct, frozen=True, array_like=True):
    """A tap that a second one, coming at once, only repeats."""

    user: int
    at: float
    what: str = ""
    """`reaction`, or the place of a card that was ticked."""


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
    """Raised at every change, and carried on from one game to the next."""

    seats: list[Seat] = []
    phones: list[Phone] = []
    seats_made: int = 0
    extras_made: int = 0
    """Counts computers' and children's seats: their buttons name the next number, so they work once."""
    first: int = 0
    """The id of the seat that starts."""
    editing: Editing | None = None
    questions: list[Question] = []
    last_taps: list[LastTap] = []

    game: State | None = None
    step: int = 0
    """The number of moves made, which names the decision at hand."""
    choosing: Choosing = Choosing()
    events: list[Event] = []
    """The latest ones, oldest first."""
    short_lesson: bool = False
    """A lesson begun in format 1, whose deck has no cards for the later lines."""
    finale: Literal["", "moment", "cheer"] = ""
    """What is shown between the winning move and the result."""
    counted: bool = False

    paused: bool = False
    asked_at: float = 0
    calls: int = 0
    """How many times a phone has been told of its turn."""
    called: bool = False
    """Whether that was for the decision at hand."""
    reminded_at: float | None = None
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
