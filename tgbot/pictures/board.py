"""The parts of the table: the beds, a seat's row, the house rules and the tray of cards."""

from core import Queen
from core.rules import HAND_SIZE
from tgbot.pictures import pieces
from tgbot.pictures.canvas import WIDTH, Box, Layers, Panel, Sticker
from tgbot.pictures.drawings import INK, tint
from tgbot.pictures.scenes import BEDS_IN_A_ROW, Board, Face, Place

NIGHT = "#3d3787"
BADGE = 40
CARDS_HEIGHT = 220
_AWAITED = "#f9435f"


def beds(board: Board, box: Box, lit: int = 0) -> Layers:
    yield Panel(NIGHT, box)
    cells = box.inset(5).grid(BEDS_IN_A_ROW, len(board.asleep) // BEDS_IN_A_ROW)
    for number, (asleep, cell) in enumerate(zip(board.asleep, cells, strict=True), 1):
        if number == lit:
            yield Panel(pieces.GOLD, cell.inset(-2), 12)
            yield Panel(NIGHT, cell.inset(2), 8)
        yield Sticker(pieces.bed(number, asleep=asleep), cell.inset(2))


def badges(rules: tuple[str, ...], box: Box) -> Layers:
    for rule, cell in zip(rules, box.centred(len(rules), BADGE + 8), strict=True):
        yield pieces.figure(f"rule-{rule}", cell)


def seat(board: Board, place: Place, box: Box, *, open_hand: bool, portrait: float) -> Layers:
    """From the left: the mascot, `portrait` pixels wide; queens; points; and the hand if it is open."""
    yield from _chair(board, place, box, Box(box.x + 24, box.y + 2, portrait, box.height - 4))
    left, right = box.x + portrait + 28, box.right - 8
    top, height = box.y + 4, box.height - 8
    if open_hand:
        right -= 250
        for face, cell in zip(place.open_hand, Box(right, top, 250, height).grid(HAND_SIZE), strict=False):
            yield pieces.card(face, cell.part(2, 0, 98, 100))
    if board.goal_points is not None:
        width = 112 if right - left > 520 else 84
        right -= width
        score = Box(right + 6, box.y + box.height / 2 - 22, width - 12, 44)
        yield from _score(place, board.goal_points, score)
    yield from _queens(place.queens, board.goal_queens, Box(left, top, right - left, height))


def tall_seat(board: Board, place: Place, box: Box) -> Layers:
    """For a seat shown alone: the mascot and points above, and the queens below."""
    yield from _chair(board, place, box, Box(box.x + 24, box.y + 8, 100, 92))
    if board.goal_points is not None:
        yield from _score(place, board.goal_points, Box(box.right - 150, box.y + 28, 130, 56))
    shelf = Box(box.x + 8, box.y + 102, box.width - 16, box.height - 110)
    yield from _queens(place.queens, board.goal_queens, shelf)


def _chair(board: Board, place: Place, box: Box, portrait: Box) -> Layers:
    if place.mascot == board.awaited:
        yield Panel(_AWAITED, box)
        yield Panel(tint(place.mascot), box.inset(5), 13)
        yield pieces.figure("pointer", portrait._replace(x=box.x + 2, width=24))
    else:
        yield Panel(tint(place.mascot), box)
    yield Sticker(pieces.mascot(place), portrait)


def _queens(queens: tuple[str, ...], goal: int, box: Box) -> Layers:
    """An empty place stands for each queen still needed."""
    for index, cell in enumerate(box.grid(max(goal, len(queens)))):
        cell = cell.part(2, 0, 98, 100)
        if index < len(queens):
            yield pieces.queen(queens[index], cell)
        else:
            yield pieces.figure("queen-place", cell.part(15, 15, 85, 85))


def _score(place: Place, goal: int, box: Box) -> Layers:
    points = sum(Queen(name).points for name in place.queens)
    yield Sticker(pieces.numerals(str(points)), box.part(0, 0, 52, 66))
    yield Sticker(pieces.numerals(f"/{goal}", "#75607f"), box.part(52, 18, 100, 66))
    bar = Box(box.x, box.bottom - 14, box.width, 14)
    yield Panel(INK, bar, 7)
    track = bar.inset(2)
    yield Panel("#fff", track, 5)
    if points:
        yield Panel("#22b858", track._replace(width=max(10, track.width * min(1, points / goal))), 5)


def hand(cards: tuple[Face, ...], top: float) -> Layers:
    """Five equal columns across the picture, so that each card stands above its button."""
    for face, column in zip(cards, Box(0, top, WIDTH, CARDS_HEIGHT).grid(HAND_SIZE), strict=False):
        if face.ticked:
            yield Panel("#22a852", column, 22)
        yield pieces.card(face, column.inset(7))
        if face.ticked:
            yield pieces.figure("tick", Box(column.right - 52, column.y - 8, 52, 52))
