"""The queens all together: at a team's ball, or tucked in for the night."""

from collections.abc import Sequence

from tgbot.screens.pictures import figures
from tgbot.screens.pictures.canvas import CLOCK, WIDTH, Box, Layers, Layout, Panel, Sticker
from tgbot.screens.pictures.drawings import symbol
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.result import new_mark
from tgbot.screens.pictures.scenes.album import BallScene, GoodNightScene, NightOverScene
from tgbot.screens.pictures.stage import FLOORBOARDS

_HEIGHT = 760
_SKY = Box(0, 0, WIDTH, 130)
_FLOOR = Box(0, 240, WIDTH, _HEIGHT - 240)
_QUEENS = Box(12, 120, WIDTH - 24, 350)
_TEAM = Box(16, 484, WIDTH - 32, _HEIGHT - 484 - CLOCK.height + 20)
_DANCES = (figures.CHEERING, figures.WAVING, figures.STRETCHING)
_STARS = (
    (40, 30, 34),
    (130, 74, 24),
    (220, 22, 28),
    (290, 80, 20),
    (500, 70, 24),
    (580, 20, 34),
    (720, 60, 30),
)
"""Each star has its left, its top and its size."""


def page(scene: BallScene) -> Layout:
    awake = [name for standing in scene.standings for name in standing.place.queens]
    new = {name for standing in scene.standings for name in standing.new_queens}
    layers = list(_night() if scene.asleep else _ballroom())
    cells = _two_rows(len(awake) + len(scene.asleep))
    for index, (name, cell) in enumerate(zip(awake, cells, strict=False)):
        pose = figures.WAVING if scene.asleep else _DANCES[index % len(_DANCES)]
        layers += [Sticker(figures.queen(name, pose), cell), *new_mark(name in new, cell)]
    layers += _sleepers(scene.asleep, cells[len(awake) :])
    for standing, cell in zip(scene.standings, _TEAM.centred(len(scene.standings), 250), strict=True):
        body = cell.middle(min(cell.width, 160), cell.height)
        layers.append(Sticker(figures.character(standing.place.character, "joy"), body))
        left = min(body.right - 30, cell.right - 66)
        layers.append(figure(f"medal-{standing.medal}", Box(left, body.y + 116, 72, 90)))
    return Layout(_HEIGHT, layers, NIGHT if scene.asleep else "#ffe3f1", fine=True)


def night_over(scene: NightOverScene) -> Layout:
    layers = [*_night(_FLOOR.part(0, 44, 100, 100)), figure("candle-out", _QUEENS)]
    for name, cell in zip(scene.team, _TEAM.centred(len(scene.team), 220), strict=True):
        layers.append(Sticker(figures.character(name, "calm"), cell))
    return Layout(_HEIGHT, layers, NIGHT, fine=True)


def good_night(scene: GoodNightScene) -> Layout:
    layers = [*_night(), *_sleepers(scene.queens, _two_rows(len(scene.queens)))]
    for name, cell in zip(scene.wavers, _TEAM.centred(len(scene.wavers), 220), strict=True):
        layers.append(Sticker(figures.waving(name), cell))
    return Layout(_HEIGHT, layers, NIGHT, fine=True)


def _two_rows(count: int) -> list[Box]:
    """A few queens stand in one row, and larger."""
    if count <= 4:
        return _QUEENS.centred(count, 260)
    above, below = _QUEENS.grid(1, 2)
    widest = _QUEENS.width / ((count + 1) // 2)
    return above.centred((count + 1) // 2, widest) + below.centred(count // 2, widest)


def _sleepers(queens: Sequence[str], cells: Sequence[Box]) -> Layers:
    for name, cell in zip(queens, cells, strict=True):
        yield Sticker(figures.queen_in_bed(name, figures.ASLEEP), cell.inset(2))


def _ballroom() -> Layers:
    yield Panel(FLOORBOARDS, _FLOOR, 1)
    yield figure("rug", Box(10, 640, WIDTH - 20, 102))
    yield figure("chandelier", _SKY.middle(200, 130))
    for left in (4, WIDTH - 304):
        yield figure("bunting", Box(left, 0, 300, 75))
        yield figure("music", Box(left + 110, 56, 80, 64))


def _night(floor: Box = _FLOOR) -> Layers:
    yield Panel("#6a62c4", floor, 1)
    yield Sticker(symbol("moon"), _SKY.middle(112, 112))
    for left, top, size in _STARS:
        yield figure("glint", Box(left, top, size, size))
