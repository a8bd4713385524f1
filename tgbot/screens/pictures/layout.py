"""Which page lays out which scene."""

from typing import assert_never

from tgbot.screens.pictures import (
    album,
    ball,
    choices,
    gifts,
    houses,
    moments,
    outfits,
    play,
    posters,
    result,
    rulebook,
    sums,
    win,
)
from tgbot.screens.pictures.canvas import Layout
from tgbot.screens.pictures.scenes import Dressed, Scene
from tgbot.screens.pictures.scenes.album import (
    AlbumScene,
    BallScene,
    GoodNightScene,
    NightOverScene,
    QueenScene,
    ResultScene,
    WinScene,
)
from tgbot.screens.pictures.scenes.gifts import BoxesScene, GiftScene, NewsScene, WardrobeScene
from tgbot.screens.pictures.scenes.play import (
    BedsScene,
    CurtainScene,
    HandScene,
    LobbyScene,
    Moment,
    RulesScene,
    TableScene,
    TargetsScene,
)
from tgbot.screens.pictures.scenes.sums import HousesScene, SumScene


def lay_out(scene: Scene) -> Layout:
    match scene:
        case LobbyScene():
            return posters.lobby(scene)
        case TableScene():
            return play.table(scene)
        case HandScene():
            return play.hand(scene)
        case BedsScene():
            return choices.beds(scene)
        case TargetsScene():
            return choices.targets(scene)
        case CurtainScene():
            return posters.curtain(scene)
        case Moment():
            return moments.page(scene)
        case SumScene():
            return sums.page(scene)
        case HousesScene():
            return houses.page(scene)
        case WinScene():
            return win.page(scene)
        case ResultScene():
            return result.page(scene)
        case BallScene():
            return ball.page(scene)
        case NightOverScene():
            return ball.night_over(scene)
        case GoodNightScene():
            return ball.good_night(scene)
        case RulesScene():
            return rulebook.page(scene)
        case AlbumScene():
            return album.page(scene)
        case QueenScene():
            return album.at_home(scene)
        case NewsScene():
            return gifts.news(scene)
        case BoxesScene():
            return gifts.boxes(scene)
        case GiftScene():
            return gifts.opened(scene)
        case WardrobeScene():
            return gifts.wardrobe(scene)
        case Dressed():
            return outfits.dress(lay_out(scene.scene), scene.worn)
        case _:
            assert_never(scene)
