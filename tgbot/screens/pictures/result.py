"""The picture of a finished game: a party for the winners, and a medal for everyone."""

from core import Queen
from tgbot.screens.pictures import figures, pieces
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
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.album import ResultScene, Standing

_GOLD = "#f5a313"
_TALLEST = 796
_BUNTING = 60
_PARTY_HEIGHT = {1: 480, 2: 440, 3: 400, 4: 348}
"""A lone winner's party is so high beside so many other players."""
_TALLEST_ROW = 180


def page(scene: ResultScene) -> Layout:
    champion, *rest = scene.standings
    layers: list[Panel | Sticker] = []
    if rest[0].won:
        top, rows, tallest = _BUNTING, scene.standings, _TALLEST_ROW
    else:
        top, rows, tallest = _PARTY_HEIGHT[len(rest)], tuple(rest), 140
        layers += _party(champion, Box(0, 0, WIDTH, top + 4).inset(MARGIN), points=scene.points)
    pitch = min(tallest, (_TALLEST - top) // len(rows))
    for standing in rows:
        row = Box(MARGIN, top + 3, INNER_WIDTH, pitch - 6)
        layers += _row(standing, row, points=scene.points, is_last=standing is rows[-1])
        top += pitch
    layers += [figure("bunting", cell) for cell in Box(MARGIN, MARGIN, INNER_WIDTH, 49).grid(4)]
    return Layout(top + 4, layers, fine=True)


def _party(standing: Standing, party: Box, *, points: bool) -> Layers:
    yield Panel(_GOLD, party, 20)
    party = party.inset(5)
    yield Panel(tint(standing.place.character), party, 16)
    stage, floor = party.split_top(party.height * 0.58)
    for left in (0, 76):
        yield figure("confetti", stage.part(left, 24, left + 24, 100))
    yield figure("rays", stage.middle(stage.height * 1.5, stage.height * 1.5).part(0, 20, 100, 100))
    yield figure("trophy", stage.part(14, 34, 34, 94))
    yield figure(f"medal-{standing.medal}", stage.part(66, 30, 86, 96))
    yield Sticker(pieces.mascot(standing.place, joyful=True), stage.part(35, 18, 65, 100))
    if points:
        yield from _points(standing, stage.part(87, 52, 99, 98))
    queens = standing.place.queens
    for name, cell in zip(queens, floor.inset(3).centred(len(queens), 150), strict=True):
        yield Sticker(figures.queen(name, figures.CHEERING), cell)
        yield from new_mark(name in standing.new_queens, cell)


def _row(standing: Standing, row: Box, *, points: bool, is_last: bool) -> Layers:
    if standing.won:
        yield Panel(_GOLD, row, 20)
        row = row.inset(5)
    yield Panel(tint(standing.place.character), row, 16)
    rest = row.inset(3)
    side = min(rest.height, 112)
    if standing.won:
        cup, rest = rest.split_left(64)
        yield figure("trophy", cup)
    head, rest = rest.split_left(side)
    yield Sticker(pieces.mascot(standing.place, joyful=True), head)
    medal, rest = rest.split_left(side * 0.75)
    yield figure(f"medal-{standing.medal}", medal)
    if points:
        coin, rest = rest.split_left(88)
        yield from _points(standing, coin.inset(3))
    queens = standing.place.queens
    size = min(side, (rest.width - CLOCK.width * is_last) / max(len(queens), 1))
    for index, name in enumerate(queens):
        cell = rest._replace(x=rest.x + index * size, width=size).middle(size, size)
        yield Sticker(pieces.bust(name), cell.inset(2))
        yield from new_mark(name in standing.new_queens, cell)


def _points(standing: Standing, box: Box) -> Layers:
    """Nobody is shown a zero."""
    if total := sum(Queen(name).points for name in standing.place.queens):
        yield Sticker(pieces.coin(total), box)


def new_mark(is_new: bool, cell: Box, size: float = 46) -> Layers:
    """The mark of a queen who is new to an album stands at her feet, clear of her face."""
    if is_new:
        size = min(size, cell.width * 0.42)
        yield figure("new", Box(cell.right - size, cell.bottom - size, size, size))
