"""The pictures of a choice: beds or queens, each in the row and column of its button."""

from core import Queen
from tgbot.screens.pictures import figures, moments, pieces
from tgbot.screens.pictures.canvas import (
    INNER_WIDTH,
    MARGIN,
    WIDTH,
    Box,
    Layers,
    Layout,
    Panel,
    Sticker,
    foot,
)
from tgbot.screens.pictures.cheers import cheers
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.scenes.play import BEDS_IN_A_ROW, BedsScene, Place, TargetsScene
from tgbot.screens.pictures.stage import BAND_HEIGHT

_BEDS_HEIGHT = 560
_TARGETS_HEIGHT = 560
_SENT = {"knight": "riding-knight", "potion": "potion-bottle"}


def beds(scene: BedsScene) -> Layout:
    band = Box(MARGIN, MARGIN, INNER_WIDTH, BAND_HEIGHT)
    if scene.moment:
        layers = list(moments.band(scene.moment, band))
    else:
        who, what = band.inset(6).centred(2, 170)
        layers = [
            Panel(tint(scene.holder), band),
            Sticker(figures.character(scene.holder, "calm"), who),
            figure("question", what.inset(24)),
        ]
    strip = foot(_BEDS_HEIGHT)
    floor = Box(0, band.bottom + 4, WIDTH, strip.y - band.bottom - 4)
    for index, cell in enumerate(floor.grid(BEDS_IN_A_ROW, len(scene.asleep) // BEDS_IN_A_ROW)):
        layers.append(
            Sticker(pieces.long_bed(index + 1, asleep=scene.asleep[index]), cell.part(4, 1, 96, 99))
        )
    return Layout(_BEDS_HEIGHT, [*layers, *cheers(scene.cheers, strip)], NIGHT)


def targets(scene: TargetsScene) -> Layout:
    count = len(scene.owners)
    header = Box(MARGIN, MARGIN, INNER_WIDTH, 200 if count == 1 else 130 if count == 2 else 96)
    rows = Box(0, header.bottom + 4, WIDTH, foot(_TARGETS_HEIGHT).y - header.bottom - 4)
    who, card, what = header.centred(3, header.height * 1.2)
    layers: list[Panel | Sticker] = [
        Sticker(figures.character(scene.holder, "calm"), who),
        figure(_SENT[scene.card], card),
        figure("question", what.part(20, 20, 80, 80)),
    ]
    for owner, row in zip(scene.owners, rows.grid(1, count), strict=True):
        layers += _owner(owner, row, points=scene.points)
    return Layout(_TARGETS_HEIGHT, layers, tint(scene.card))


def _owner(owner: Place, row: Box, *, points: bool) -> Layers:
    """The queens keep to their buttons' columns, so the face takes what is left beside the first."""
    yield Panel("#fff", row.inset(2), 20)
    yield Panel(tint(owner.character), row.inset(5), 17)
    columns = row.grid(len(owner.queens))
    height = min(row.height - 16, columns[0].width * 0.85)
    width = height * 0.7 if height >= 110 else height
    side = min(max(56, (columns[0].width - width) / 2 - 10), row.height - 16, 140)
    top = row.y + 8 if side < min(90, row.height / 2) else row.y + (row.height - side) / 2
    yield Sticker(pieces.mascot(owner), Box(8, top, side, side))
    size = min(64, height / 2 + 2)
    for name, column in zip(owner.queens, columns, strict=True):
        cell = column.middle(width, height)
        yield figure(f"queen-{name}", cell) if height > width else Sticker(pieces.portrait(name), cell)
        left = min(cell.right - size * 0.2, column.right - size - 4)
        yield Sticker(pieces.badge(name), Box(left, cell.bottom - size, size, size))
        if points:
            yield Sticker(
                pieces.coin(Queen(name).points), Box(left, cell.bottom - 2 * size + 4, size, size).inset(3)
            )
