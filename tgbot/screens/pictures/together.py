"""What a team shares in a game of Together: its candles, and the queens who are up."""

from core import Queen
from tgbot.screens.pictures import pieces, seats
from tgbot.screens.pictures.canvas import Box, Layers, Panel, Sticker
from tgbot.screens.pictures.pieces import NIGHT, figure
from tgbot.screens.pictures.scenes.play import Board, Candles, Moment, Place

_NIGHT_HEIGHT = {2: 112, 3: 112, 4: 92, 5: 92}
"""With four or five at the table, a teammate's face stands above their cards, and needs the height."""
_WIDEST_CANDLE = 48


def team(board: Board, candles: Candles, last_move: Moment | None, box: Box) -> Layers:
    """The night is above, with the candles and everyone's queens. The animals and their cards are below."""
    night, bench = box.split_top(_NIGHT_HEIGHT[len(board.places)])
    yield Panel(NIGHT, night.inset(3))
    shelf, beds = night.inset(7).split_left(night.width * 0.45)
    yield from _candles(
        candles, shelf.part(1, 3, 95, 97), smoking=bool(last_move and last_move.candle == "out")
    )
    awake = tuple(queen for place in board.places for queen in place.queens)
    yield from seats.queen_slots(awake, "sleeper-place", seats.squares(board.beds, beds))
    for index, (place, cell) in enumerate(zip(board.places, bench.grid(len(board.places)), strict=True)):
        yield from seats.chair(place, cell, is_mover=index == board.mover)
        yield from _teammate(place, cell.inset(7))


def candle_mark(shown: Moment, box: Box) -> Layers:
    """The candle that the move put out or saved, if any. It has the shape of a card."""
    if shown.candle:
        yield figure(f"candle-{shown.candle}", box)


def _candles(candles: Candles, shelf: Box, *, smoking: bool) -> Layers:
    for index, cell in enumerate(shelf.centred(candles.total, _WIDEST_CANDLE)):
        state = "lit" if index < candles.left else "smoking" if smoking and index == candles.left else "spent"
        yield figure(f"candle-{state}", cell)


def _teammate(place: Place, box: Box) -> Layers:
    """The Cat and the Dog never share an owner, so the team needs to see who has either."""
    if box.width > 2.8 * box.height:
        head, cards = box.split_left(box.width * 0.28)
    else:
        head, cards = box.split_top(box.height - min(box.height / 2.2, box.width * 0.28))
    side = min(head.width, head.height)
    face = head.middle(side, side)
    yield Sticker(pieces.mascot(place), face)
    yield from seats.open_hand(place, cards)
    for queen in place.queens:
        if Queen(queen).rival:
            yield Sticker(
                pieces.badge(queen), Box(min(face.right, head.right - 28), face.bottom - 28, 32, 32)
            )
