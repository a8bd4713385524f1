"""The scenes that follow a game: the win, the result, good night and the album."""

from typing import TypeAlias

from tgbot.screens.pictures.scenes.play import Place, Shown
from tgbot.table.characters import Character
from tgbot.table.model.keepsakes import Medal, QueenFrame

QUEENS_IN_A_ROW = 4
"""The album's picture and its buttons have the same rows, so that a child can match them."""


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


class NightOverScene(Shown, frozen=True):
    """The team watches its last candle go out."""

    team: tuple[Character, ...]


class GoodNightScene(Shown, frozen=True):
    """The queens are tucked in, and the animals wave."""

    wavers: tuple[Character, ...]
    queens: tuple[str, ...]


class AlbumScene(Shown, frozen=True):
    holder: Character
    queens: tuple[tuple[str, QueenFrame], ...]
    """An album has 12 or 16 places."""
    kings: tuple[tuple[str, bool], ...]
    """Each of the 8 or 10 Kings comes with whether the player has met him."""
    medals: tuple[Medal, ...] = ()


class QueenScene(Shown, frozen=True):
    """The holder visits a queen from their album."""

    holder: Character
    queen: str
    frame: QueenFrame


AfterScene: TypeAlias = (
    WinScene | ResultScene | BallScene | NightOverScene | GoodNightScene | AlbumScene | QueenScene
)
