"""The pictures of a surprise and of the wardrobe."""

import math

from tgbot.screens.pictures import album, figures, outfits
from tgbot.screens.pictures.canvas import (
    CLOCK,
    INNER_WIDTH,
    MARGIN,
    WIDTH,
    Box,
    Layers,
    Layout,
    Panel,
    Sticker,
)
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.result import new_mark
from tgbot.screens.pictures.scenes.gifts import (
    GIFTS_IN_A_ROW,
    BoxesScene,
    GiftScene,
    NewsScene,
    WardrobeScene,
)
from tgbot.screens.pictures.stage import FLOORBOARDS, Stage
from tgbot.table.characters import Mascot

_HEIGHT = 600
_BOX_COLOURS = ("#f9435f", "#3fa4f7", "#9d6bf0")
_SHELF = 116


def news(scene: NewsScene) -> Layout:
    count = len(scene.queens)
    columns = count if count <= 2 else 2 if count == 4 else 3 if count <= 9 else 4
    rows = math.ceil(count / columns)
    wall = Box(MARGIN, 210, INNER_WIDTH, min(520, rows * min(380, INNER_WIDTH / columns * 0.8)))
    layers: list[Panel | Sticker] = [
        figure("rays", Box(270, 0, 260, 240)),
        figure(f"{scene.holder}-joy", Box(300, 10, 200, 194)),
    ]
    for left in (40, WIDTH - 240):
        layers.append(figure("trophy" if scene.is_full else "sparkles", Box(left + 30, 50, 140, 140)))
    for row, shelf in enumerate(wall.grid(1, rows)):
        queens = scene.queens[row * columns : (row + 1) * columns]
        for (name, frame), cell in zip(queens, shelf.centred(len(queens), shelf.height * 1.3), strict=True):
            layers.append(Sticker(album.portrait(name, frame), cell.inset(4)))
            layers += new_mark(frame == "plain" and not scene.is_full, cell, size=cell.width * 0.26)
    return Layout(round(wall.bottom) + CLOCK.height, layers, NIGHT, fine=True)


def boxes(scene: BoxesScene) -> Layout:
    """Each box stands over its button."""
    layers = [
        *_party_room(scene.holder),
        Sticker(figures.character(scene.holder, "surprise"), Box(290, 14, 220, 300)),
    ]
    for colour, cell in zip(_BOX_COLOURS, Box(0, 300, WIDTH, 236).grid(len(_BOX_COLOURS)), strict=True):
        layers.append(Sticker(figures.coloured("box", colour), cell))
    return Layout(_HEIGHT, [*layers, figure("question", Box(520, 90, 100, 100))], fine=True)


def opened(scene: GiftScene) -> Layout:
    layers = [
        *_party_room(scene.holder),
        figure("halo", Box(130, 20, 540, 540)),
        figure("rays", Box(130, 20, 540, 540)),
        *(figure("confetti", Box(left, 90, 190, 190)) for left in (16, 594)),
        Sticker(figures.coloured("box-open", _BOX_COLOURS[scene.box]), Box(16, 310, 240, 240)),
        Sticker(figures.character(scene.holder, "joy"), Box(205, 24, 390, 556)),
        figure("counter", Box(600, 320, 180, 180)),
        Sticker(outfits.alone(scene.gift), Box(612, 332, 156, 156)),
    ]
    return Layout(_HEIGHT, layers, fine=True)


def wardrobe(scene: WardrobeScene) -> Layout:
    """The animal in its mirror takes whatever height the shelves leave. The first place is for no gift."""
    places = (None, *scene.gifts)
    rows = [places[start : start + GIFTS_IN_A_ROW] for start in range(0, len(places), GIFTS_IN_A_ROW)]
    pitch = _SHELF if len(rows) > 3 else _SHELF + 24
    top = min(340, WIDTH - CLOCK.height - len(rows) * pitch)
    mirror = Box(0, 0, WIDTH, top).inset(MARGIN)
    layers: list[Panel | Sticker] = [
        Panel(tint(scene.holder), mirror),
        figure("halo", mirror),
        figure(f"{scene.holder}-joy", mirror.inset(6)),
    ]
    for row in rows:
        for gift, cell in zip(row, Box(4, top, WIDTH - 8, pitch).grid(len(row)), strict=True):
            if gift == scene.worn:
                layers.append(Panel("#ffd23f", cell, 20))
            layers.append(Panel("#fffaf0", cell.inset(8), 14))
            layers.append(
                Sticker(
                    outfits.alone(gift) if gift else outfits.bare(scene.holder), cell.inset(8 if gift else 12)
                )
            )
        top += pitch
    return Layout(top + CLOCK.height, layers, "#a8683a", fine=True)


def _party_room(holder: Mascot) -> Layers:
    yield from Stage(Box(0, 0, WIDTH, _HEIGHT).inset(MARGIN)).room(tint(holder), FLOORBOARDS)
    for left in (14, WIDTH - 274):
        yield figure("bunting", Box(left, 12, 260, 65))
