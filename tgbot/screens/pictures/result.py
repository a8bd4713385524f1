"""The picture of a finished game: a party for the winners, and a medal for everyone."""

from tgbot.screens.pictures import board, figures, pieces
from tgbot.screens.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Box, Layers, Panel, Picture, Sticker
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.album import ResultScene, Standing

_TALLEST = 720
_BUNTING = 60
_WIDEST_PLACE = 150
_WINNERS_SHARE = 1.5
"""How much taller a shared winner's row is than another's."""


def page(scene: ResultScene) -> Picture:
    winners = [standing for standing in scene.standings if standing.won]
    others = [standing for standing in scene.standings if not standing.won]
    layers: list[Panel | Sticker] = []
    if len(winners) == 1:
        top = {1: 500, 2: 440}.get(len(others), 372)
        pitch = min(144, (_TALLEST - 4 - top) // max(len(others), 1))
        layers += _champion(winners[0], Box(0, 0, WIDTH, top + 4).inset(MARGIN), points=scene.points)
    else:
        top = _BUNTING
        pitch = min(128, int((_TALLEST - 4 - top) / (len(winners) * _WINNERS_SHARE + len(others))))
        for standing in winners:
            row = Box(0, top, WIDTH, int(pitch * _WINNERS_SHARE))
            layers += _row(standing, row, points=scene.points)
            top += round(row.height)
    for standing in others:
        layers += _row(standing, Box(0, top, WIDTH, pitch), points=scene.points)
        top += pitch
    layers += [figure("bunting", cell) for cell in Box(MARGIN, MARGIN, INNER_WIDTH, 49).grid(4)]
    return Picture(top + 4, layers, fine=True)


def _champion(standing: Standing, party: Box, *, points: bool) -> Layers:
    yield Panel("#f5a313", party, 20)
    party = party.inset(5)
    yield Panel(tint(standing.place.character), party, 16)
    stage, floor = party.split_top(party.height * 0.58)
    for left in (0, 76):
        yield figure("confetti", stage.part(left, 24, left + 24, 100))
    yield figure("rays", stage.middle(stage.height * 1.5, stage.height * 1.5).part(0, 20, 100, 100))
    yield figure("trophy", stage.part(14, 34, 34, 94))
    yield figure(f"medal-{standing.medal}", stage.part(66, 30, 86, 96))
    head = stage.part(36, 20, 64, 100)
    yield from board.face_and_points(
        standing.place, head.middle(head.height, head.height), points=points, joyful=True
    )
    width = min(floor.width, _WIDEST_PLACE * len({*standing.place.queens, *standing.new_queens}))
    yield from _queens(standing, floor.middle(width, floor.height - 6))


def _row(standing: Standing, row: Box, *, points: bool) -> Layers:
    row = row.middle(INNER_WIDTH, row.height - 6)
    if standing.won:
        yield Panel("#f5a313", row, 20)
        row = row.inset(5)
    yield Panel(tint(standing.place.character), row, 16)
    rest = row.inset(3)
    side = min(rest.height, 124)
    if standing.won:
        cup, rest = rest.split_left(side * 0.7)
        yield figure("trophy", cup.inset(2))
    head, rest = rest.split_left(side * 1.15)
    yield from board.face_and_points(standing.place, head, points=points, joyful=True)
    medal, rest = rest.split_left(side * 0.95)
    yield figure(f"medal-{standing.medal}", medal)
    yield from _queens(standing, rest)


def _queens(standing: Standing, box: Box) -> Layers:
    """The queens that stayed; then, on a page of the album, the new ones that did not."""
    kept = standing.place.queens
    lost = tuple(name for name in standing.new_queens if name not in kept)
    if lost:
        width = min(100 * len(lost), box.width * len(lost) / (len(kept) + len(lost)))
        box, leaf = box.split_left(box.width - width)
        leaf = leaf.middle(leaf.width, min(leaf.height, 100))
        yield Panel(pieces.NIGHT, leaf, 12)
        yield from _marked(lost, standing, leaf.inset(4))
    yield from _marked(kept, standing, box._replace(width=min(box.width, _WIDEST_PLACE * len(kept))))


def _marked(names: tuple[str, ...], standing: Standing, box: Box) -> Layers:
    cells = board.queen_cells(len(names), box)
    for name, cell in zip(names, cells, strict=True):
        sticker = board.queen(name, cell)
        cheers = standing.won and cell.height > cell.width
        yield sticker._replace(drawing=figures.queen(name, figures.CHEERING)) if cheers else sticker
    for name, cell in zip(names, cells, strict=True):
        if name in standing.new_queens:
            size = min(52, cell.width * 0.55)
            # A portrait's mark hangs over its edge, clear of her face.
            overhang = 0 if cell.height > cell.width else size * 0.4
            left = min(cell.right + overhang, box.right) - size
            yield figure("new", Box(left, cell.bottom - size, size, size))
