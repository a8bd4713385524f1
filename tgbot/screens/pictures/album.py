"""The picture of a player's album: queens in their frames, and Kings."""

from functools import cache

from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.canvas import INNER_WIDTH, MARGIN, Box, Layers, Layout, Panel, Sticker
from tgbot.screens.pictures.drawings import Drawing, tint, use
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.scenes.album import AlbumScene
from tgbot.screens.pictures.scenes.play import Face

_QUEENS_IN_A_ROW = 6
_QUEENS_ROW = 180
_KINGS_ROW = 140


def page(scene: AlbumScene) -> Layout:
    header = Box(MARGIN, MARGIN, INNER_WIDTH, 104)
    layers = list(_header(scene, header))
    top = round(header.bottom) + MARGIN
    for start in range(0, len(scene.queens), _QUEENS_IN_A_ROW):
        queens = scene.queens[start : start + _QUEENS_IN_A_ROW]
        cells = Box(MARGIN, top, INNER_WIDTH, _QUEENS_ROW).centred(
            len(queens), INNER_WIDTH / _QUEENS_IN_A_ROW
        )
        for (name, frame), cell in zip(queens, cells, strict=True):
            layers.append(Sticker(_queen(name, frame), cell.inset(3)))
        top += _QUEENS_ROW
    cells = Box(MARGIN, top, INNER_WIDTH, _KINGS_ROW).grid(len(scene.kings))
    for (name, collected), cell in zip(scene.kings, cells, strict=True):
        king = pieces.full_card(Face("king", name)) if collected else _missing(f"king-{name}")
        layers.append(Sticker(king, cell.inset(2)))
    return Layout(top + _KINGS_ROW + 60, layers, NIGHT, fine=True)


def _header(scene: AlbumScene, box: Box) -> Layers:
    yield Panel(tint(scene.holder), box)
    queens, holder, kings = box.inset(4).grid(3)
    yield figure(f"{scene.holder}-joy", holder)
    woken = [frame != "asleep" for _, frame in scene.queens]
    collected = [found for _, found in scene.kings]
    for cell, sign, places in ((queens, "rule-queens_only", woken), (kings, "crown", collected)):
        yield figure(sign, cell.part(4, 10, 34, 90))
        yield Sticker(pieces.numerals(f"{sum(places)}/{len(places)}"), cell.part(38, 28, 98, 72))


@cache
def _queen(name: str, frame: str) -> Drawing:
    if frame == "asleep":
        return _missing(f"queen-{name}")
    card = pieces.queen_card(name, points=False)
    if frame == "plain":
        return card
    inside = f'<g transform="translate(7 9) scale(.86)">{card.markup}</g>'
    return card._replace(markup=inside + use(f"frame-{frame}", 0, 0, 100, 140))


@cache
def _missing(name: str) -> Drawing:
    """Only the outline of someone yet to be met."""
    place = '<rect x="2" y="2" width="96" height="136" rx="11" fill="#4d46a0" stroke="none"/>'
    return Drawing(f'{place}<g filter="url(#silhouette)">{use(name, 8, 14, 84, 118)}</g>', 100, 140)
