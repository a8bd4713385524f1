"""The parts of a seat at the result: a face with its points, and its queens."""

import math
from bisect import bisect

from core import Queen
from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.canvas import Box, Layers, Panel, Sticker
from tgbot.screens.pictures.scenes.play import Place

_FULL_LENGTH_FROM = 88
"""Lower than this, in pixels, a queen's face is lost on a phone, and her portrait is shown instead."""
_SIZES = (16, 24, 28, 32, 40, 48, 56, 64, 72, 88, 104, 120, 136, 152, 176, 200)
"""Things come in few sizes, so that pictures share their sprites."""


def face_and_points(
    place: Place, box: Box, *, points: bool, goal: int | None = None, joyful: bool = False
) -> Layers:
    """The points stand under the face, with the goal if it can be read there, or else beside its chin."""
    face = pieces.mascot(place, joyful=joyful)
    total = sum(Queen(name).points for name in place.queens)
    if not points:
        yield Sticker(face, box)
    elif goal and box.width >= 100 and box.height >= 116:
        above, below = box.middle(box.width, min(box.height, box.width + 34)).split_top(
            min(box.height - 34, box.width)
        )
        yield Sticker(face, above)
        yield Panel("#fff", below.middle(100, 32), 16)
        yield Sticker(pieces.numerals(f"{total}/{goal}"), below.middle(86, 24))
    else:
        side = _stepped(min(box.width, box.height))
        size = min(max(32, _stepped(side / 2)), 56)
        area = box.middle(box.width, min(box.height, side + size * 0.7))
        yield Sticker(face, Box(area.x, area.y, side, side))
        if total:
            yield Sticker(pieces.coin(total), Box(area.right - size, area.bottom - size, size, size))


def queen(name: str, cell: Box) -> Sticker:
    """At full length in an upright cell, and as a portrait in a square one."""
    if cell.height > cell.width:
        return pieces.figure(f"queen-{name}", cell.middle(cell.height / 1.4, cell.height))
    return Sticker(pieces.portrait(name), cell.inset(1))


def queen_cells(count: int, box: Box) -> list[Box]:
    """Upright cells if there is room for them; or else squares, in two rows if that makes them larger."""
    if not count:
        return []
    share = box.width / count
    # Gowns may touch: a figure is narrower than its drawing.
    height = _stepped(min(box.height, share / 0.62))
    if height >= _FULL_LENGTH_FROM:
        return [cell.middle(min(share, height * 0.7), height) for cell in box.grid(count)]
    columns = math.ceil(count / 2)
    in_one_row = _stepped(min(box.height, share))
    in_two = _stepped(min(box.height / 2, box.width / columns))
    if in_two > in_one_row:
        cells = box.middle(columns * in_two, 2 * in_two).grid(columns, 2)
        return [cell.middle(in_two, in_two) for cell in cells[:count]]
    return [cell.middle(in_one_row, in_one_row) for cell in box.grid(count)]


def _stepped(room: float) -> int:
    """The largest of the sizes that fits."""
    return _SIZES[max(0, bisect(_SIZES, room) - 1)]
