"""The screens around a game: the cover and lobby, the result and the album."""

from tgbot.pictures import pieces
from tgbot.pictures.board import NIGHT
from tgbot.pictures.canvas import MARGIN, WIDTH, Box, Layers, Panel, Picture, Sticker
from tgbot.pictures.drawings import tint
from tgbot.pictures.pieces import figure
from tgbot.pictures.scenes import AlbumScene, LobbyScene, Place, ResultScene

_FULL = WIDTH - 2 * MARGIN
_SEATS = 5
_STARS = ((4, 8), (13, 26), (22, 6), (31, 18), (40, 4), (63, 7), (70, 22), (78, 5), (94, 30), (5, 36))
_HOSTS = (("sunflower", 1, 40), ("cat", 77, 40), ("rose", 19, 44), ("heart", 59, 44))


def lobby(scene: LobbyScene) -> Picture:
    sky = Box(MARGIN, MARGIN, _FULL, 440)
    layers = list(_cover(sky))
    if not scene.places:
        return Picture(round(sky.bottom) + MARGIN, layers)
    bench = Box(MARGIN / 2, sky.bottom + MARGIN / 2, WIDTH - MARGIN, 156)
    for index, cell in enumerate(bench.grid(_SEATS)):
        if index < len(scene.places):
            place = scene.places[index]
            layers += [
                Panel(tint(place.mascot), cell.inset(4)),
                Sticker(pieces.mascot(place), cell.inset(14)),
            ]
        else:
            layers += [
                Panel("#f1ebe4", cell.inset(4)),
                Sticker(pieces.numerals("+", "#cfc4c9"), cell.inset(40)),
            ]
    return Picture(round(bench.bottom) + MARGIN // 2, layers)


def _cover(sky: Box) -> Layers:
    yield Panel(NIGHT, sky)
    yield Panel("#5a4fc0", sky.part(0, 80, 100, 100))
    for left, top in _STARS:
        yield figure("glint", sky.part(left, top, left + 3, top + 5))
    yield figure("moon", sky.part(81, 5, 95, 30))
    yield figure("castle", sky.part(22, 2, 78, 80))
    for name, left, top in _HOSTS:
        yield figure(f"queen-{name}", sky.part(left, top, left + 22, top + 55))
    yield Sticker(pieces.sleeper(), sky.part(40, 62, 60, 98))


def result(scene: ResultScene) -> Picture:
    alone = len(scene.winners) == 1
    party = Box(
        MARGIN, MARGIN, _FULL, 500 if alone else 70 + min(200, 520 // len(scene.winners)) * len(scene.winners)
    )
    layers: list[Panel | Sticker] = [Panel("#fff0c7", party)]
    layers += [figure("confetti", cell) for cell in party.grid(4, 2)]
    layers += [figure("bunting", cell) for cell in party._replace(height=65).grid(3)]
    if alone:
        layers += _champion(scene.winners[0], party)
    else:
        podium = Box(party.x, party.y + 66, party.width, party.height - 70)
        for place, row in zip(scene.winners, podium.grid(1, len(scene.winners)), strict=True):
            layers.append(figure("trophy", row.part(1, 10, 11, 90)))
            layers += _with_queens(place, row.part(11, 2, 99, 98))
    bottom = party.bottom
    height = 128 if alone and len(scene.others) <= 2 else 68
    for place in scene.others:
        row = Box(MARGIN, bottom + 4, _FULL, height)
        layers += [Panel(tint(place.mascot), row), *_with_queens(place, row.inset(3))]
        bottom = row.bottom
    return Picture(round(bottom) + MARGIN, layers)


def _champion(place: Place, party: Box) -> Layers:
    yield figure("rays", party.part(28, 2, 72, 66))
    yield Sticker(pieces.mascot(place), party.part(37, 14, 63, 54))
    for left in (12, 72):
        yield figure("trophy", party.part(left, 22, left + 16, 50))
    cells = party.part(1, 56, 99, 99).centred(len(place.queens), 160)
    for name, cell in zip(place.queens, cells, strict=True):
        yield pieces.queen(name, cell.inset(3))


def _with_queens(place: Place, row: Box) -> Layers:
    yield Sticker(pieces.mascot(place), row.part(0, 0, 18, 100))
    cells = row.part(19, 0, 100, 100).grid(max(_SEATS, len(place.queens)))
    for name, cell in zip(place.queens, cells, strict=False):
        yield pieces.queen(name, cell.part(2, 0, 98, 100))


def album(scene: AlbumScene) -> Picture:
    side = Box(MARGIN, MARGIN, 190, 784 if len(scene.queens) > 12 else 600)
    page = Box(side.right + MARGIN, MARGIN, _FULL - side.width - MARGIN, side.height)
    woken = [name for name in scene.queens if name in scene.woken]
    layers: list[Panel | Sticker] = [
        Panel(tint(scene.holder), side),
        figure(scene.holder, Box(side.x + 10, side.y + 30, 170, 170)),
        Sticker(
            pieces.numerals(f"{len(woken)}/{len(scene.queens)}"), Box(side.x + 12, side.y + 220, 166, 52)
        ),
        figure(
            "trophy" if len(woken) == len(scene.queens) else "castle",
            Box(side.x + 10, side.bottom - 170, 170, 150),
        ),
        Panel(NIGHT, page),
    ]
    for name, cell in zip(scene.queens, page.inset(4).grid(4, len(scene.queens) // 4), strict=True):
        if name in woken:
            layers.append(pieces.queen(name, cell.inset(4)))
        else:
            layers += [
                Sticker(pieces.sleeper(), cell.part(8, 32, 92, 96)),
                figure("dream", cell.part(50, 5, 92, 36)),
            ]
    return Picture(round(side.bottom) + MARGIN, layers)
