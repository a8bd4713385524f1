"""The picture of a win, and the frames of its animation."""

from collections.abc import Sequence

from tgbot.screens.pictures import figures, pieces
from tgbot.screens.pictures.canvas import MARGIN, WIDTH, Box, Frame, Layers, Layout, Sticker
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.album import WinScene
from tgbot.screens.pictures.scenes.play import Place
from tgbot.screens.pictures.stage import FLOORBOARDS, Stage

_HEIGHT = 480
_CONFETTI = (
    (176, "#f9435f"),
    (604, "#3fa4f7"),
    (226, "#9d6bf0"),
    (548, "#ff6fae"),
    (668, "#43c065"),
    (730, "#ff9a2e"),
)
_BALLOONS = ((20, 130, "#3fa4f7"), (76, 200, "#f9435f"))
# Each frame has the hop in pixels, the arms in degrees, and its milliseconds.
_CELEBRATING = ((0, 125, 200), (0, 70, 140), (20, 110, 110), (30, 135, 170), (20, 135, 110), (0, 95, 140))
_CELEBRATING_TOGETHER = ((0, 125, 300), (0, 70, 300))


def page(scene: WinScene) -> Layout:
    return frames(scene)[0].layout


def frames(scene: WinScene) -> list[Frame]:
    """Several winners only wave, or their animation would be too heavy to upload."""
    poses = _CELEBRATING if len(scene.winners) == 1 else _CELEBRATING_TOGETHER
    return [
        Frame(Layout(_HEIGHT, list(_celebration(scene.winners, hop, arms, index / len(poses)))), held)
        for index, (hop, arms, held) in enumerate(poses)
    ]


def _celebration(winners: Sequence[Place], hop: float, arms: float, fall: float) -> Layers:
    """`hop` is in pixels and `arms` in degrees. The confetti loops as `fall` goes from 0 to 1."""
    stage = Stage(Box(0, 0, WIDTH, _HEIGHT).inset(MARGIN))
    yield from stage.room(tint(winners[0].character), FLOORBOARDS)
    yield figure("halo", Box(215, 30, 370, 370))
    for left in (stage.box.x + 6, stage.box.right - 286):
        yield figure("bunting", Box(left, stage.box.y + 4, 280, 70))
    for index, (left, colour) in enumerate(_CONFETTI):
        top = 80 + 150 * ((index * 0.38 + fall) % 1)
        yield Sticker(figures.coloured("confetti-star", colour), Box(left, top, 30, 30))
    if len(winners) <= 2:  # Among more, a cup would seem to be that of whoever stands nearest.
        for left, top, colour in _BALLOONS:
            yield Sticker(figures.coloured("balloon", colour), Box(left, top, 100, 216))
        yield figure("trophy", Box(630, 250, 156, 156))
    for winner, cell in zip(winners, Box(16, 0, WIDTH - 32, 378).centred(len(winners), 230), strict=True):
        height = min(338, cell.width * 1.43)
        yield figure("podium", Box(cell.x, cell.bottom - 12, cell.width, cell.width * 0.22))
        body = Box(cell.x, cell.bottom - height - hop, cell.width, height)
        yield Sticker(figures.character(winner.character, "joy", arms), body)
        if winner.minded:
            yield Sticker(pieces.badge("robot"), body.part(62, 0, 100, 27))
