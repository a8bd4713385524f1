"""A seat as everyone sees it: a face, its points, its queens, and its cards if hands are open."""

import math
from bisect import bisect

from core import Queen
from core.rules import HAND_SIZE
from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.canvas import Box, Layers, Panel, Sticker
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.scenes.play import Board, Place

_FULL_LENGTH_FROM = 88
"""Lower than this, in pixels, a queen's face is lost on a phone, and her portrait is shown instead."""
_WIDE_FROM = 600
"""A seat this wide has its open hand beside its queens, and not under them."""
_CROWN = 32
_SIZES = (16, 24, 28, 32, 40, 48, 56, 64, 72, 88, 104, 120, 136, 152, 176, 200)
"""Things come in few sizes, so that pictures share their sprites."""


def width_wanted(place: Place) -> float:
    """In queens. Seats that share a row divide it by this, so that everyone's queens are of a size."""
    return max(2.2 + len(place.queens), 5 if place.open_hand else 3)


def seat(board: Board, place: Place, box: Box, colour: str = "") -> Layers:
    yield Panel(colour or tint(place.character), box, 16)
    box = box.inset(4)
    wide = box.width > _WIDE_FROM
    widest_head = 136 if wide else min(104, box.width * (0.32 if place.open_hand else 0.5))
    head, rest = box.split_left(_stepped(min(box.height * 1.2, widest_head)))
    yield from face_and_points(place, head, points=board.goal_points is not None, goal=board.goal_points)
    if place.open_hand:
        if wide:
            rest, cards = rest.split_left(rest.width * 0.52)
        else:
            rest, cards = rest.split_top(rest.height - min(56, rest.height * 0.45))
        for face, cell in zip(place.open_hand, cards.grid(HAND_SIZE), strict=False):
            yield pieces.card(face, cell.middle(_stepped(cell.width), _stepped(cell.height)))
    yield from _queens(place.queens, board.goal_queens, rest)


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


def _queens(names: tuple[str, ...], goal: int, box: Box) -> Layers:
    """The queens, as large as the box allows, and a faint crown for each that is still needed."""
    needed = max(0, goal - len(names))
    place = box.width / (len(names) + needed)
    if not needed or place >= box.height * 0.66:
        box, free = box.split_left(len(names) * place)
        crowns = free.centred(needed, place)
    elif names and box.height >= _FULL_LENGTH_FROM + _CROWN:
        box, free = box.split_top(box.height - _CROWN + 6)
        crowns = free.centred(needed, _CROWN + 6)
    else:
        columns = math.ceil(needed / 2)
        taken = min(len(names) * box.height, box.width - min(columns * _CROWN, box.width * 0.3))
        box, free = box.split_left(taken)
        crowns = free.middle(free.width, min(free.height, 3 * _CROWN)).grid(columns, min(needed, 2))[:needed]
    for name, cell in zip(names, queen_cells(len(names), box), strict=True):
        yield queen(name, cell)
    for cell in crowns:
        side = _stepped(min(cell.width * 1.25, cell.height * 1.4, 72))
        yield pieces.figure("queen-place", cell.middle(side, side * 0.82))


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
