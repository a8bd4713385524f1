"""The scenes that follow a game: the win, the result, good night and the album."""

from typing import Literal, TypeAlias

from tgbot.screens.pictures.scenes.play import Place, Shown
from tgbot.table.characters import Character
from tgbot.table.model.keepsakes import Medal as Medal


class WinScene(Shown, frozen=True):
    """The winners celebrate on a podium. Their queens are left out, so that games share this picture."""

    winners: tuple[Place, ...]


class Standing(Shown, frozen=True):
    """How one seat finished."""

    place: Place
    medal: Medal
    won: bool = False
    new_queens: tuple[str, ...] = ()
    """The queens who are new to this player's album."""


class ResultScene(Shown, frozen=True):
    standings: tuple[Standing, ...]
    """The winners come first."""
    points: bool


class BallScene(Shown, frozen=True):
    """A team's result: a ball with every queen, or a quiet night if some are still `asleep`."""

    standings: tuple[Standing, ...]
    asleep: tuple[str, ...] = ()


class GoodNightScene(Shown, frozen=True):
    """The queens are tucked in, and the animals wave."""

    wavers: tuple[Character, ...]
    queens: tuple[str, ...]


class AlbumScene(Shown, frozen=True):
    holder: Character
    queens: tuple[tuple[str, Literal["asleep", "plain", "silver", "gold"]], ...]
    """The 12 or 16 places, each with its frame."""
    kings: tuple[tuple[str, bool], ...]
    """The 8 or 10 places, each with whether he is collected."""


AfterScene: TypeAlias = WinScene | ResultScene | BallScene | GoodNightScene | AlbumScene
