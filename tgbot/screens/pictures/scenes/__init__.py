"""What a picture shows, as plain values. No scene holds a word or a name.

Cards, queens, kings and house rules go by their ids. Beds count from 1.
"""

from typing import TypeAlias

from tgbot.screens.pictures.scenes.album import AfterScene
from tgbot.screens.pictures.scenes.play import PlayScene
from tgbot.screens.pictures.scenes.sums import HousesScene, SumScene

Scene: TypeAlias = PlayScene | SumScene | HousesScene | AfterScene
