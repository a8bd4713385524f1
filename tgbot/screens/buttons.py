"""Every button, as the command that it gives. Buttons already in chats rely on these: see docs/formats.md."""

from typing import ClassVar, Literal, get_args

from core import Level, Night, Rule
from tgbot.screens.callback_data import Address, Command
from tgbot.screens.pictures.scenes.play import RulePage
from tgbot.table.actions import Action
from tgbot.table.characters import Mascot
from tgbot.table.model import SWITCHES, Adding, Pace, Reaction, Stage
from tgbot.table.presets import Preset


class GameCommand(Command, frozen=True):
    game: Address
    in_private_too: ClassVar[bool] = False
    """Whether a group's game may take it from a player's private chat."""
    answers_question: ClassVar[bool] = False
    """Whether it stands under a question, and so not on one of the table's own messages."""


# Ways into a game


class NewGame(Command, frozen=True):
    verb = "new"
    who: str
    """Who plays in a private chat: `me`, `all` or a child's id."""
    over: str = ""
    """The id of a running game. It is given up only after a question."""

    def __post_init__(self) -> None:
        if self.who not in ("me", "all") and not self.who.isdecimal():
            raise ValueError("nobody")


class Continue(GameCommand, frozen=True):
    verb = "show"
    in_private_too = True


class Learn(Command, frozen=True):
    verb = "learn"
    who: str
    """`start` asks who is learning, if there is a choice. The answer is `me` or a child's id."""


class Rematch(GameCommand, frozen=True):
    verb = "again"


# The lobby


class Join(GameCommand, frozen=True):
    verb = "join"


class AddComputer(GameCommand, frozen=True):
    verb = "bot"
    number: int
    """Which of the table's extra seats this is, so that the button works once."""


class AddChild(GameCommand, frozen=True):
    verb = "child"
    number: int


class SeatCommand(GameCommand, frozen=True):
    seat: int


class EditPlayers(GameCommand, frozen=True):
    verb = "players"


class EditSeat(SeatCommand, frozen=True):
    """Seat 0 leads back to the lobby."""

    verb = "seat"


class Unseat(SeatCommand, frozen=True):
    verb = "unseat"


class SetLevel(SeatCommand, frozen=True):
    verb = "level"
    level: Level


class PickMascot(SeatCommand, frozen=True):
    verb = "mascot"
    mascot: Mascot


class PickSavedChild(SeatCommand, frozen=True):
    verb = "saved"
    child: int


class MoreChildren(SeatCommand, frozen=True):
    verb = "children"
    page: int


class SetStage(SeatCommand, frozen=True):
    verb = "stage"
    stage: Stage


class SetAdding(SeatCommand, frozen=True):
    verb = "adding"
    step: Adding


class SetOwnSums(SeatCommand, frozen=True):
    """Chooses the last step in adding, or the first. Only lobbies of earlier releases show it."""

    verb = "sums"
    on: bool


class SetSecretCards(SeatCommand, frozen=True):
    verb = "secret"
    on: bool


class EditChild(SeatCommand, frozen=True):
    """Opens one of a child's options. A grown-up's seat has only `adding`."""

    verb = "kid"
    what: Literal["name", "unname", "mascot", "stage", "adding", "forget", "erase"]


class LittleOnes(GameCommand, frozen=True):
    verb = "little"


class PlayTogether(GameCommand, frozen=True):
    verb = "together"
    on: bool


class ChooseNight(GameCommand, frozen=True):
    verb = "candles"
    night: Night


class Deal(GameCommand, frozen=True):
    verb = "deal"


# A running game


class Move(GameCommand, frozen=True):
    verb = "move"
    in_private_too = True
    step: int
    action: Action
    argument: str = ""


class Hint(GameCommand, frozen=True):
    verb = "hint"
    in_private_too = True
    step: int


class MyCards(GameCommand, frozen=True):
    verb = "hand"


class PrivateCards(GameCommand, frozen=True):
    verb = "dm"
    in_private_too = True
    on: bool


class React(GameCommand, frozen=True):
    verb = "react"
    in_private_too = True
    reaction: Reaction
    seat: int = 0
    """The seat that it cheers, if any."""
    step: int = -1
    """The step of the screen that it stood on, which tells whether a phone is behind."""


class StandIn(GameCommand, frozen=True):
    verb = "auto"
    step: int


class Pause(GameCommand, frozen=True):
    verb = "pause"
    in_private_too = True
    on: bool


class Leave(GameCommand, frozen=True):
    """Opens the question that `AnswerLeave` answers."""

    verb = "leave"


class AnswerLeave(GameCommand, frozen=True):
    verb = "leave"
    answers_question = True
    yes: bool


class TakeSeat(SeatCommand, frozen=True):
    """Opens the question that `AnswerSeat` answers, unless the seat is the tapper's own."""

    verb = "join"


class AnswerSeat(GameCommand, frozen=True):
    verb = "take"
    answers_question = True
    yes: bool


class ComeBack(GameCommand, frozen=True):
    """Takes back a seat that the computer minds, as any other tap of its player does."""

    verb = "here"
    in_private_too = True


class AnswerStop(GameCommand, frozen=True):
    """A player's yes to a question that is over only opens a new one."""

    verb = "stop"
    answers_question = True
    in_private_too = True
    yes: bool


# Pages


class SetLanguage(Command, frozen=True):
    verb = "lang"
    language: str
    on: Literal["lobby", "page"] = "lobby"


# The buttons of /settings share a verb, and are told apart by their first field.


class SettingsPage(Command, frozen=True):
    verb = "set"
    name: Literal["page"]
    page: Literal["main", "rules", "pace"]


class SetPreset(Command, frozen=True):
    verb = "set"
    name: Literal["preset"]
    preset: Preset


class SetPace(Command, frozen=True):
    verb = "set"
    name: Literal["pace"]
    pace: Pace


class SetNight(Command, frozen=True):
    verb = "set"
    name: Literal["night"]
    night: Night


class SetChatLanguage(Command, frozen=True):
    verb = "set"
    name: Literal["language"]
    language: str


class SetRule(Command, frozen=True):
    verb = "set"
    rule: Rule
    on: bool


class SetSwitch(Command, frozen=True):
    verb = "set"
    switch: str
    on: bool

    def __post_init__(self) -> None:
        if self.switch not in SWITCHES:
            raise ValueError("no such switch")


class Rules(Command, frozen=True):
    verb = "rules"
    page: int
    """The page's place in `RulePage`, from 1."""

    def __post_init__(self) -> None:
        if not 1 <= self.page <= len(get_args(RulePage)):
            raise ValueError("no such page")


class Stats(Command, frozen=True):
    verb = "stats"
    page: int
    user: int
    child: int
    """`user` and `child` say whose album to show."""


class PlayerCommand(Command, frozen=True):
    """A button about one player: the user's child of that number, or for 0 the user."""

    user: int
    child: int


class Album(PlayerCommand, frozen=True):
    """Opens an album in a new message."""

    verb = "album"


class Forget(Command, frozen=True):
    verb = "forget"
    whose: Literal["me", "chat", "no"]
    asked_at: int
    asker: int
