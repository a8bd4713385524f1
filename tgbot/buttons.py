"""Every button, as the command that it gives. Buttons already in chats rely on these: see docs/formats.md."""

from typing import ClassVar, Literal, get_args

from core import Level, Rule
from tgbot.callback_data import Address, Command
from tgbot.characters import Mascot
from tgbot.model import SWITCHES, Pace
from tgbot.pictures.scenes import RulePage
from tgbot.table.actions import Action
from tgbot.table.presets import Preset


class GameCommand(Command, frozen=True):
    game: Address
    in_private_too: ClassVar[bool] = False
    """Whether a group's game may take it from a player's private chat."""


# Ways into a game


class NewGame(Command, frozen=True):
    verb = "new"
    who: str
    """In private: `me`, `all` or a child's number."""
    over: str = ""
    """The id of a running game to give up."""

    def __post_init__(self) -> None:
        if self.who not in ("me", "all") and not self.who.isdecimal():
            raise ValueError("nobody")


class Continue(GameCommand, frozen=True):
    verb = "show"


class Learn(Command, frozen=True):
    verb = "learn"
    what: Literal["start"]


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


class SetOwnSums(SeatCommand, frozen=True):
    verb = "sums"
    on: bool


class SetSecretCards(SeatCommand, frozen=True):
    verb = "secret"
    on: bool


class EditChild(SeatCommand, frozen=True):
    verb = "kid"
    what: Literal["name", "swap", "forget", "erase"]


class LittleOnes(GameCommand, frozen=True):
    verb = "little"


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


class StandIn(GameCommand, frozen=True):
    verb = "auto"
    step: int


class Pause(GameCommand, frozen=True):
    verb = "pause"
    on: bool


class Leave(GameCommand, frozen=True):
    verb = "leave"


class TakeSeat(SeatCommand, frozen=True):
    verb = "join"


class Stop(GameCommand, frozen=True):
    verb = "stop"
    yes: bool


# Pages


class SetLanguage(Command, frozen=True):
    verb = "lang"
    language: str
    on: Literal["lobby", "page"] = "lobby"


class SettingsCommand(Command, frozen=True):
    """These share a verb, and are told apart by their first field."""


class SettingsPage(SettingsCommand, frozen=True):
    verb = "set"
    name: Literal["page"]
    page: Literal["main", "rules"]


class SetPreset(SettingsCommand, frozen=True):
    verb = "set"
    name: Literal["preset"]
    preset: Preset


class SetPace(SettingsCommand, frozen=True):
    verb = "set"
    name: Literal["pace"]
    pace: Pace


class SetChatLanguage(SettingsCommand, frozen=True):
    verb = "set"
    name: Literal["language"]
    language: str


class SetRule(SettingsCommand, frozen=True):
    verb = "set"
    rule: Rule
    on: bool


class SetSwitch(SettingsCommand, frozen=True):
    verb = "set"
    switch: str
    on: bool

    def __post_init__(self) -> None:
        if self.switch not in SWITCHES:
            raise ValueError("no such switch")


class Rules(Command, frozen=True):
    verb = "rules"
    page: int
    """Counts from 1."""

    def __post_init__(self) -> None:
        if not 1 <= self.page <= len(get_args(RulePage)):
            raise ValueError("no such page")


class Stats(Command, frozen=True):
    verb = "stats"
    page: int
    user: int
    child: int
    """With `user`, whose album to show."""


class Forget(Command, frozen=True):
    verb = "forget"
    whose: Literal["me", "chat", "no"]
    asked_at: int
