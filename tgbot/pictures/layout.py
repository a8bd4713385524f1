"""Which page lays out which scene."""

from tgbot.pictures import album, choices, moments, play, posters, result, rulebook, scenes
from tgbot.pictures.canvas import Picture


def lay_out(scene: scenes.Scene) -> Picture:
    match scene:
        case scenes.LobbyScene():
            return posters.lobby(scene)
        case scenes.TableScene():
            return play.table(scene)
        case scenes.HandScene():
            return play.hand(scene)
        case scenes.BedsScene():
            return choices.beds(scene)
        case scenes.TargetsScene():
            return choices.targets(scene)
        case scenes.CurtainScene():
            return posters.curtain(scene)
        case scenes.Moment():
            return moments.picture(scene)
        case scenes.WinScene():
            return moments.win(scene)
        case scenes.ResultScene():
            return result.page(scene)
        case scenes.RulesScene():
            return rulebook.page(scene)
        case scenes.AlbumScene():
            return album.page(scene)
