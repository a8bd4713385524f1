"""The seats as everyone sees them. A seat's place and size depend only on how many sit at the table."""

from itertools import zip_longest
from math import ceil

from core import Queen
from core.rules import HAND_SIZE
from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.canvas import PAPER, Box, Layers, Panel, Sticker
from tgbot.screens.pictures.drawings import INK, symbol, tint
from tgbot.screens.pictures.scenes.play import Board, Place

_COLUMNS_AND_ROWS = {2: (1, 2), 3: (3, 1), 4: (2, 2), 5: (5, 1)}


def seats(board: Board, box: Box) -> Layers:
    cells = box.grid(*_COLUMNS_AND_ROWS[len(board.places)])
    for index, (place, cell) in enumerate(zip(board.places, cells, strict=True)):
        yield from chair(place, cell, is_mover=index == board.mover)
        head, queens, cards = _parts(board, place, cell.inset(7))
        yield Sticker(pieces.mascot(place), head[0])
        if board.goal_points and place.queens:
            total = sum(Queen(name).points for name in place.queens)
            yield Sticker(pieces.score(total, board.goal_points), head[1])
        yield from queen_slots(place.queens, "queen-place", queens)
        yield from open_hand(place, cards)


def chair(place: Place, cell: Box, *, is_mover: bool) -> Layers:
    """The mover's seat is framed and has their colour. The others are plain."""
    if is_mover:
        yield Panel(INK, cell, 20)
        yield Panel(tint(place.character), cell.inset(7), 14)
    else:
        yield Panel(PAPER, cell.inset(3), 17)


def open_hand(place: Place, box: Box) -> Layers:
    width = min(box.width / HAND_SIZE, box.height)
    row = box.middle(width * HAND_SIZE, min(box.height, width * 1.4))
    for face, cell in zip(place.open_hand, row.grid(HAND_SIZE), strict=False):
        yield pieces.card(face, cell)


def queen_slots(queens: tuple[str, ...], empty: str, cells: list[Box]) -> Layers:
    """The queens fill the first cells, and the others show the drawing `empty`."""
    for queen, cell in zip_longest(queens, cells):
        yield Sticker(pieces.bust(queen) if queen else symbol(empty), cell.inset(1))


def squares(count: int, box: Box) -> list[Box]:
    """Cells in as many rows as leaves room for the largest squares."""
    grids = [(ceil(count / rows), rows) for rows in (1, 2, 3)]
    return box.grid(*max(grids, key=lambda grid: min(box.width / grid[0], box.height / grid[1])))[:count]


def _parts(board: Board, place: Place, box: Box) -> tuple[list[Box], list[Box], Box]:
    """The cells of the face and any points, the cells of the queens, and the box of an open hand."""
    heads, slots = 2 if board.goal_points else 1, max(board.goal_queens, len(place.queens))
    is_low = box.width > 2 * box.height
    if not place.open_hand and (is_low or not board.goal_points):
        cells = squares(heads + slots, box)
        return cells[:heads], cells[heads:], box
    if is_low:
        head, rest = box.split_left(min(box.height * heads, box.width * 0.36))
    else:
        head, rest = box.split_top(box.height * (0.3 if place.open_hand else 0.38))
    cards = rest
    if place.open_hand and rest.width > 5 * rest.height:
        rest, cards = rest.split_left(rest.width / 2)
    elif place.open_hand:
        rest, cards = rest.split_top(rest.height - min(rest.height / 2, rest.width * 0.28))
    return head.centred(heads, head.height * 1.1), squares(slots, rest), cards
