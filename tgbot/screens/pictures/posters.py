"""The pictures with no game to show: the cover, the lobby and the curtain."""

from core.rules import MAX_PLAYERS
from tgbot.screens.pictures import figures, pieces
from tgbot.screens.pictures.canvas import PAPER, WIDTH, Box, Layers, Layout, Panel, Sticker
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.scenes.play import CurtainScene, LobbyScene

_PAGE = Box(0, 0, WIDTH, 440)
_STARS = ((4, 8), (13, 26), (22, 6), (31, 18), (40, 4), (63, 7), (70, 22), (78, 5), (95, 30))
_HOSTS = (("sunflower", 1, 38), ("cat", 77, 38), ("rose", 19, 42), ("heart", 59, 42))


def lobby(scene: LobbyScene) -> Layout:
    """The seats are above the cover, so that the clock never hides the last."""
    if not scene.places:
        return Layout(round(_PAGE.height), list(_cover(_PAGE)), NIGHT, fine=True)
    bench, sky = _PAGE.split_top(148)
    layers = list(_cover(sky))
    for index, cell in enumerate(bench.inset(4).grid(MAX_PLAYERS)):
        if index < len(scene.places):
            place = scene.places[index]
            layers += [
                Panel(tint(place.character), cell.inset(4)),
                Sticker(pieces.mascot(place), cell.inset(10)),
            ]
        else:
            layers += [
                Panel("#4d46a0", cell.inset(4)),
                Sticker(pieces.numerals("+", "#8f88d8"), cell.inset(34)),
            ]
    return Layout(round(_PAGE.height), layers, NIGHT, fine=True)


def _cover(sky: Box) -> Layers:
    yield Panel("#5a4fc0", sky.part(0, 80, 100, 100), 1)
    for left, top in _STARS:
        yield figure("glint", sky.part(left, top, left + 3, top + 6))
    yield figure("moon", sky.part(81, 5, 95, 30))
    yield figure("castle", sky.part(22, 2, 78, 80))
    for name, left, top in _HOSTS:
        yield figure(f"queen-{name}", sky.part(left, top, left + 22, top + 57))
    yield Sticker(pieces.sleeper(), sky.part(40, 62, 60, 98))


def curtain(scene: CurtainScene) -> Layout:
    layers: list[Panel | Sticker] = [
        Panel(PAPER, Box(220, 66, 360, 360), 180),
        figure("theatre", _PAGE),
        Sticker(figures.character(scene.holder, "joy"), Box(250, 60, 300, 374)),
        figure("phone-passed", Box(96, 250, 200, 170)),
    ]
    return Layout(round(_PAGE.height), layers, tint(scene.holder), fine=True)
