"""The number houses at dusk. A house's number is on its roof, and each floor has a pair that makes it."""

from functools import cache

from tgbot.screens.pictures import figures, pieces
from tgbot.screens.pictures.canvas import WIDTH, Box, Layers, Layout, Panel, Sticker
from tgbot.screens.pictures.drawings import Drawing
from tgbot.screens.pictures.scenes.sums import HousesScene
from tgbot.table.houses import STREET

_SKY, _PAVEMENT = "#4b44a0", "#8f88d8"
_WALLS = ("#ffb3c7", "#a9dcff", "#b9ecb0", "#ffd59e", "#d9c2ff")
_ROOFS = ("#f9435f", "#3f8ff7", "#2fae57", "#ff8a2e", "#9d6bf0")
_DARK, _LIT, _GLOW = "#5a5288", "#fff3a6", "#ffc928"
_CONFETTI = ("#f9435f", "#3fa4f7", "#ffd84a", "#43c065", "#ff6fae")
_WIDTH, _ROOF, _FLOOR = 150, 84, 58
_ROWS = ((range(2, 7), 306), (range(7, 11), 724))
"""The houses of each side of the street, and where they stand."""


def page(scene: HousesScene) -> Layout:
    lights = dict(zip(STREET, scene.lights, strict=True))
    layers: list[Panel | Sticker] = [pieces.figure("moon", Box(24, 20, 96, 96))]
    for houses, ground in _ROWS:
        layers.append(Panel(_PAVEMENT, Box(6, ground - 6, WIDTH - 12, 26), 12))
        for house, plot in zip(houses, Box(5, 0, WIDTH - 10, ground).grid(5), strict=False):
            height = _ROOF + _FLOOR * len(lights[house]) + 6
            box = Box(plot.x + 4, ground - height, _WIDTH, height)
            layers += _house(house, lights[house], box, is_celebrated=house in scene.celebrated)
    is_glad = bool(scene.celebrated) or all(all(floors) for floors in scene.lights)
    layers.append(
        Sticker(figures.character(scene.holder, "joy" if is_glad else "calm"), Box(640, 504, 150, 216))
    )
    if is_glad:
        layers += _confetti()
    return Layout(800, layers, _SKY)


def _house(number: int, lights: tuple[int, ...], box: Box, *, is_celebrated: bool) -> Layers:
    if is_celebrated:
        yield Panel(_GLOW, box.inset(-7), 24)
    yield Sticker(_shell(number, len(lights), has_flag=all(lights)), box)
    roof, walls = box.split_top(_ROOF)
    yield Sticker(pieces.numerals(str(number), "#fff"), roof.part(27, 36, 73, 96))
    for floor, light, storey in zip(STREET[number], lights, walls.inset(3).grid(1, len(lights)), strict=True):
        if light == 2:
            yield Panel(_GLOW, storey.part(3, 0, 97, 100), 12)
        for part, window in zip(floor, storey.part(6, 0, 94, 100).grid(2), strict=True):
            yield Panel(_LIT if light else _DARK, window.inset(5), 8)
            if light:
                yield Sticker(pieces.numerals(str(part)), window.inset(7))
        if light == 2:
            yield pieces.figure("sparkle", storey.middle(30, 30))


@cache
def _shell(number: int, floors: int, *, has_flag: bool) -> Drawing:
    """A finished house flies a flag."""
    wall, roof, height = _WALLS[number % 5], _ROOFS[number % 5], _ROOF + _FLOOR * floors + 6
    flag = f'<path d="M124 60V4"/><path d="M124 4l24 11-24 11z" fill="{_GLOW}"/>' if has_flag else ""
    markup = (
        f'<g stroke-width="3">{flag}'
        f'<rect x="5" y="{_ROOF}" width="140" height="{height - _ROOF - 2}" fill="{wall}"/>'
        f'<path d="M2 {_ROOF}L50 14Q75-4 100 14L148 {_ROOF}z" fill="{roof}"/></g>'
    )
    return Drawing(markup, _WIDTH, height)


def _confetti() -> Layers:
    spots = (
        (150, 30),
        (250, 70),
        (340, 20),
        (450, 46),
        (570, 14),
        (60, 362),
        (230, 356),
        (690, 380),
        (740, 450),
    )
    for index, (left, top) in enumerate(spots):
        yield Sticker(figures.coloured("confetti-star", _CONFETTI[index % 5]), Box(left, top, 44, 44))
