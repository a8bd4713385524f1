"""Numbers on round counters: a queen's points, and a Jester's count round the table."""

from math import ceil

from tgbot.screens.pictures import figures, pieces
from tgbot.screens.pictures.canvas import Box, Layers, Panel, Sticker
from tgbot.screens.pictures.scenes.play import Moment

_LIT = "#fff08a"
_WIDEST = 124
# The one reached takes this many times another's width.
_REACHED_WIDTH = 1.5
# With less of the box's height for each round, a phone could not show the numerals.
_HEIGHT_FOR_A_ROUND = 80


def counter(number: int, box: Box, *, gold: bool) -> Layers:
    yield pieces.figure("coin" if gold else "counter", box)
    yield Sticker(pieces.numerals(str(number)), box.part(15, 21, 85, 79))


def count(shown: Moment, box: Box) -> Layers:
    """Everyone in a row, under a row of numbers for each time round. A low box drops the first rounds."""
    last, seats = int(shown.card), len(shown.circle)
    width = min(box.width / (seats - 1 + _REACHED_WIDTH), _WIDEST)
    rounds = ceil(last / seats)
    rows = min(rounds, max(1, int(box.height // _HEIGHT_FOR_A_ROUND)))
    size = min(width - 4, 0.22 * box.height, 0.56 * box.height / rows)
    height = min(2 * width, box.height - rows * size)
    left = box.x + (box.width - width * (seats - 1 + _REACHED_WIDTH)) / 2
    for first, name in enumerate(shown.circle, 1):
        reached = name == shown.other
        place = Box(left, box.bottom - height, width * _REACHED_WIDTH if reached else width, height)
        if reached:
            yield Panel(_LIT, place._replace(y=place.y - rows * size, height=height + rows * size))
            yield Sticker(figures.character(name, "joy"), place.inset(3))
        else:
            drawing = figures.character(name, "calm")
            tall = min(0.88 * height, width * drawing.height / drawing.width)
            yield Sticker(drawing, Box(left, box.bottom - tall, width, tall))
        for row, number in enumerate(range(first + (rounds - rows) * seats, last + 1, seats)):
            cell = Box(place.x + (place.width - size) / 2, place.y - (rows - row) * size, size, size)
            yield from counter(number, cell.inset(2), gold=number == last)
        left = place.right
