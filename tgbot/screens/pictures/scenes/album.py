"""The scenes that follow a game: the win, the result and the album."""

from typing import Literal, TypeAlias

from tgbot.screens.pictures.scenes.play import Place, Shown
from tgbot.table.characters import Character

Medal: TypeAlias = Literal[
    "wakings", "sums", "pairs", "knight", "dragon", "potion", "wand", "jester", "swaps", "company"
]


class WinScene(Shown, frozen=True):
    """One character celebrates. The same for every game."""

    winner: Character


class Standing(Shown, frozen=True):
    """How one seat finished."""

    place: Place
    medal: Medal
    won: bool = False
    new_queens: tuple[str, ...] = ()
    """New to this player's album. She may have been lost again since."""


class ResultScene(Shown, frozen=True):
    standings: tuple[Standing, ...]
    """Winners first."""
    points: bool


class AlbumScene(Shown, frozen=True):
    holder: Character
    queens: tuple[tuple[str, Literal["asleep", "plain", "silver", "gold"]], ...]
    """The 12 or 16 places, each with its frame."""
    kings: tuple[tuple[str, bool], ...]
    """The 8 or 10 places, each with whether he is collected."""


AfterScene: TypeAlias = WinScene | ResultScene | AlbumScene
