"""Which screen lays out which scene."""

from tgbot.pictures import play, posters, rulebook, scenes
from tgbot.pictures.canvas import Picture


def lay_out(scene: scenes.Scene) -> Picture:
    match scene:
        case scenes.LobbyScene():
            return posters.lobby(scene)
        case scenes.TableScene():
            return play.table(scene)
        case scenes.HandScene():
            return play.hand(scene)
        case scenes.SoloScene():
            return play.solo(scene)
        case scenes.CurtainScene():
            return play.curtain(scene)
        case scenes.ResultScene():
            return posters.result(scene)
        case scenes.RulesScene():
            return rulebook.page(scene)
        case scenes.AlbumScene():
            return posters.album(scene)
