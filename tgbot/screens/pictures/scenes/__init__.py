"""What a picture shows, as plain values. No scene holds a word or a name.

Cards, queens, kings and house rules go by their ids. Beds count from 1.
"""

from typing import TypeAlias

from tgbot.screens.pictures.scenes.album import AfterScene
from tgbot.screens.pictures.scenes.gifts import SurpriseScene
from tgbot.screens.pictures.scenes.play import PlayScene, Shown
from tgbot.screens.pictures.scenes.sums import HousesScene, SumScene
from tgbot.table.characters import Mascot
from tgbot.table.model.keepsakes import Gift

BareScene: TypeAlias = PlayScene | SumScene | HousesScene | AfterScene | SurpriseScene


class Dressed(Shown, frozen=True):
    """Any scene, with gifts on its animals."""

    scene: BareScene
    worn: tuple[tuple[Mascot, Gift], ...]


Scene: TypeAlias = BareScene | Dressed


def undressed(scene: Scene) -> BareScene:
    return scene.scene if isinstance(scene, Dressed) else scene
