"""What a team shares in a game of Together: its candles, and the queens who are up."""

from tgbot.screens.pictures.canvas import Box, Layers
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.play import Moment


def candle_mark(shown: Moment, box: Box) -> Layers:
    """The candle that the move put out or saved, if any. It has the shape of a card."""
    if shown.candle:
        yield figure(f"candle-{shown.candle}", box)
