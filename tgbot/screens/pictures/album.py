"""The pictures of an album: its page of queens, Kings and medals, and a queen at home."""

from functools import cache

from tgbot.screens.pictures import figures, pieces, rooms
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
from tgbot.screens.pictures.drawings import Drawing, tint, use
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.scenes.album import QUEENS_IN_A_ROW, AlbumScene, QueenScene
from tgbot.screens.pictures.scenes.play import Face
from tgbot.screens.pictures.stage import PAGE, Stage
from tgbot.table.model.keepsakes import QueenFrame

_HEADER = Box(MARGIN, MARGIN, INNER_WIDTH, 100)
_KINGS = Box(MARGIN, 114, INNER_WIDTH, 108)
_QUEENS = Box(0, 226, WIDTH, 492)
"""This is as wide as the buttons, so that each queen stands over hers."""
_MEDALS = foot(WIDTH)._replace(y=720, height=76)
_EMPTY_PLACE = "#4d46a0"
_AT_HOME_HEIGHT = 600


def page(scene: AlbumScene) -> Layout:
    layers = list(_header(scene))
    for (name, is_met), cell in zip(scene.kings, _KINGS.grid(len(scene.kings)), strict=True):
        layers.append(Sticker(pieces.full_card(Face("king", name)) if is_met else _missing_king(name), cell))
    cells = _QUEENS.grid(QUEENS_IN_A_ROW, len(scene.queens) // QUEENS_IN_A_ROW)
    for (name, frame), cell in zip(scene.queens, cells, strict=True):
        layers.append(Sticker(portrait(name, frame), cell.inset(2)))
    for medal, cell in zip(scene.medals, _MEDALS.centred(len(scene.medals), 72), strict=True):
        layers.append(figure(f"medal-{medal}", cell))
    return Layout(WIDTH, layers, NIGHT, fine=True)


def at_home(scene: QueenScene) -> Layout:
    """Her portrait hangs on the wall, over the animal who has come to see her."""
    layers = [
        *rooms.room(scene.queen, Stage(PAGE._replace(height=_AT_HOME_HEIGHT - 2 * MARGIN))),
        Sticker(portrait(scene.queen, scene.frame), Box(24, 24, 260, 200)),
        Sticker(figures.waving(scene.holder), Box(24, 310, 184, 264)),
        Sticker(figures.queen(scene.queen, figures.WAVING), Box(216, 160, 310, 418)),
    ]
    return Layout(_AT_HOME_HEIGHT, layers, fine=True)


@cache
def portrait(name: str, frame: QueenFrame) -> Drawing:
    """A queen in her frame, beside the emblem that is on her button. One not yet met is an outline."""
    canvas = '<rect x="7" y="6" width="116" height="88" rx="10"'
    clip = f'<clipPath id="canvas">{canvas}/></clipPath>'
    if frame == "asleep":
        outline = f'<g filter="url(#silhouette)">{use(f"queen-{name}", 12, 4, 106, 148)}</g>'
        return Drawing(
            f'{clip}{canvas} fill="{_EMPTY_PLACE}" stroke="none"/><g clip-path="url(#canvas)">{outline}</g>',
            130,
        )
    sitter = use(f"queen-{name}", 26, 8, 102, 143) + use(name, 13, 16, 32, 32)
    picture = f'{clip}{canvas} fill="{tint(f"queen-{name}")}"/><g clip-path="url(#canvas)">{sitter}</g>'
    return Drawing(picture + ("" if frame == "plain" else use(f"{frame}-frame", 0, 0, 130, 100)), 130)


def _header(scene: AlbumScene) -> Layers:
    yield Panel(tint(scene.holder), _HEADER)
    queens, holder, kings = _HEADER.inset(2).grid(3)
    yield figure(f"{scene.holder}-joy", holder)
    woken = [frame != "asleep" for _, frame in scene.queens]
    met = [is_met for _, is_met in scene.kings]
    for cell, sign, places in ((queens, "rule-queens_only", woken), (kings, "crown", met)):
        if any(places):
            yield figure(sign, cell.part(4, 10, 34, 90))
            yield Sticker(pieces.numerals(f"{sum(places)}/{len(places)}"), cell.part(38, 28, 98, 72))


@cache
def _missing_king(name: str) -> Drawing:
    place = f'<rect x="2" y="2" width="96" height="136" rx="11" fill="{_EMPTY_PLACE}" stroke="none"/>'
    return Drawing(f'{place}<g filter="url(#silhouette)">{use(f"king-{name}", 8, 14, 84, 118)}</g>', 100, 140)
