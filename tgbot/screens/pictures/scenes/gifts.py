"""The scenes of a surprise and of the wardrobe."""

from typing import TypeAlias

from tgbot.screens.pictures.scenes.play import Shown
from tgbot.table.characters import Mascot
from tgbot.table.model.keepsakes import Gift, QueenFrame

GIFTS_IN_A_ROW = 5
"""The wardrobe's picture and its buttons have the same rows, so that a child can match them."""


class NewsScene(Shown, frozen=True):
    """The queens who are new to an album or have a new frame, or all of them when it has become full."""

    holder: Mascot
    queens: tuple[tuple[str, QueenFrame], ...]
    is_full: bool = False


class BoxesScene(Shown, frozen=True):
    holder: Mascot


class GiftScene(Shown, frozen=True):
    """A box has just been opened."""

    holder: Mascot
    gift: Gift
    box: int = 0


class WardrobeScene(Shown, frozen=True):
    holder: Mascot
    gifts: tuple[Gift, ...]
    worn: Gift | None


SurpriseScene: TypeAlias = NewsScene | BoxesScene | GiftScene | WardrobeScene
