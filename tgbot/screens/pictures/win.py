"""The picture of a win, and the frames of its animation."""

from tgbot.screens.pictures import figures
from tgbot.screens.pictures.canvas import Box, Frame, Layers, Layout, Sticker
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.album import WinScene
from tgbot.screens.pictures.stage import FLOORBOARDS, PAGE, PAGE_HEIGHT, Stage
from tgbot.table.characters import Character

_CONFETTI = (
    (176, "#f9435f"),
    (604, "#3fa4f7"),
    (226, "#9d6bf0"),
    (548, "#ff6fae"),
    (668, "#43c065"),
    (730, "#ff9a2e"),
)
_BALLOONS = ((20, 130, "#3fa4f7"), (84, 200, "#f9435f"))
# Each frame has the hop in pixels, the arms in degrees, and its milliseconds.
_CELEBRATING = ((0, 125, 200), (0, 70, 140), (20, 110, 110), (30, 135, 170), (20, 135, 110), (0, 95, 140))


def page(scene: WinScene) -> Layout:
    return frames(scene)[0].layout


def frames(scene: WinScene) -> list[Frame]:
    return [
        Frame(
            Layout(PAGE_HEIGHT, list(_celebration(scene.winner, hop, arms, index / len(_CELEBRATING)))), held
        )
        for index, (hop, arms, held) in enumerate(_CELEBRATING)
    ]


def _celebration(winner: Character, hop: float, arms: float, fall: float) -> Layers:
    """`hop` is in pixels and `arms` in degrees. The confetti loops as `fall` goes from 0 to 1."""
    stage = Stage(PAGE)
    yield from stage.room(tint(winner), FLOORBOARDS)
    yield figure("halo", Box(215, 30, 370, 370))
    for left in (PAGE.x + 6, PAGE.right - 286):
        yield figure("bunting", Box(left, PAGE.y + 4, 280, 70))
    for index, (left, colour) in enumerate(_CONFETTI):
        top = 80 + 150 * ((index * 0.38 + fall) % 1)
        yield Sticker(figures.coloured("confetti-star", colour), Box(left, top, 30, 30))
    for left, top, colour in _BALLOONS:
        yield Sticker(figures.coloured("balloon", colour), Box(left, top, 100, 216))
    yield figure("trophy", Box(590, 256, 176, 176))
    yield figure("podium", Box(240, 366, 320, 70))
    yield Sticker(figures.character(winner, "joy", arms), Box(280, 40 - hop, 240, 338))
